from pathlib import Path

import pytest

from cardwidgets.core.errors import RecordError
from cardwidgets.core.records import parse_record
from cardwidgets.core.storage import decode
from cardwidgets.fourcard import Deck, Game, Rules, play_out
from cardwidgets.fourcard.text.records import parse_game
from tests.fourcard.house import EVERY_RULE

HERE = Path(__file__).parent
SAMPLE = (HERE / "format-1.game").read_text(encoding="utf-8")


def loads(text):
    return parse_game(parse_record(text))


def playthrough():
    house = Rules(tie="both", same_number="nobody", look=True, leftovers="keep")
    games = [play_out(Game(7)), play_out(Game("ana", rules=house), ("strong", "standard"))]
    return "\n".join(f"{game.to_text()}\n{game}\n" for game in games)


def test_the_playthrough_has_not_changed():
    assert playthrough() == (HERE / "playthrough.txt").read_text(encoding="utf-8")


def test_a_file_in_format_1_still_opens():
    game = loads(SAMPLE)
    assert (game.players, game.score, game.winner) == (("Zoë", "Ben"), (7, 14), 1)
    assert game.moves[2].caption == "A wild! # What would you say?"


@pytest.mark.parametrize("house", EVERY_RULE, ids=str)
def test_saving_is_exact_at_any_moment(house):
    whole = play_out(Game("7 ", ("</script>", "Zoë, 李"), Rules(**house)))
    whole.caption(1, "Two\nlines")
    for step in (0, 1, 5, len(whole.moves)):
        game = whole.at(step)
        again = loads(game.to_text())
        assert (again.moves, again.deal, again.seed) == (game.moves, game.deal, game.seed)
        assert (again.view(0), again.view(1)) == (game.view(0), game.view(1))


@pytest.mark.parametrize(
    "deck",
    [
        Deck([letter * 20 for letter in "abcdefgh"], range(9980, 10000), 6, 20, 20),
        Deck(["true"], [7], 8, 0, 0),
        Deck(["étoile", "李"]),
    ],
)
def test_any_deck_that_saves_opens(deck):
    game = play_out(Game(1, rules=Rules(deck, leftovers="keep")))
    assert loads(game.to_text()).rounds == game.rounds


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_editors_save_it(encoding):
    edited = SAMPLE.replace("Deck:", "DECK:").replace("\n", "  \r\n\r\n").rstrip()
    assert loads(decode(edited.encode(encoding))).to_text() == SAMPLE


def test_result_lines_may_be_left_out():
    bare = "\n".join(line for line in SAMPLE.splitlines() if not line.startswith("*"))
    assert loads(bare).to_text() == SAMPLE


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("copies=2", "copies=200", "Line 5: A deck holds at most 1,000"),
        ("look=false", "peek=true", 'Line 6: Rules has no keyword "peek"'),
        ("Deal: triangle 2, ", "Deal: ", "Line 8: The deal lists 39 cards"),
        ("Deal: triangle 2", "Deal: x 1", 'Line 8: The deck holds only two cards like "x 1"'),
        ("1. Zoë: pick second", "1. Zoë: pick fifth", "Line 10: A place must be"),
        ("2. Ben: pick", "2. Zoë: pick", "Line 11: Zoë cannot choose twice"),
        ("2. Ben: pick", "2. Ben: play", "Line 11: A move must be"),
        ("scores 0-4\n4.", "scores 4-0\n4.", "Line 13: The moves give another result"),
        ("End\n", "", "cut short"),
    ],
)
def test_a_bad_record_is_refused_with_its_line(old, new, cause):
    with pytest.raises(RecordError, match=cause):
        loads(SAMPLE.replace(old, new))
