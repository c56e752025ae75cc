import re

import pytest

import cardwidgets as cw
from cardwidgets.tennis import Rules, Shot, rally


@pytest.mark.parametrize(
    "typed",
    [
        "2 3, 6 7, Q, pass",
        "  2 3, 6 7, Q, concede,\n\n",
        "2 3, 6 7, Q, pass;",
        "“2 3, 6 7, Q, pass”",
        "# a comment\n2 3, 6 7, Q, pass",
        "2, 3; 6, 7; Q; Pass",
        "2 3 -> 6 7 -> Q -> pass",
        "2 3 → 6 7 →\nQ → PASS",
        "2 3,\r\n6 7,\r\n\r\nQ,\r\npass",
        "1. 2 3\n2. 6 7  # higher\n\n3) Q\n4. pass.\n",
        "- 2 3\r- 6 7\r- Q\r- pass",
        "Ana: 2 3\nBen: 6 7\nana: Q\nBen: pass",
        "(2, 3), (6, 7), Q, pass",
        "[[2, 3], [6, 7], ['Q'], 'pass']",
        "2 3\t6 7\tQ\tpass",
        "1.\t2\t3\n2.\tBen:\t6\t7\n3: Q\npass",
        "2 3\v6 7\u2028Q\vpass",
        ["2 3", [6, 7], Shot("Q"), "pass"],
    ],
)
def test_a_rally_is_read_however_it_is_typed(typed):
    read = rally(typed)
    assert read.shots == (Shot("2 3"), Shot("6 7"), Shot("Q"))
    assert (read.winner, read.fault, read.players) == (0, None, ("Ana", "Ben"))


def test_labels_name_the_players_and_comments_are_captions():
    read = rally("1. Zoë, 李: 2  # low, on purpose; see?\n2. </script>: 3")
    assert read.players == ("Zoë, 李", "</script>")
    assert read.captions == ("low, on purpose; see?", "")
    assert rally("A: 2\nJ: 3").players == ("A", "J")
    assert rally("Ben: 2\n3").players == ("Ben", "Ana")


def test_faults_and_winners():
    assert (rally("6 7, 2 3").fault, rally("6 7, 2 3, pass").winner) == (1, None)
    assert (rally("2, 3").winner, rally("2, 3, pass").winner) == (None, 1)
    assert rally("5, 5").fault is None
    assert rally("5, 5", rules=Rules(allow_match=False)).fault == 1
    assert rally("K♣, A, 2, K♣").fault is None
    assert rally(str(rally("2 3, Q, pass"))) == rally("2 3, Q, pass")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("2 3, 6 7\n9, 10", 'Line 1: In "2 3, 6 7" the commas could part cards or shots'),
        ("2\nQ, pass", "Line 2: In"),
        ("2 3, Q pass", "the pass needs a turn of its own"),
        ("2 3\t6 7\n9", "could part cards or shots"),
        ("10. 9, Q", "the 10 could be numbering or a card"),
        ("2, 3:4", "could be a name or a shot"),
        ("Q:K, A", "could be a name or a shot"),
        ("K♣, K♣", "Shot 2: K♣ was still on the table"),
        ("7 7 7, 7 7", "still on the table"),
        ("Ana: 2\nAna: 3", "turns alternate"),
        ("Ana: 2\nBen: 3\nCy: 4", 'It is Ana\'s turn, but the label says "Cy"'),
        ("", "at least a serve"),
        ("# nothing", "at least a serve"),
        ("pass", "the server cannot concede"),
        ("2, pass, 3", "after the pass"),
        ("2, pass, pass", "after the pass"),
        ("2, A K", "Shot 2: A K is no shot"),
        ("2\n\n11", "Line 3: There is no card"),
        ("Ana:\n3", "at least one card"),
        (7, "A rally is text"),
        ("2, " * 20_001, "20,000 moves"),
        ("2\n" * 20_001, "20,000 moves"),
        ("#" * 2_000_001, "2 MB"),
        ("x" * 101 + ": 2", "at most 100 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_the_place_and_the_cause(typed, words):
    with pytest.raises(cw.CardError, match=re.escape(words)):
        rally(typed)
