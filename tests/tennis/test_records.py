import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardwidgets as cw
from cardwidgets.core import seeds
from cardwidgets.tennis import Game, Rules, play_out, rally
from tests.tennis.by_hand import DECK, EVERY_HOUSE_RULE, facts, play_at_random

names = st.text(st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp")), max_size=20)
names = (names | st.sampled_from(["Player 2", "End", "a: b", "#1", '"q"', "Ana"])).filter(str.strip)
captions = st.text(st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp")) | st.just("\n"))


@pytest.fixture(scope="module")
def game():
    played = play_out(Game(seed=2, players=("Zoë", "Ben"), rules=Rules(points_to_win=2)))
    played.caption(3, "Café # 1: “look”")
    assert "* shuffle" in played.to_text()
    return played


@settings(max_examples=40)
@given(
    st.integers() | st.text(), st.tuples(names, names), st.sampled_from(EVERY_HOUSE_RULE), captions
)
def test_save_and_load_are_exact(seed, players, rules, caption):
    game = Game(seed=seed, players=players, rules=rules)
    list(play_at_random(game, Random(repr(seed)), 80))
    game.caption(1, caption)
    opened = cw.loads(game.to_text())
    assert facts(opened) == facts(game)
    assert opened.to_text() == game.to_text()


@pytest.mark.parametrize("table", [None, "9"])
def test_a_set_up_position_is_saved_whole(table):
    game = Game.from_position(("K 6 2", ""), table, turn=0, score=(2, 1), discards=DECK[2:5])
    game.play("K")
    assert facts(cw.loads(game.to_text())) == facts(game)


def test_a_rally_is_saved_whole(tmp_path):
    typed = rally("Zoë: 2 3  # low\nLi: 5♦\nZoë: pass  # why?", rules=Rules(number="highest"))
    opened = cw.load(typed.save(tmp_path / "rally.game"))
    assert (opened, opened.captions) == (typed, ("low", "", "why?"))


def test_a_record_reopens_without_the_random_generator(game, monkeypatch):
    text = game.to_text()
    monkeypatch.setattr(seeds, "shuffled", lambda items, _random: list(items))
    opened = cw.loads(text)
    assert facts(opened) == facts(game)
    assert facts(play_out(opened.at(5))) == facts(game)


def reordered(text):
    head, _, body = text.partition("\n\n")
    headers = [line.partition(":") for line in head.splitlines()[::-1]]
    return "\n".join([*(name.upper() + ":" + value for name, _, value in headers), body])


SAVED_AS = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "spaces and blank lines": lambda text: text.replace("\n", " \t\n\n").encode(),
    "no-break spaces": lambda text: text.replace("Catgirl ", "Catgirl\u00a0").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


def test_utf_16_with_no_mark_is_refused_with_what_to_do(game, tmp_path):
    file = tmp_path / "saved"
    file.write_bytes(game.to_text().encode("utf-16-be"))
    with pytest.raises(cw.RecordError, match="Save it as plain text, in UTF-8"):
        cw.load(file)


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_opens_however_it_was_saved(game, tmp_path, way):
    file = tmp_path / "saved"
    file.write_bytes(SAVED_AS[way](game.to_text()))
    assert facts(cw.load(file)) == facts(game)
    file.write_bytes(SAVED_AS[way]("Zoë: 2 3\nBen: Q\n"))
    assert cw.load(file) == rally("2 3, Q", players=("Zoë", "Ben"))


def test_headers_may_come_in_any_case_and_order(game):
    assert facts(cw.loads(reordered(game.to_text()))) == facts(game)


def test_a_record_cut_anywhere_is_refused_with_its_line(game):
    text = game.to_text()
    for cut in range(20, len(text) - 1, 13):
        last = len(text[:cut].rstrip().split("\n"))
        with pytest.raises(cw.RecordError, match=f"^Line {last}: "):
            cw.loads(text[:cut])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("cardwidgets 1", "cardwidgets 2", "newer than this cardwidgets"),
        ("Catgirl Tennis", "Chess", '"Chess" is not'),
        ("Seed:", "Sead:", 'Did you mean "seed"'),
        ("number=sum", "number=most", "number must be"),
        ("number=sum", "numbr=sum", 'Did you mean "number"'),
        (r"Deck: \S+", "Deck:", "51 cards, not 52"),
        (r"5\. (\w+): play .*", r"5. \1: play Ac Ad Ah As", "does not hold"),
        (r"5\. \w+:", "5. Cy:", '"Cy" is not one of the players'),
        (r"2\. Ben", "2. Zoë", "It is Ben's turn"),
        (r"5\. (\w+): play", r"5. \1: lob", "A move must be"),
        (r"shuffle \S+", "shuffle", "exactly the discards"),
        (r"(?m)^5\. ", "* shuffle Kc\n5. ", "did not need one"),
    ],
)
def test_a_damaged_record_is_refused_with_its_line(game, old, new, words):
    text = game.to_text()
    line = text[: re.search(old, text).start()].count("\n") + 1
    with pytest.raises(cw.RecordError, match=f"^Line {line}: .*{re.escape(words)}"):
        cw.loads(re.sub(old, new, text, count=1))


def test_a_missing_shuffle_is_not_made_up(game):
    with pytest.raises(cw.RecordError, match='no "\\* shuffle" line'):
        cw.loads(re.sub(r"\* shuffle.*\n", "", game.to_text(), count=1))


def test_a_game_stops_growing_where_a_record_would_not_open(monkeypatch, game):
    text = game.to_text()
    monkeypatch.setattr("cardwidgets.core.limits.RECORD_MOVES", 10)
    short = game.at(10)
    with pytest.raises(cw.IllegalMoveError, match="at most 10 moves"):
        short.concede()
    assert len(cw.loads(short.to_text()).moves) == 10
    with pytest.raises(cw.RecordError, match="at most 10 moves"):
        cw.loads(text)
