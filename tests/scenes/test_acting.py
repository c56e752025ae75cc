"""The acting of a verdict, against the plain reading of the rules."""

from collections import Counter
from random import Random

import pytest

from cardwidgets import fourcard, tennis
from cardwidgets.pictures import fourcard_acting
from cardwidgets.pictures.acting import HEIGHT, NET, WIDTH
from cardwidgets.pictures.tennis_acting import acted
from cardwidgets.tennis.rules.hierarchy import decide, figures
from tests.tennis import by_hand
from tests.tennis.test_any_rules import a_shot, result


def shown(beat, *looks):
    """For each side, the text of whatever has all these looks."""
    found = [s for s in beat["sprites"] if {*looks} <= {*s[3].split()}]
    return [[s[4] for s in found if (s[2] > NET) == side] for side in (False, True)]


@pytest.mark.parametrize("seed", range(40))
def test_it_ends_on_the_question_that_decide_names(seed):
    random = Random(seed)
    rules = by_hand.random_rules(random, seed % 4)
    for _ in range(40):
        first, second = shots = a_shot(random, rules, 7), a_shot(random, rules, 7)
        opening, *beats = acted(tennis.compare(first, second, rules))
        question, _ = decide(*(figures(tennis.Shot(shot), rules) for shot in shots), rules)
        level = [len({*by_hand.scores(q, first, second, rules)}) == 1 for q in rules.questions]
        assert len(beats) == ([*level, False].index(False) + 1 if question else len(level))
        assert [beat["answer"] for beat in beats[:-1]] == ["No."] * (len(beats) - 1)
        last = (beats or [opening])[-1]
        if question:
            assert (last["question"], last["answer"]) == (question.text, "Yes!")
        winner = result(first, second, rules)
        badges = {"first": [["Wins"], []], "second": [[], ["Wins"]], "match": [["Match"], []]}
        assert shown(last, "badge") == badges[winner]
        assert not any(
            shown(last, "star")[side] for side in (0, 1) if badges[winner][side] != ["Wins"]
        )
        for beat in (opening, *beats):
            assert [Counter(cards) for cards in shown(beat, "card")] == [
                Counter(map(str, tennis.Shot(shot))) for shot in shots
            ]
            assert len({sprite[0] for sprite in beat["sprites"]}) == len(beat["sprites"])
            assert all(0 < x < WIDTH and 0 < y < HEIGHT for _, x, y, _, _ in beat["sprites"])


def test_extra_cards_step_out_against_three_slots():
    near_miss = acted(tennis.compare("K", "2 3 4"))[1]
    assert (shown(near_miss, "dim"), shown(near_miss, "slot")) == ([["K"], ["2"]], [[], [""] * 3])
    assert shown(near_miss, "tag") == [[], ["2 extra, needs 3"]]
    _, enough = acted(tennis.compare("K", "2 3 4 5"))
    assert shown(enough, "star") == [[], ["3", "4", "5"]]


def test_an_ace_pounces_on_a_face_and_shrinks_against_numbers():
    pounce = acted(tennis.compare("A", "K Q 9"))[-1]
    assert (shown(pounce, "pounce"), shown(pounce, "out")) == ([["A"], []], [[], ["K", "Q"]])
    for beat in acted(tennis.compare("A", "2"))[2::2]:
        assert (shown(beat, "small"), shown(beat, "sign")) == ([["A"], []], [["1"], []])
    no_numbers = acted(tennis.compare("A", "2", tennis.Rules(questions=["ace"])))[-1]
    assert shown(no_numbers, "small") == [[], []]


def test_faces_cancel_in_pairs_and_numbers_gather():
    faces = acted(tennis.compare("K 10", "J Q"))[-1]
    assert (shown(faces, "out"), shown(faces, "star")) == ([["K"], ["J"]], [[], ["Q"]])
    numbers = acted(tennis.compare("K 9", "J 8 3"))[-1]
    assert (shown(numbers, "out"), shown(numbers, "tag")) == ([["K"], ["J"]], [["9"], ["= 11"]])
    highest = acted(tennis.compare("K 9", "J 8 3", tennis.Rules(number="highest")))[-1]
    assert (shown(highest, "dim"), shown(highest, "tag")) == ([[], ["3"]], [["9"], ["8"]])


@pytest.mark.parametrize(
    ("text", "asked", "lit", "badges"),
    [
        (fourcard.EXAMPLES[0], "Same number?", [["square 4"], []], [["+4"], []]),
        (
            fourcard.EXAMPLES[1],
            "Which cards come last?",
            [["x 4"], ["triangle 3"]],
            [["+4"], ["+3"]],
        ),
        ("x 2 against x 2", "Same number?", [[], []], [["No score"], []]),
    ],
)
def test_a_round_of_4_card_ends_on_what_scores(text, asked, lit, badges):
    last = fourcard_acting.acted(fourcard.score_round(text))[-1]
    assert (last["question"], shown(last, "star"), shown(last, "badge")) == (asked, lit, badges)
