"""Both first games, played as a newcomer would, and both demos by the clicker alone."""

import re

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from tests.browser.checks import PAINTED, assert_accessible, assert_fits, button, present, status
from tests.browser.screens import assert_one_screen, smallest_text

RANKS = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
# What is done at each step, and what is then said. A step chooses cards and presses buttons.
TENNIS = [
    ("3; Play", "Not allowed"),
    ("8; Play", "Right! You returned Ben's shot"),
    ("Next", "A face beats any number"),
    ("Q; Play", "Right!"),
    ("Next", "All faces are equal"),
    ("Hint", "has an A on it"),
    ("A; Play", "Right!"),
    ("Next", "an Ace counts only 1"),
    ("4; Play", "Not allowed"),
    ("3 4; Play", "Right!"),
    ("Next", "you win the round"),
    ("Next", "draws seven cards"),
    ("Q 8; Discard", "it would cost you"),
    ("2 3; Discard", "Right!"),
    ("Next", "A coin flip"),
    ("Next", "call a let"),
    ("Next", "makes 19"),
    ("8; Play", "Not allowed"),
    ("Q; Play", "Right!"),
    ("Next", "Play Jack and 8"),
    ("J 7; Play", "That works too"),
    ("Next", "your 8 beats the 3"),
    ("Next", "More faces beat fewer"),
    ("J Q; Play", "Right!"),
    ("Next", "press Concede"),
    ("Concede", "The loser draws three"),
    ("Next", "Choose the 2"),
    ("2; Discard", "The serve swaps"),
    ("A K; Play", "an Ace cannot go with a face"),
    ("7; Play", "Right!"),
    ("Next", "one point each"),
    ("Next", "five points win"),
    ("3 4 5; Play", "Not allowed"),
    ("2 3 4 5; Play", "Right!"),
    ("Next", "only two extra"),
    ("A; Play", "shuffled into a new one"),
    ("Next", "you win the game"),
    ("Next", "Which shot is better"),
    ("The first wins", "J beats 10 9 8"),
]
FOUR_CARD = [
    ("You: pick card 2", "You score 3"),
    ("Next", "four new ones"),
    ("You: pick card 1", "Ben scores 3"),
    ("Next", "That is a follow-up"),
    ("You: pick card 4", "Nobody scores yet"),
    ("Next", "second cards"),
    ("Next", "third cards"),
    ("Next", "You score 4 and Ben scores 2"),
    ("Next", "wild or blank"),
    ("You: pick card 3", "You turn up a wild"),
    ("triangle; 1; Declare triangle 1", "Ben scores 3"),
    ("Previous", "You turn up a wild"),
    ("triangle; 4; Declare triangle 4", "You score 4"),
    ("Next", "the higher total wins"),
    ("You: pick card 1", "Ben turns up a blank"),
    ("Next", "it ends 11–9. You win!"),
    ("Next", ""),
    ("Ana 4, Ben 1", "Ana scores 1 and Ben scores 2"),
    ("Next", ""),
    ("Ben", "The higher total wins"),
]
GAMES = {"tennis": TENNIS, "fourcard": FOUR_CARD}
every_game = pytest.mark.parametrize("game", GAMES)


def do(walk, actions):
    presses = actions.split("; ")
    ranks = presses.pop(0).split() if presses[-1] in ("Play", "Discard") else []
    for rank in ranks:
        name = re.compile(f"^{RANKS.get(rank, rank)} of")
        walk.get_by_role("button", name=name, pressed=False).first.click()
    for name in presses:
        button(walk, name).click()


def play(walk, game, look=lambda actions: None):
    for actions, said in GAMES[game]:
        do(walk, actions)
        expect(status(walk)).to_contain_text(said)
        look(actions)
    button(walk, "Next").click()
    expect(walk.get_by_role("heading", name="Play a real game")).to_be_visible()


@every_game
def test_a_first_game_in_jupyterlab_ends_at_a_real_table(notebook, game):
    walk = notebook.show(f"walk = cw.first_game({game!r}); walk")
    play(walk, game)
    if game == "tennis":
        for card in (
            walk.get_by_role("group", name=re.compile("hand")).get_by_role("button").all()[:2]
        ):
            card.click()
        button(walk, "Discard").click()
        expect(status(walk)).to_contain_text(re.compile("coin flip|serves|Your serve"))
        expect(walk).to_contain_text("Mochi")
    else:
        button(walk, "You: pick card 1").click()
        expect(status(walk)).to_contain_text(re.compile("score|wild|blank"))
    button(walk, "Next").click()
    expect(status(walk)).to_contain_text("7 of 14" if game == "tennis" else "1 of 2")
    referee = "cw.Referee()" if game == "tennis" else 'cw.Referee("fourcard")'
    expect(walk).to_contain_text(re.compile(f"{re.escape(referee)}.*cw.Practice"))


@every_game
@pytest.mark.smoke
def test_a_first_game_on_a_phone_with_no_python(exported, page, game):
    page.set_viewport_size({"width": 360, "height": 700})
    walk = exported(cw.first_game(game))
    assert_accessible(walk)
    play(walk, game, lambda _actions: assert_fits(page.locator("html")))
    button(walk, "Next").click()
    expect(button(walk, "Download the results")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "landmarks"),
    [
        ("tennis", ["beats faces", "J♥ 8♠ beats K♣ 2♦", "call a let", "draw three", "serve swaps"]),
        ("fourcard", ["Ana scores 4", "Ben scores 3", "wild is circle 4", "1/5"]),
    ],
)
def test_a_demo_goes_to_its_end_and_back_by_the_clicker(exported, page, game, landmarks):
    page.set_viewport_size({"width": 1024, "height": 768})
    page.emulate_media(reduced_motion="reduce")
    demo = exported(cw.demo(game))
    present(demo)

    def shown():
        return demo.locator(".cw-walk-page").evaluate(PAINTED)

    screens = [shown()]
    while button(demo, "Next").is_enabled():
        assert_one_screen(demo)
        assert smallest_text(demo) >= 20
        page.keyboard.press("PageDown")
        screens.append(shown())
        assert screens[-1] != screens[-2]
    assert "Now you play" in screens[-2]
    assert "Winning:" in screens[-2]
    if game == "tennis":
        assert "Ben hits a 10" in screens[0]
        assert len(screens) - 2 <= 22
    assert [words for words in landmarks if words not in " ".join(screens)] == []
    for screen in reversed(screens[:-1]):
        page.keyboard.press("PageUp")
        assert shown() == screen


def test_on_a_phone_a_marked_score_keeps_its_question_and_its_players(exported, page):
    page.set_viewport_size({"width": 375, "height": 553})
    walk = exported(cw.first_game("fourcard"))
    for actions, _ in FOUR_CARD[:-2]:
        do(walk, actions)
    expect(walk.get_by_text("What does each player score?")).to_be_in_viewport(ratio=1)
    expect(walk.locator("[data-look=label]")).to_have_text(["Ana", "Ben"])
