import re

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import fourcard
from tests.browser import checks
from tests.browser.checks import assert_accessible, assert_fits, button, in_menu, status

WILD_FACING_A_4 = "wild, x 1, x 2, x 3, circle 4, circle 4, square 4, square 4"
A_CARD = re.compile(r"(?:square|triangle|circle|\bx) [1-4]\b|wild|blank")


def named_cards(widget):
    """Every card that the page names anywhere: in text, in a label or in an attribute."""
    return set(A_CARD.findall(widget.evaluate("(root) => root.outerHTML")))


def drag(card, place):
    mouse, start, end = card.page.mouse, card.bounding_box(), place.bounding_box()
    mouse.move(start["x"] + start["width"] / 2, start["y"] + start["height"] / 2)
    mouse.down()
    mouse.move(end["x"] + end["width"] / 2, end["y"] + end["height"] / 2, steps=3)
    mouse.up()


def declare(widget, shape, number):
    button(widget, shape).click()
    button(widget, number).click()
    button(widget, f"Declare {shape} {number}").click()


def test_a_whole_game_by_dragging_never_names_a_face_down_card(notebook):
    table = notebook.show("table = cw.FourCardTable(seed=7); table")
    drag(button(table, "You: pick card 1"), table.locator(".cw-seat-0 .cw-sitter"))
    assert notebook.python("print(table.game.moves)") == "()"
    for number in range(1, 6):
        expect(status(table)).to_contain_text(f"Round {number}.")
        assert named_cards(table) == set()
        drag(button(table, "You: pick card 2"), table.locator(".cw-middle"))
        expect(status(table)).to_contain_text(re.compile(r"scores? \d|Nobody scores\.|Now say"))
        if "Now say" in status(table).inner_text():
            declare(table, "circle", "4")
        expect(table.locator(".cw-gain")).to_have_count(2)
        face_up = notebook.python("print(table.game.rounds[-1].sides)")
        assert set() < named_cards(table) - {"wild", "blank"} <= set(A_CARD.findall(face_up))
        if number < 5:
            button(table, "Next round").click()
    expect(status(table)).to_contain_text(notebook.python("print(table.game.summary)"))
    totals = table.locator(".cw-total").all_text_contents()[::-1]
    assert str(tuple(int(total.split()[0]) for total in totals)) == notebook.python(
        "print(table.game.score)"
    )
    in_menu(table, "Step through this game").click()
    in_menu(table, "Last").click()
    expect(status(table)).to_contain_text("The game is over.")
    button(table, "Back to the game").click()
    button(table, "Play again").click()
    expect(status(table)).to_contain_text("Round 1.")


def test_a_whole_game_by_keyboard(notebook):
    table = notebook.show(
        "rules = fourcard.Rules(fourcard.Deck(copies=1, wilds=1, blanks=0))\n"
        "stack = 'x 1, wild, x 2, x 3, square 1, square 2, square 3, square 4, '\n"
        "stack += 'circle 1, circle 2, circle 3, circle 4, triangle 1, triangle 2'\n"
        "table = cw.FourCardTable(1, rules=rules, stack=stack, opponent=None); table"
    )
    press = notebook.page.keyboard.press
    button(table, "Ana: pick card 1").focus()
    press("ArrowRight")
    press("Enter")
    expect(button(table, "Ben: pick card 1")).to_be_focused()
    press("3")
    expect(button(table, "square")).to_be_focused()
    for key in ("Space", *["Tab"] * 7, "Space", "Tab", "Enter"):
        press(key)
    expect(status(table)).to_contain_text("Ana scores 4. Ana's wild is square 4.")
    expect(button(table, "Next round")).to_be_focused()
    press("Enter")
    expect(button(table, "Ana: pick card 1")).to_be_focused()
    press("b")
    press("Space")
    expect(button(table, "Ben: pick card 1")).to_be_focused()
    press("Space")
    expect(status(table)).to_contain_text("The game is over. Ana wins")
    expect(button(table, "Play again")).to_be_focused()
    expect(notebook.page.locator(".jp-Notebook .jp-Cell")).to_have_count(1)


def test_a_wild_is_weighed_and_declared_by_touch_and_the_follow_up_lands_in_turn(notebook):
    table = notebook.show(f"cw.FourCardTable(seed=1, stack={WILD_FACING_A_4!r})")
    button(table, "You: pick card 1").tap()
    button(table, "What is each choice worth?").tap()
    expect(table.get_by_role("row", name="any number")).to_contain_text("2.74")
    assert_accessible(table)
    table.evaluate(
        """(root) => {
            window.landed = new Set();
            const count = () => landed.add(root.querySelectorAll(".cw-middle .cw-card").length);
            new MutationObserver(count).observe(root, { childList: true, subtree: true });
        }"""
    )
    for name in ("x", "2", "Declare x 2"):
        button(table, name).tap()
    expect(status(table)).to_contain_text("You score 3 and Shadow scores 4.")
    assert notebook.page.evaluate("[...landed]") == [2, 4, 6, 8]
    notebook.theme("Dark")
    button(table, "Why?").tap()
    assert_accessible(table)
    notebook.page.set_viewport_size({"width": 360, "height": 800})
    assert_fits(table)
    button(table, "Undo").tap()
    expect(status(table)).to_contain_text("Now say what your wild is.")
    assert_fits(table)


def test_two_people_choose_behind_a_cover(notebook):
    table = notebook.show(
        "cw.FourCardTable(1, ('</script>', 'Zoë, 李'), fourcard.Rules(look=True), opponent=None,"
        " stack='wild, x 1, x 2, x 3, blank, circle 1, circle 2, circle 3')"
    )
    button(table, "Zoë, 李: pick card 1").dblclick()
    button(table, "</script>: pick card 1").click()
    button(table, "I am </script>").click()
    declare(table, "square", "4")
    button(table, "I am Zoë, 李").click()
    assert named_cards(table) == {"wild", "blank"}
    expect(table.locator("fieldset [aria-pressed=true]")).to_have_count(0)
    declare(table, "triangle", "4")
    expect(button(table, "I am </script>")).to_be_visible()
    assert named_cards(table) == {"wild", "blank", "square 4", "triangle 4"}
    button(table, "I am </script>").click()
    button(table, "Turn up x 1 last").click()
    button(table, "I am Zoë, 李").click()
    assert not named_cards(table) & {"x 1", "x 2", "x 3"}
    assert_accessible(table)
    button(table, "Turn up circle 2 last").click()
    expect(status(table)).to_contain_text("</script> scores 1 and Zoë, 李 scores 2.")


@pytest.mark.parametrize(("width", "height"), checks.PROJECTORS)
def test_a_clicker_presents_a_round_with_a_show_of_hands(notebook, width, height):
    notebook.page.set_viewport_size({"width": width, "height": height})
    stack = "x 4, x 4, x 3, x 3, x 1, x 1, x 2, x 2"
    table = notebook.show(f"cw.FourCardTable(seed=1, stack={stack!r}, predict=True)")
    checks.present(table)
    notebook.page.keyboard.press("PageDown")
    table.get_by_label("Votes for: You 4, Shadow 0").fill("17")
    expect(table.locator(".cw-gain, .cw-marked, .cw-sheet td")).to_have_count(0)
    assert_fits(table, upright=True)
    assert_accessible(table)
    notebook.page.keyboard.press("PageDown")
    expect(status(table)).to_contain_text("You score 4.")
    expect(table).to_contain_text("17 votes")
    assert_fits(table, upright=True)


def test_two_views_agree_and_a_reload_restores_them(notebook):
    table = notebook.show(f"table = cw.FourCardTable(1, stack={WILD_FACING_A_4!r}); table", "table")
    button(table, "You: pick card 1").click()
    declare(notebook.widgets.nth(1), "square", "1")
    expect(status(table)).to_contain_text("Shadow scores 4.")
    notebook.reload()
    expect(status(notebook.widgets)).to_contain_text(["Shadow scores 4."] * 2)
    button(table, "Next round").click()
    expect(status(notebook.widgets)).to_contain_text(["Round 2."] * 2)


def test_download_works_with_no_kernel_and_the_file_resumes(notebook, tmp_path):
    page = notebook.page
    table = notebook.show(f"cw.FourCardTable(seed=1, stack={WILD_FACING_A_4!r})")
    button(table, "You: pick card 1").click()
    expect(status(table)).to_contain_text("Now say")
    notebook.restart_kernel()
    declare(table, "x", "1")
    expect(table.get_by_role("alert")).to_contain_text("Download still works")
    with page.expect_download() as download:
        in_menu(table, "Download").click()
    download.value.save_as(tmp_path / "saved.game")
    table = notebook.show("cw.FourCardTable()")
    expect(status(table)).to_contain_text("Round 1.")
    table.locator("input[type=file]").set_input_files(tmp_path / "saved.game")
    declare(table, "square", "4")
    expect(status(table)).to_contain_text("Nobody scores.")


def test_a_table_exports_its_game_as_a_stepper(exported):
    table = cw.FourCardTable()
    table.game = fourcard.play_out(fourcard.Game(7, players=("</script>", "=1+1")))
    page = exported(table)
    in_menu(page, "Last").click()
    expect(status(page)).to_contain_text("=1+1 wins, 14–7.")
    expect(button(page, "Undo")).to_have_count(0)


def test_a_finger_can_drag_a_card(notebook):
    table = notebook.show("table = cw.FourCardTable(seed=7); table")
    start = button(table, "You: pick card 3").bounding_box()
    x, y = start["x"] + start["width"] / 2, start["y"] + start["height"] / 2
    screen = notebook.page.context.new_cdp_session(notebook.page)
    for kind, rise in [("touchStart", 0), ("touchMove", 40), ("touchMove", 100)]:
        touch = {"type": kind, "touchPoints": [{"x": x, "y": y - rise}]}
        screen.send("Input.dispatchTouchEvent", touch)
    expect(table.locator(".cw-middle.cw-over")).to_be_visible()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()
    notebook.wait_until("table.game.moves and table.game.moves[0].choice == 2")


def test_on_a_phone_a_key_needs_no_click_first_and_a_wild_plays_out_in_view(notebook):
    page = notebook.page
    table = notebook.show(
        f"cw.FourCardTable(1, stack={WILD_FACING_A_4!r}, layout=dict(width='360px'))"
    )
    page.set_viewport_size({"width": 800, "height": 480})
    table.locator(".cw-middle").scroll_into_view_if_needed()
    page.locator(".jp-Notebook .jp-Cell").last.evaluate("(e) => e.focus({ preventScroll: true })")
    page.keyboard.press("1")
    expect(status(table)).to_contain_text("Now say")
    expect(page.locator(".jp-MarkdownCell")).to_have_count(0)
    declare(table, "square", "1")
    expect(table.locator(".cw-middle")).to_be_in_viewport(ratio=0.9)


def test_a_new_game_takes_a_deck_from_the_grid_and_a_bad_one_changes_nothing(notebook):
    notebook.page.set_viewport_size({"width": 360, "height": 800})
    table = notebook.show("t = cw.FourCardTable(rules=fourcard.Rules(look=True)); t")
    button(table, "New game").click()
    table.get_by_text("Your deck's cards").click()
    table.get_by_role("textbox", name="Copies of x 4").fill("many")
    button(table, "Two people").click()
    expect(table.get_by_role("alert")).to_contain_text('The count for "x 4"')
    table.get_by_role("textbox", name="Copies of x 4").fill("")
    table.get_by_role("textbox", name="Wilds").fill("1")
    assert_accessible(table)
    button(table, "Two people").click()
    expect(button(table, "Ana: pick card 1")).to_be_visible()
    held = "r = t.game.rules; print(len(r.deck), r.deck.wilds, r.deck.count('x 4'), r.look)"
    assert notebook.python(held) == "35 1 0 True"
