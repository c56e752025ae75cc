"""Playing, reviewing and saving a game of Catgirl Tennis in real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.core.games import node_of
from cardwidgets.scenes.tennis.narration import narrate
from cardwidgets.tennis.bots.bot import check_bot
from tests.browser.checks import (
    PROJECTORS,
    assert_accessible,
    assert_fits,
    button,
    choose,
    close_menu,
    deciding_beat,
    in_menu,
    menu,
    present,
    status,
    stop_presenting,
)

# Ana faces a 9, and the last point of the game.
MATCH_POINT = """
t = cw.TennisTable({})
t.game = tennis.Game.from_position(("K♣ Q♦ 5♣ 2♥", "3♦ 4♦"), "9♠", 0, (4, 4), seed=1)
t"""


def hand(table):
    return table.get_by_role("group", name="Your hand").get_by_role("button")


def named(table, start):
    return table.get_by_role("button", name=re.compile(f"^{start}"))


def assert_hidden(table, cards):
    page = table.evaluate("(e) => e.outerHTML + e.textContent")
    assert [card for card in cards if str(card) in page or card.name in page] == []


def click_move(table, action, cards):
    for card in cards:
        button(table, card.name).click()
    button(table, "Call a let" if action == "let" else action.capitalize()).click()


def quitter(view):
    """Wins one round and gives up the rest, so that the game is short and has a real mistake."""
    return tennis.CONCEDE if view.table and view.score[0] else check_bot("steady").shot(view)


@pytest.fixture
def page_errors(notebook):
    errors = []

    def note(error):
        errors.append(error)

    notebook.page.on("pageerror", note)
    yield
    notebook.page.remove_listener("pageerror", note)
    assert errors == []


def test_a_quick_game_with_a_refusal_a_hint_an_undo_and_a_review(notebook, page_errors):
    rules = tennis.Rules(points_to_win=3)
    game = tennis.play_out(tennis.Game(138, ("Ana", "Biscuit"), rules), quitter)
    table = notebook.show("t = cw.TennisTable(seed=138, rules=tennis.Rules(points_to_win=3)); t")
    for step, move in enumerate(game.moves):
        now = game.at(step)
        # The bot moves by itself, except after losing a round.
        if move.seat == 0 or now.phase == "discard":
            expect(status(table).locator("b").first).to_have_text(
                narrate(node_of(game).at(step)).headline
            )
            assert_hidden(table, now.hands[1])
        if step == 4:
            be_refused_take_a_hint_and_undo(table, now)
        if move.seat == 0:
            click_move(table, move.action, move.cards)
        elif now.phase == "discard":
            button(table, "Next round").click()
    expect(status(table)).to_contain_text("Biscuit wins the game 3–1!")

    button(table, "Review the game").click()
    expect(table.get_by_role("img", name="Score: ")).to_be_visible()
    expect(table.get_by_role("listitem").first).to_contain_text("Better:")
    assert_hidden(table, game.hands[1])
    retry = named(table, "Try again at move").first
    position = game.at(int(retry.get_attribute("aria-label").split()[-1]) - 1)
    retry.click()
    expect(table).to_contain_text("Can you do better?")
    assert_hidden(table, position.hands[1])
    best = tennis.advise(position.view(0)).best
    click_move(table, best.action, best.cards)
    expect(table).to_contain_text("Well found!")

    button(table, "Back to the review").click()
    in_menu(table, "First").click()
    in_menu(table, "Play from here").click()
    expect(hand(table)).to_have_count(7)
    for index in (5, 6):
        hand(table).nth(index).click()
    button(table, "Discard").click()
    notebook.wait_until("t.continuation.moves")
    assert notebook.python("print(t.game.to_text())") == game.to_text().strip()
    button(table, "Back to the review").click()
    button(table, "Back to the game").click()
    button(table, "Play again").click()
    expect(status(table)).to_contain_text("choose two cards")


def test_why_sets_two_moves_side_by_side(notebook):
    table = notebook.show(
        """t = cw.TennisTable()
t.game = tennis.Game.from_position(("6♣ 7♣ 8♣ 9♣", "2♦ 3♦ 4♦ 5♦ 6♦"), "K♥", 0, seed=1)
t"""
    )
    button(table, "Hint").click()
    button(table, "Show me").click()
    expect(table).to_contain_text("Press Concede.")
    expect(table.locator(".cw-actions .cw-primary")).to_have_text("Concede")
    table.get_by_text("Compare the moves").click()
    expect(table.get_by_role("columnheader")).to_have_text(["Move", "Concede", "Play 9♣ 8♣ 7♣ 6♣"])
    expect(table.get_by_role("row", name="Your hand after it")).to_contain_text("two new cards")
    assert_hidden(table, tennis.Shot("2♦ 3♦ 4♦ 5♦ 6♦"))
    assert_accessible(table)

    notebook.python('t.game.play("6 7 8 9")')
    stepper = notebook.show("cw.RallyStepper(t.game, review=True)")
    stepper.get_by_text("Compare the moves").click()
    expect(stepper.get_by_role("columnheader").last).to_have_text("Concede")
    assert_accessible(stepper)
    in_menu(stepper, "Review").click()
    button(stepper, "What if?").click()
    button(stepper, "Concede").click()
    stepper.get_by_text("Compare the moves").click()
    expect(stepper.get_by_text("Conceding is better.")).to_be_visible()


def be_refused_take_a_hint_and_undo(table, game):
    weak = min((card for card in game.hands[0] if card.number), key=lambda card: card.number)
    button(table, weak.name).click()
    expect(status(table)).to_contain_text(f"{weak} would not return {game.table}.")
    button(table, "Play").click()
    expect(status(table)).to_contain_text("Not allowed.")
    expect(status(table)).to_contain_text(tennis.compare(game.table, weak).reason)
    advice = tennis.advise(game.view(0))
    button(table, "Hint").click()
    expect(table).to_contain_text(advice.idea)
    button(table, "Show me").click()
    expect(table).to_contain_text(advice.explanation)
    assert_hidden(table, game.hands[1])
    button(table, "Concede").dblclick()
    expect(status(table)).to_contain_text("Ana concedes")
    button(table, "Undo").click()
    expect(status(table)).to_contain_text(f"choose cards to return {game.table}")


def test_a_game_outlives_its_kernel(notebook, tmp_path):
    page = notebook.page
    table = notebook.show('t = cw.TennisTable("strong", 7, ("Zoë, 李", "</script>")); t')
    for index in (1, 2):
        hand(table).nth(index).click()
    button(table, "Discard").click()
    expect(status(table)).to_contain_text("Your turn: choose cards")
    record, said = notebook.python("print(t.game.to_text())"), status(table).text_content()
    notebook.restart_kernel()
    button(table, "Hint").click()
    expect(table.get_by_role("alert")).to_contain_text("Download still works")
    with page.expect_download() as download:
        in_menu(table, "Download").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)

    table = notebook.show("t = cw.TennisTable(); t")
    expect(status(table)).to_contain_text("choose two cards")
    (cut := tmp_path / "cut.game").write_bytes(saved.read_bytes()[:150])
    for file, result in ((cut, table.get_by_role("alert")), (saved, status(table))):
        with page.expect_file_chooser() as chooser:
            in_menu(table, "Open").click()
        chooser.value.set_files(file)
        expect(result).to_contain_text("cut short" if file == cut else said)
    assert notebook.python("print(t.game.to_text())") == record
    expect(table).to_contain_text("</script> strong bot")
    button(table, "Concede").click()
    expect(status(table)).to_contain_text("Zoë, 李 concedes")


def test_keys_alone_win_a_game_and_never_lose_the_focus(notebook):
    table = notebook.show(MATCH_POINT.format(""))
    keys = notebook.page.keyboard
    table.focus()
    keys.press("Tab")
    expect(button(table, "2 of hearts")).to_be_focused()
    keys.press("ArrowLeft")
    keys.press("Space")
    expect(status(table)).to_contain_text("K♣ would return 9♠")
    keys.press("Tab")
    keys.press("Enter")
    expect(button(table, "Review the game")).to_be_focused()
    expect(table).to_contain_text("You win!")
    keys.press("u")
    expect(button(table, "2 of hearts")).to_be_focused()
    keys.press("b")
    keys.press("c")
    expect(table).to_contain_text("Ben wins!")
    expect(button(table, "2 of hearts")).to_be_focused()
    keys.press("ArrowLeft")
    keys.press("Tab")
    expect(button(table, "Review the game")).to_be_focused()
    keys.press("Enter")
    expect(table).to_contain_text("Ana chose to concede.")
    keys.press("ArrowLeft")
    expect(status(table)).to_contain_text("The game starts here.")
    expect(notebook.page.locator(".jp-Notebook .jp-Cell")).to_have_count(1)


def test_the_form_offers_every_house_rule(notebook):
    own = 'cw.tennis.HouseQuestion("Longer?", len)'
    rules = f'cw.tennis.Rules(questions=["ace", "number", {own}])'
    table = notebook.show(f"t = cw.TennisTable(seed=1, rules={rules}); t.layout.width = '360px'; t")
    button(table, "New game").click()
    expect(table.get_by_label("Cards dealt")).to_be_hidden()
    table.get_by_text("More house rules").click()
    table.get_by_label("Cards dealt").select_option("9")
    table.get_by_label("Hand limit").select_option("8")
    button(table, "Earlier: “Longer?”").click()
    table.get_by_role("checkbox", name="Ace against face").uncheck()
    table.get_by_role("checkbox", name="Faces", exact=True).check()
    assert_fits(table)
    assert_accessible(table)
    button(table, "Deal").click()
    expect(table).to_contain_text("hand_limit (8) cannot be less than opening_cards (9)")
    table.get_by_label("Hand limit").select_option("10")
    button(table, "Deal").click()
    expect(table).to_contain_text("Each player is dealt nine cards.")
    expect(table).to_contain_text("the questions go “Longer?”, then number, then faces")


def test_two_people_play_by_touch_on_a_phone(notebook):
    table = notebook.show("t = cw.TennisTable(seed=1); t.layout.width = '360px'; t")
    button(table, "New game").tap()
    table.get_by_label("Opponent").select_option("friend")
    table.get_by_label("Length").select_option("3")
    table.get_by_label("Your friend's name").fill("=1+1")
    table.get_by_label("A return must win outright").tap()
    assert_fits(table)
    assert_accessible(table)
    button(table, "Deal").tap()
    expect(table).to_contain_text("House rule: a return must win outright.")
    game = cw.loads(notebook.python("print(t.game.to_text())"))
    assert game.rules == tennis.Rules(points_to_win=3, allow_match=False)
    for seat, name in enumerate(("Ana", "=1+1")):
        expect(button(table, f"I am {name}")).to_be_visible()
        assert_hidden(table, game.hands[0] + game.hands[1])
        assert_accessible(table)
        button(table, f"I am {name}").tap()
        for card in game.hands[seat][:2]:
            button(table, card.name).tap()
        assert_hidden(table, game.hands[1 - seat])
        assert_fits(table)
        button(table, "Discard").tap()
    expect(status(table)).to_contain_text("A coin flip")


def test_a_bots_fault_shows_at_the_table(notebook):
    table = notebook.show(MATCH_POINT.format("lambda view: 1 / 0").replace('9♠", 0', '2♠", 1'))
    expect(table.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    assert_hidden(table, tennis.Shot("3♦ 4♦"))
    assert_accessible(table)
    button(table, "Show its cards").click()
    expect(table.get_by_role("alert")).to_contain_text("holding 3♦ 4♦")
    button(table, "Let steady make this move").click()
    expect(status(table)).to_contain_text("Ben returns 2♠ with 3♦.")


def test_two_views_agree_and_the_bot_moves_once(notebook):
    notebook.run(MATCH_POINT.format("").replace("9♠", "2♠"), "t")
    first, second = notebook.widgets.first, notebook.widgets.nth(1)
    button(first, "2 of hearts").click()
    expect(button(second, "2 of hearts")).to_have_attribute("aria-pressed", "true")
    button(second, "Play").dblclick()
    for view in (first, second):
        expect(status(view)).to_contain_text("Ben returns 2♥ with 3♦.")
        expect(view.get_by_role("alert")).to_have_count(0)
    assert notebook.python("print(len(t.game.moves))") == "2"


@pytest.mark.parametrize("look", ["Light", "Dark", "projector"])
def test_axe_finds_nothing(notebook, look):
    if look == "Dark":
        notebook.theme(look)
    table = notebook.show(MATCH_POINT.format(f"projector={look == 'projector'}"))
    for name in ("5 of clubs", "Play"):
        button(table, name).click()
    expect(deciding_beat(table)).to_be_visible()
    assert_accessible(table)
    button(table, "Hint").click()
    expect(table).to_contain_text("Hint:")
    assert_accessible(table)
    button(table, "New game").click()
    assert_accessible(table)
    button(table, "Cancel").click()
    button(table, "Concede").click()
    expect(table).to_contain_text("Ben wins!")
    assert_accessible(table)
    button(table, "Review the game").click()
    expect(table).to_contain_text("Better:")
    assert_accessible(table)
    named(table, "Try again").click()
    button(table, "Concede").click()
    expect(table).to_contain_text("There is a better move.")
    assert_accessible(table)


@pytest.mark.parametrize("size", PROJECTORS)
def test_a_class_votes_and_a_clicker_plays(notebook, size):
    page = notebook.page
    page.set_viewport_size({"width": size[0], "height": size[1]})
    table = notebook.show(MATCH_POINT.format("predict=True"))
    present(table)
    button(table, "5 of clubs").click()
    expect(status(table)).to_have_text("Would 5♣ return 9♠?")
    expect(button(table, "Why?")).to_have_count(0)
    table.get_by_label("Votes for: No, a fault").fill("21")
    assert_fits(table, upright=True)
    page.keyboard.press("PageDown")
    expect(status(table)).to_contain_text("5♣ would not return 9♠.")
    expect(table).to_contain_text("21 votes")
    button(table, "5 of clubs").click()
    for words in ("Hint:", "The coach says:", "would return 9♠", "You win!", "Score: "):
        page.keyboard.press("PageDown")
        expect(table).to_contain_text(words)
        assert_fits(table, upright=True)
    stop_presenting(table)


def test_an_exported_table_is_a_stepper_with_its_review_and_no_dead_button(exported):
    table = cw.TennisTable()
    table.game = tennis.Game.from_position(("K♣ Q♦", ""), "9♠", 0, (4, 4))
    table.game.concede()
    page = exported(table)
    expect(button(page, "Next")).to_be_visible()
    expect(menu(page)).to_be_visible()
    expect(named(page, "Review|Play from here|Back|Undo|Redo|Hint|Download")).to_have_count(0)
    page = exported(cw.RallyStepper(table.game, step=1, review=True))
    expect(page).to_contain_text("It gave away the game.")
    expect(menu(page)).to_be_visible()
    expect(named(page, "Try again|Play from here")).to_have_count(0)
    close_menu(page)
    button(page, "Show move 1").click()
    expect(status(page)).to_contain_text("The game starts here.")
    choose(page, "Hands shown", "none")
    assert_hidden(page, tennis.Shot("K♣ Q♦"))


def test_each_of_ten_cards_is_wide_enough_for_a_finger(notebook):
    game = "tennis.Game.from_position(('A 2 3 4 5 6 7 8 9 10', 'K'))"
    table = notebook.show(f"w = cw.TennisTable(layout=dict(width='360px')); w.game = {game}; w")
    cards = table.get_by_role("group", name="Your hand").get_by_role("button")
    expect(cards).to_have_count(10)
    assert min(card.bounding_box()["width"] for card in cards.all()) >= 44


def test_on_a_short_screen_thirteen_cards_keep_to_one_row(notebook):
    game = "tennis.Game.from_position(('A 2 3 4 5 6 7 8 9 10 J Q K', 'K'), '7', 0)"
    notebook.page.set_viewport_size({"width": 1280, "height": 553})
    table = notebook.show(f"w = cw.TennisTable(); w.game = {game}; w")
    table.evaluate("(root) => { root.style.cssText = 'width: 367px; height: 507px' }")
    cards = table.get_by_role("group", name="Your hand").get_by_role("button")
    expect(cards).to_have_count(13)
    boxes = [card.bounding_box() for card in cards.all()]
    assert len({box["y"] for box in boxes}) == 1
    assert min(box["width"] for box in boxes) >= 24
    assert table.locator(".cw-half .cw-card").bounding_box()["width"] >= 36


def test_each_move_has_room_for_its_label_in_a_notebook_on_a_phone(notebook):
    game = 'tennis.Game.from_position(("4 7 J 2", "3 5"), "Q", 0)'
    table = notebook.show(f"w = cw.TennisTable(layout=dict(width='244px')); w.game = {game}; w")
    button(table, "Hint").click()
    expect(button(table, "Show me")).to_be_visible()
    moves = table.locator(".cw-actions button")
    overflows = moves.evaluate_all("all => all.map((each) => each.scrollWidth - each.clientWidth)")
    assert overflows == [0] * 4
