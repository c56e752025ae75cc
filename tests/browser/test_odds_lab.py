import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from tests.browser import checks
from tests.browser.checks import (
    assert_accessible,
    assert_fits,
    button,
    by_keyboard,
    by_touch,
    in_menu,
    status,
)
from tests.browser.screens import smallest_text
from tests.widgets.views import ask

TABS = ("Experiment", "Every pair", "Class counts", "Deck and rules")


def box(lab, name):
    return lab.get_by_role("textbox", name=name)


def test_guess_run_stop_change_the_deck_and_pool_two_counts(notebook):
    lab = notebook.show("lab = cw.OddsLab(seed=1); lab")
    expect(button(lab, "Play 1")).to_have_count(0)
    box(lab, "My guess").fill("25")
    box(lab, "My guess").press("Enter")
    expect(button(lab, "Play 1")).to_be_focused()
    button(lab, "Play 10").click()
    expect(status(lab)).to_contain_text("of 10 rounds")
    expect(status(lab)).to_contain_text("You guessed 25%.")

    button(lab, "Play 100,000").click()
    expect(lab.get_by_role("progressbar")).to_be_visible()
    button(lab, "Stop").click()
    expect(lab.get_by_role("progressbar")).to_have_count(0)
    played = int(notebook.python("print(lab.tally.rounds)"))
    assert 10 < played < 100_010
    expect(status(lab)).to_contain_text(f"of {played:,} rounds")
    button(lab, "As a table: How the shares settle").click()
    expect(lab.get_by_role("rowheader", name=f"{played:,}", exact=True)).to_have_count(1)

    for tab in TABS:
        button(lab, tab).click()
        assert "24/65" not in lab.inner_html()
    box(lab, "Copies of each").fill("99")
    button(lab, "Use this deck and these rules").click()
    expect(lab.get_by_role("alert")).to_contain_text("at most 1,000 cards")
    button(lab, "One of each").click()
    button(lab, "Use this deck and these rules").click()
    expect(status(lab)).to_contain_text("Guess first.")
    expect(lab).to_contain_text("16 cards")

    button(lab, "Class counts").click()
    for name, same, follow_ups in [("</script>", "3", "17"), ("Zoë, 李", "6", "14")]:
        box(lab, "Who played").fill(name)
        box(lab, "Same shape").fill(same)
        box(lab, "Follow-up").fill(follow_ups)
        box(lab, "Follow-up").press("Enter")
        expect(button(lab, f"Remove {name}")).to_be_visible()
        expect(box(lab, "Same shape")).to_have_value("")
    button(lab, "Show the exact odds").click()
    expect(status(lab)).to_contain_text("in the whole class: 9 of 40 rounds, or 22.5%.")
    expect(status(lab)).to_contain_text("is 1/5, or 20.0%.")

    for theme in ("Light", "Dark"):
        notebook.theme(theme)
        for tab in TABS:
            button(lab, tab).click()
            assert_accessible(lab)
    notebook.page.set_viewport_size({"width": 360, "height": 800})
    for tab in TABS:
        button(lab, tab).click()
        assert_fits(lab)


def test_a_clicker_takes_the_votes_then_plays_and_only_then_reveals(notebook):
    lab = notebook.show("cw.OddsLab(seed=1, projector=True)")
    lab.get_by_label("Votes for: 23 to 27").fill("21")
    for words in ("Now play some rounds", "of 10 rounds", "of 1,000 rounds"):
        notebook.page.keyboard.press("PageDown")
        expect(status(lab)).to_contain_text(words)
        expect(lab).to_contain_text("21 votes")
        assert not any(secret in lab.inner_html() for secret in ("24/65", "right answer"))
    notebook.page.keyboard.press("PageDown")
    expect(button(lab, "28 to 40 (the right answer)")).to_be_visible()
    expect(lab).to_contain_text("21 votes")
    notebook.page.keyboard.press("PageDown")
    expect(status(lab)).to_contain_text("Count instead of playing.")


@pytest.mark.parametrize(("width", "height"), checks.PROJECTORS)
def test_an_exported_lab_presents_a_show_of_hands_and_the_grid(exported, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    widget = cw.OddsLab(seed=1)
    ask(widget, "play", rounds=100)
    lab = exported(widget)
    checks.present(lab)
    lab.get_by_label("Votes for: 23 to 27").fill("21")
    assert_fits(lab, upright=True)
    assert smallest_text(lab) >= 20
    button(lab, "Try it").click()
    expect(status(lab)).to_contain_text("of 100 rounds")
    page.keyboard.press("PageDown")
    expect(lab).to_contain_text("21 votes")
    expect(button(lab, "28 to 40 (the right answer)")).to_be_visible()
    for dead in ("Play 1", "Stop", "Deck and rules", "Class counts"):
        expect(button(lab, dead)).to_have_count(0)
    assert_fits(lab, upright=True)
    assert smallest_text(lab) >= 20
    assert_accessible(lab)
    page.keyboard.press("PageDown")
    expect(lab).to_contain_text("576 pairs out of 1,560 = 24/65")
    lab.get_by_role("combobox", name="Ben's card").select_option(label="square 1")
    expect(lab).to_contain_text("Tie: 2 × 1 = 2 of the pairs.")
    assert_fits(lab, upright=True)
    assert smallest_text(lab) >= 20


def test_a_presented_experiment_fits_in_large_text_at_every_click(notebook):
    notebook.page.set_viewport_size({"width": 1024, "height": 768})
    lab = notebook.show("cw.OddsLab(seed=1)")
    checks.present(lab)
    lab.get_by_label("Votes for: 23 to 27").fill("21")
    for words in ("Now play", "of 10 rounds", "of 1,000 rounds", "24/65", "Count instead"):
        notebook.page.keyboard.press("PageDown")
        expect(status(lab)).to_contain_text(words)
        assert_fits(lab, upright=True)
        assert smallest_text(lab) >= 20


@pytest.mark.parametrize("press", [by_keyboard, by_touch])
def test_an_experiment_and_a_new_deck_need_no_mouse(notebook, press):
    lab = notebook.show("cw.OddsLab(seed=1)")
    box(lab, "My guess").fill("25")
    for name, words in [
        ("Lock in my guess", "You guessed 25%."),
        ("Play 10", "of 10 rounds"),
        ("Show the exact odds", "24/65"),
        ("Deck and rules", "try your own"),
        ("One of each", "try your own"),
        ("Use this deck and these rules", "Guess first."),
    ]:
        press(button(lab, name))
        expect(status(lab)).to_contain_text(words)
    expect(lab).to_contain_text("16 cards")


def test_any_deck_is_typed_into_the_grid_on_a_phone(notebook):
    notebook.page.set_viewport_size({"width": 360, "height": 800})
    lab, keys = notebook.show("lab = cw.OddsLab(); lab"), notebook.page.keyboard
    button(lab, "Deck and rules").click()
    for name in ("Remove the last", "circle", "triangle"):
        by_keyboard(button(lab, name))
    box(lab, "A shape of your own").fill("Cat")
    keys.press("Enter")
    box(lab, "Number in row 1").focus()
    for typed in ("1", "3", "0", "1", "2", "0", "0", "0", "10", "1", "2", "x"):
        keys.type(typed)
        keys.press("Tab")
    box(lab, "Blanks").fill("0")
    keys.press("Enter")
    expect(lab.get_by_role("alert")).to_contain_text('The count for "cat 10"')
    box(lab, "Copies of cat 10").fill("")
    expect(lab).to_contain_text("Cards in all: 11")
    assert_fits(lab)
    assert_accessible(lab)
    keys.press("Enter")
    expect(status(lab)).to_contain_text("Guess first.")
    listed = "3 x square 1, square 10, 2 x x 10, cat 1, 4 x wild"
    assert notebook.python("print(repr(lab.rules.deck))") == f"Deck.from_cards({listed!r})"
    button(lab, "Deck and rules").click()
    expect(box(lab, "Copies of square 1").first).to_have_value("3")
    expect(box(lab, "Copies of each")).to_have_value("")


def test_what_pairs_download_from_their_referees_adds_up(notebook, tmp_path):
    files = []
    for name, cards in (("one", ("x 4", "x 1")), ("two", ("x 2", "x 2"))):
        referee = notebook.show(f"{name} = cw.Referee('fourcard'); {name}")
        for press in ("Done", *cards, "Odds lab"):
            button(referee, press).click()
        with notebook.page.expect_download() as saving:
            in_menu(referee, "Download").click()
        saving.value.save_as(tmp_path / f"{name}.csv")
        files.append(tmp_path / f"{name}.csv")
    (tmp_path / "notes.txt").write_text("Bring the cards.")

    lab = notebook.show("cw.OddsLab()")
    button(lab, "Class counts").click()
    with notebook.page.expect_file_chooser() as choosing:
        button(lab, "Add pairs' files").click()
    choosing.value.set_files([files[0], tmp_path / "notes.txt", files[1]])
    expect(lab.get_by_role("listitem")).to_have_count(2)
    expect(status(lab)).to_contain_text("1 of 2 rounds")
    expect(lab).to_contain_text('"notes.txt": It was not added.')
    assert_accessible(lab)
