import itertools

import pytest

import cardwidgets as cw
from cardwidgets.tennis import Rules, Shot
from tests.widgets.views import ask, receive, state_bytes, still

TWELVE = "A, K, 2, 3 4 5 6 7 8 9, J Q K, A A, 10 9, 5, A 4, K 6, 2 2 2 2, 8 8 8"


def variant(widget):
    return widget._scene["variants"][widget._variant]


def topic(widget, name):
    """Its sentence, and its arrows' headlines under each heading."""
    shown = variant(widget)
    found = next(topic for topic in shown["topics"] if topic["id"] == name)
    groups = {
        group["heading"]: [shown["arrows"][key]["comparison"]["headline"] for key in group["keys"]]
        for group in found["groups"]
    }
    return f"{found['headline']} {found['words']}", groups


def test_the_starting_map_is_one_ring_with_both_cycles():
    widget = cw.HierarchyMap()
    assert topic(widget, "ring")[0].startswith("Each shot beats the next, all the way round.")
    assert "A♠ beats K♣, which beats 2♠, which beats A♠." in topic(widget, "face-cycle")[0]
    assert topic(widget, "count-cycle")[1] == {
        "The three arrows": [
            "K♣ beats 10♥ 9♥",
            "10♥ 9♥ beats 2♣ 3♣ 4♣ 5♣",
            "2♣ 3♣ 4♣ 5♣ beats K♣",
        ]
    }


def test_a_shot_shows_what_beats_it_what_it_beats_and_what_matches_it():
    words, groups = topic(cw.HierarchyMap("K, A, 9, J"), "K")
    assert words == "K beats 9. It loses to A. It matches J."
    assert list(groups.values()) == [["A beats K"], ["K beats 9"], ["K matches J"]]


def test_a_cycle_through_a_shot_starts_from_it():
    assert topic(cw.HierarchyMap("A, K, 9"), "through 9")[0].startswith("9 beats A, which beats K")


def test_a_ladder_is_not_called_a_cycle():
    widget = cw.HierarchyMap("2, 9, K, J")
    assert topic(widget, "ring")[0].startswith("Nothing on this map beats K or J.")
    assert "cycle" not in [topic["kind"] for topic in variant(widget)["topics"]]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(number="highest"), "Now A♦ 6♦ beats 2♣ 3♣ 4♣ 5♣. With no house rule, 2♣ 3♣"),
        (Rules(allow_match=False), "K♣ matches J♦, so now neither returns the other."),
        (Rules(one_suit=True), "J♥ Q♠ is no longer a shot."),
        (Rules(ace_with_numbers=False), "A♦ 6♦ is no longer a shot."),
        (Rules(number="highest", allow_match=False), "It changes two pairs"),
    ],
)
def test_every_house_rule_changes_the_starting_map(rules, words):
    assert words in topic(cw.HierarchyMap(rules=rules), "changes")[0]


def test_a_house_rule_may_change_nothing_or_forbid_everything():
    assert "changes nothing" in topic(cw.HierarchyMap("A, K", Rules(one_suit=True)), "changes")[0]
    widget = cw.HierarchyMap("A 2, A 3", Rules(ace_with_numbers=False))
    assert variant(widget)["barred"] == ["A 2", "A 3"]
    assert "too few shots" in topic(widget, "ring")[0]
    assert "Ace 2 and Ace 3 are no longer allowed" in still(widget)


def test_rules_work_both_ways():
    widget = cw.HierarchyMap(rules=Rules(points_to_win=3))
    receive(widget, "update", state={"_variant": 1})
    assert widget.rules == Rules(points_to_win=3, number="highest")
    widget.rules = Rules(one_suit=True, allow_match=False)
    assert variant(widget)["name"] == "Your house rules"
    for bad in (6, -1, "two"):
        receive(widget, "update", state={"_variant": bad})
        assert widget._problem
        assert widget.rules == Rules(one_suit=True, allow_match=False)


def test_own_shots_are_added_chosen_removed_and_reset():
    widget = cw.HierarchyMap("A, K")
    assert ask(widget, "add", shot="seven of clubs, 6") == ""
    assert (widget._scene["shots"], widget._topic) == (["A", "K", "7♣ 6"], "7♣ 6")
    ask(widget, "add", shot="6 7c")
    assert (len(widget.shots), widget._topic) == (3, "7♣ 6")
    ask(widget, "remove", shot="A")
    assert "at least two shots" in ask(widget, "remove", shot="K")
    ask(widget, "reset")
    assert widget.shots == (Shot("A"), Shot("K"))


@pytest.mark.parametrize(
    ("shot", "message"),
    [("A K", "an Ace cannot go"), ("", "at least one card"), ({}, "Cannot read"), ("9", "most 12")],
)
def test_a_refused_shot_gets_a_message_and_changes_nothing(shot, message):
    widget = cw.HierarchyMap(TWELVE)
    before = widget._scene
    assert ask(widget, "add", shot=shot) == ""
    assert message in widget._message
    assert widget._scene == before


@pytest.mark.parametrize(
    ("shots", "message"),
    [
        ("A K 2", "no shot"),
        ("K 2", "at least two shots"),
        ("", "at least two shots"),
        ("K 6, 6 K", "on the map already"),
        (7, "several shots"),
        (Shot("K 6"), "several shots"),
        (itertools.repeat("K"), "on the map already"),
        ("K, " * 1000, "at most 1,000 characters"),
    ],
)
def test_bad_shots_are_refused_and_the_old_ones_stay(shots, message):
    widget = cw.HierarchyMap("A, K")
    with pytest.raises(cw.CardError, match=message):
        widget.shots = shots
    assert widget._scene["shots"] == ["A", "K"]


def test_shots_are_parted_as_in_a_rally():
    assert cw.HierarchyMap("K, 6; A").shots == cw.HierarchyMap([["K", 6], "A"]).shots


def test_a_misspelt_keyword_is_refused():
    with pytest.raises(TypeError, match="unexpected keyword 'shot'"):
        cw.HierarchyMap(shot="A, K")


def test_the_still_picture_has_the_table_unless_predicting():
    assert "Loses to" in still(cw.HierarchyMap())
    assert "beat" not in still(cw.HierarchyMap(predict=True)).lower()


def test_the_largest_map_stays_small(tmp_path):
    widget = cw.HierarchyMap(TWELVE, Rules(number="highest", allow_match=False))
    assert state_bytes(widget) < 300_000
    assert widget.save_html(tmp_path / "map.html").stat().st_size < 500_000
