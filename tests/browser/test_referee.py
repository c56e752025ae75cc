"""The referee beside a real deck. `TOURS` also run on the site, where each screen is measured."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import button, in_menu, status

# What is pressed, and what the referee then says. A shot's cards are in a tuple.
TOURS = {
    "tennis": [
        (["Done"], "Flip a coin"),
        (["Ben serves"], "Round 1: Ben serves."),
        (["Call a let"], "Ben draws two cards. Ana draws two cards."),
        ([("10", "9", "8")], "Ben serves 10 9 8."),
        ([("King",)], "Discard each shot that is returned. Ana draws one card."),
        ([("9", "2")], "Fault! Ben's 9 2 is not good enough."),
        (["Take it back"], "Tap in Ben's return"),
        ([("Ace", "3")], "Ben returns K with"),
        ([("Queen", "Jack")], "Fault!"),
        (["Concede"], "Ben draws one card. Ana draws three cards. Ana discards one of those"),
        (["Next round"], "Round 2: Ana serves."),
        (["Points only"], "Who took the point?"),
        (["Settle a dispute"], "Tap in the shot on the table"),
        ([("King", "6")], "the shot that was played on it"),
        ([("Jack", "Queen")], "Yes, J Q returns K 6."),
        (["Back to the game"], "Who took the point?"),
        *[(["Point to Ben"], "Ben wins the round"), (["Next round"], "serves.")] * 3,
        (["Point to Ben"], "Ben wins the game 5–0!"),
        (["Step through the game"], "Ben calls a let."),
        (["Next"], "Ben serves 10 9 8."),
        (["Close"], "Ben wins the game"),
    ],
    "fourcard": [
        (["Done"], "Tap Ana's card."),
        (["square 4"], "Tap Ben's card."),
        (["wild"], "Tap what Ben says the wild is."),
        (["circle 2"], "Tap Ana's second card."),
        (["x 1"], "Tap Ben's second card."),
        (["x 2"], "Tap Ana's third card."),
        (["blank"], "Tap Ben's third card."),
        (["x 3"], "Tap Ana's last card."),
        (["triangle 3"], "Tap Ben's last card."),
        (["wild"], "Ana scores 3 and Ben scores 4."),
        *(
            step
            for shape in ("square", "triangle", "circle", "x")
            for step in (
                (["Next round"], "Deal four each"),
                ([f"{shape} 4"], "Tap Ben's card."),
                ([f"{shape} 1"], "Ana scores 4."),
            )
        ),
        (["Step through the game"], "Ben turns up a wild!"),
        (["Close"], "Ana wins, 19–4."),
        (["Odds lab"], "4 of 5 rounds"),
        (["Show the exact odds"], "24/65"),
        (["Back"], "Ana wins, 19–4."),
    ],
}
LOCKS = """() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
}"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    if (!hidden) delete document.hidden;
}"""


def follow(referee, steps, look=lambda: None):
    for presses, said in steps:
        for press in presses:
            names = [press] if isinstance(press, str) else [*(f"Add {r}" for r in press), "Play"]
            for name in names:
                button(referee, name).click()
        expect(status(referee)).to_contain_text(said)
        look()


@pytest.mark.smoke
def test_a_game_with_a_chosen_deck_is_downloaded_and_linked(notebook):
    referee = notebook.show("referee = cw.Referee(); referee")
    button(referee, "Names and rules").click()
    referee.get_by_role("combobox", name="Game").select_option("fourcard")
    referee.get_by_role("textbox", name="First player").fill("<b>Zoë")
    referee.get_by_text("Your deck's cards").click()
    referee.get_by_role("textbox", name="Copies of x 4").fill("0")
    button(referee, "Start").click()
    follow(referee, [([], "deck of 38."), (["Done"], "<b>Zoë's card"), (["x 3"], "Ben's card")])
    expect(button(referee, "x 4")).to_have_count(0)
    follow(referee, [(["x 1"], "<b>Zoë scores 3.")])
    with notebook.page.expect_download() as download:
        in_menu(referee, "Download").click()
    assert "x 3 against x 1" in download.value.path().read_text(encoding="utf-8")
    in_menu(referee, "Copy link").click()
    referee.get_by_role("textbox", name="Site address").fill("example.org")
    button(referee, "Make the link").click()
    address = referee.get_by_role("textbox", name="Link", exact=True).input_value()
    opened = f"from cardwidgets.publish.links import *; print(widget_from({address!r}).pages)"
    assert "('Round 1', 'So far')" in notebook.python(opened)


def test_cards_that_are_no_shot_stay_to_be_mended(notebook):
    referee = notebook.show("cw.Referee()")
    follow(referee, [*TOURS["tennis"][:2], ([("Ace", "King")], "")])
    expect(referee.get_by_role("alert")).to_contain_text("Ace")
    follow(referee, [(["Delete", "Play"], "Ben serves A.")])
    # Cards that were tapped for one player are not left for the other.
    follow(referee, [(["Add 7", "Undo"], "Round 1: Ben serves.")])
    expect(button(referee, "Play")).to_be_disabled()


def test_a_quick_pair_loses_no_shot_while_python_is_slow(notebook):
    referee = notebook.show("referee = cw.Referee(); referee")
    follow(referee, TOURS["tennis"][:2])
    notebook.python(
        "import time; turn = referee._turn_to\n"
        "referee._turn_to = lambda card: (time.sleep(0.5), turn(card))"
    )
    follow(referee, [([("2",), ("3",), ("4",), ("5",)], "Ana returns 4 with 5.")])


def test_the_screen_is_kept_awake_only_during_a_game(notebook):
    page = notebook.page
    page.evaluate(LOCKS)
    referee = notebook.show("cw.Referee(rules=tennis.Rules(1), points_only=True)")
    expect(status(referee)).to_contain_text("Shuffle")
    assert page.evaluate("locks") == 0
    follow(referee, TOURS["tennis"][:2])
    for hidden in (False, True, False):  # A phone is locked, and then unlocked.
        page.evaluate(HIDE, hidden)
        page.wait_for_function(f"locks === {int(not hidden)}")
    follow(referee, [(["Point to Ana"], "Ana wins the game")])
    page.wait_for_function("locks === 0")


def test_the_last_game_is_offered_until_the_next_has_begun(notebook):
    referee = notebook.show("cw.Referee(rules=tennis.Rules(1), points_only=True)")
    follow(referee, [*TOURS["tennis"][:2], (["Point to Ana"], "Ana wins the game")])
    button(referee, "Play again").dblclick()
    expect(button(referee, "Resume")).to_be_visible()
    follow(referee, TOURS["tennis"][:1])
    expect(button(referee, "Resume")).to_have_count(0)
    in_menu(referee, "Resume").click()
    expect(status(referee)).to_contain_text("Ana wins the game")
