import ipywidgets
import pytest

import cardwidgets as cw
from cardwidgets import tennis
from tests.tennis.test_notation import READ
from tests.widgets.views import ask, receive, still


def messages(comparer):
    return [box["message"] for box in comparer._scene["boxes"]]


def test_traits_work_both_ways():
    comparer, box, seen = cw.ShotComparer("K 6", "J Q"), ipywidgets.Text("A"), []
    comparer.observe(lambda change: seen.append(change["new"].rule), "verdict")
    ipywidgets.link((box, "value"), (comparer, "first"))
    ask(comparer, "edit", first="K K K")
    assert (box.value, seen) == ("K K K", ["ace-beats-faces", "more-faces"])
    comparer.second = tennis.Shot("as")
    assert (comparer.second, comparer.verdict.result) == ("A♠", "second")


@pytest.mark.parametrize(
    ("typed", "words"), [("K 1", "Did you mean A"), ("A K", "an Ace cannot"), ("", "one card")]
)
def test_a_bad_shot_gets_a_message_and_the_picture_stays(typed, words):
    comparer = cw.ShotComparer("K 6", "J Q")
    comparer.first = typed
    assert words in messages(comparer)[0]
    assert list(comparer._scene["comparison"]["shots"]) == ["K 6", "J Q"]
    ask(comparer, "swap")
    assert (comparer.second, list(comparer._scene["comparison"]["shots"])) == (
        typed,
        ["J Q", "K 6"],
    )
    comparer.second = "2"
    assert messages(comparer) == ["", ""]
    with pytest.raises(cw.CardError, match=words):
        cw.ShotComparer(typed, "2")


def test_cards_that_make_no_shot_are_still_drawn():
    comparer = cw.ShotComparer("K 6", "J Q")
    ask(comparer, "edit", first="K 6 A")
    assert comparer.verdict.first == tennis.Shot("K 6")
    (beat,) = comparer._scene["loose"]
    assert [sprite[-1] for sprite in beat["sprites"]] == ["K", "6", "A", "J", "Q"]


def test_the_pad_has_suits_only_when_a_rule_needs_them():
    assert not cw.ShotComparer(rules=tennis.Rules(number="highest"))._scene["suits"]
    assert cw.ShotComparer("K", "Q", tennis.Rules(one_suit=True))._scene["suits"]


def test_rules_can_change_but_not_outlaw_the_picture():
    comparer = cw.ShotComparer("9♣", "5♣ 6♦")
    comparer.rules = tennis.Rules(number="highest")
    assert comparer.verdict.result == "first"
    with pytest.raises(cw.CardError, match="share a suit"):
        comparer.rules = tennis.Rules(one_suit=True)
    assert comparer.rules == tennis.Rules(number="highest")


def test_it_tells_how_often_a_shot_comes_back():
    # 11789/30268 of hands return three faces.
    assert "39% of the time" in cw.ShotComparer("K Q J", "2")._scene["chances"][0]


def test_the_still_picture_keeps_a_held_back_answer():
    assert "doesn't count" in still(cw.ShotComparer("K 6", "J Q"))
    hidden = still(cw.ShotComparer("K 6", "J Q", reveal=False))
    assert "King" in hidden
    assert not any(word in hidden for word in ("beats", "loses", "face card", "#ffc531"))


def test_a_misspelt_keyword_is_refused():
    with pytest.raises(TypeError, match="unexpected keyword 'reveel'"):
        cw.ShotComparer(reveel=False)


def test_a_view_cannot_set_what_is_pythons_own():
    comparer = cw.ShotComparer("K 6", "J Q")
    receive(comparer, "update", state={"_scene": {}, "reveal": "maybe"})
    assert (comparer.reveal, comparer._scene["comparison"]["result"]) == (True, "second")
    assert "reveal must be True or False" in comparer._problem


def test_a_box_reads_shots_however_they_are_typed():
    comparer = cw.ShotComparer()
    for meant, ways in READ.items():
        for typed in (way for way in ways if isinstance(way, str)):
            ask(comparer, "edit", first=typed)
            assert (messages(comparer)[0], str(comparer.verdict.first)) == ("", meant)


def test_an_example_sets_typed_shots_aside_but_not_another_example():
    comparer = cw.ShotComparer()
    ask(comparer, "edit", first="10 10 3")
    typed = comparer._work_id
    ask(comparer, "example", first=tennis.EXAMPLES[0][0], second=tennis.EXAMPLES[0][1])
    after = comparer._work_id
    ask(comparer, "example", first=tennis.EXAMPLES[1][0], second=tennis.EXAMPLES[1][1])
    assert typed != after == comparer._work_id
