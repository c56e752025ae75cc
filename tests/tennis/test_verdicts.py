import csv
from collections import Counter
from itertools import combinations_with_replacement
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardwidgets as cw
from cardwidgets.tennis import EXAMPLES, Rules, Shot, compare
from cardwidgets.tennis.rules.turnarounds import turnarounds
from tests.tennis import by_hand

# Worked out by a separate program. The first eight rows are the printed examples.
CASES = list(
    csv.DictReader(
        Path(__file__).with_name("verdicts.tsv").read_text().splitlines(), delimiter="\t"
    )
)
shots = st.lists(st.sampled_from(by_hand.DECK), min_size=1, max_size=8, unique=True).filter(
    lambda cards: by_hand.is_shot(cards, Rules())
)


def every_shot(most):
    for size in range(1, most + 1):
        for ranks in combinations_with_replacement(by_hand.RANKS, size):
            try:
                yield Shot(ranks)
            except cw.IllegalShotError:
                continue


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['first']} v {case['second']}")
def test_known_verdicts(case):
    verdict = compare(case["first"], case["second"])
    assert (verdict.result, verdict.rule) == (case["result"], case["rule"])
    assert (",".join(verdict.rulings) or "-") == case["rulings"]
    assert verdict.source == ("printed rule" if case["rulings"] == "-" else "our ruling")
    highest = compare(case["first"], case["second"], rules=Rules(number="highest"))
    assert highest.source == ("house rule" if case["rulings"] == "number" else verdict.source)
    assert highest.result == case["result_if_highest"]


def test_the_examples_are_the_printed_ones():
    bare = [tuple(shot.replace("♣", "") for shot in pair) for pair in EXAMPLES]
    assert bare == [(case["first"], case["second"]) for case in CASES[:8]]


def test_how_many_shots_there_are():
    assert [len(list(every_shot(most))) for most in (1, 2, 3, 4)] == [13, 101, 520, 2105]


@pytest.mark.parametrize(
    ("number", "counts"),
    [
        ("sum", (102930, 76122, 31020, 27162, 24300, 5938, 1620, 1308)),
        ("highest", (102930, 67614, 31020, 25380, 24300, 16222, 1620, 1314)),
    ],
)
def test_how_often_each_rule_decides(number, counts):
    # Shots that differ only in which faces they hold are compared once, and weighted.
    alike = {}
    for shot in every_shot(3):
        alike.setdefault(by_hand.kinds(shot), []).append(shot)
    decided, rules = Counter(), Rules(number=number)
    # The next test shows that two shots' order makes no difference to the rule.
    for firsts, seconds in combinations_with_replacement(alike.values(), 2):
        pairs = len(firsts) * len(seconds) * (1 if firsts is seconds else 2)
        decided[compare(firsts[0], seconds[-1], rules).rule] += pairs
    names = ["face-beats-numbers", "higher-number", "ace-beats-faces", "higher-number-with-faces"]
    names += ["more-faces", "match", "face-with-number", "ace-is-low"]
    assert decided == dict(zip(names, counts, strict=True))


@given(shots, shots, st.sampled_from(["sum", "highest"]))
def test_swapping_shots_mirrors_the_verdict(first, second, number):
    rules = Rules(number=number)
    one, other = compare(first, second, rules), compare(second, first, rules)
    assert (one.result == "first") == by_hand.beats(first, second, rules)
    assert other.result == {"first": "second", "second": "first", "match": "match"}[one.result]
    assert (other.rule, other.rulings) == (one.rule, one.rulings)
    assert other.deciding_cards == one.deciding_cards[::-1]
    assert [(q.second, q.first, q.answer) for q in other.questions] == [
        (q.first, q.second, q.answer) for q in one.questions
    ]


def test_a_verdict_holds_its_trace():
    verdict = compare("K♣ 6♦", "J♥ Q♠")
    assert [(q.first, q.second, q.answer) for q in verdict.questions] == [
        ("2 cards", "2 cards", "no"),
        ("face", "face", "no"),
        ("1 face", "2 faces", "decides"),
        ("6", "no number", "not-reached"),
    ]
    assert [list(map(str, cards)) for cards in verdict.deciding_cards] == [["K♣"], ["J♥", "Q♠"]]
    highest = compare("9 2", "5 6", Rules(number="highest"))
    assert [list(map(str, cards)) for cards in highest.deciding_cards] == [["9"], ["6"]]


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("K 6", "J Q", "two face cards against one, so the 6 doesn't count"),
        ("K 2", "J 8", "8 against 2; a King is no better than any other face"),
        ("A", "2", "an Ace counts only 1"),
        ("2 2 2", "J", "2 2 2 has two extra cards, but needs three"),
        ("K", "J", "Jack, Queen and King are equal"),
        ("2 3", "6 7", "13 (6 + 7) against 5 (2 + 3)"),
        ("K", "2 3 4 5", "four cards against one"),
    ],
)
def test_the_sentence_tackles_the_likely_mistake(first, second, words):
    assert words in compare(first, second).explanation


@pytest.mark.parametrize(
    ("first", "second", "rules", "words"),
    [
        ("9", "5 6", Rules(), "If only the highest card counted, 9 would beat 5 6."),
        ("2 3", "5", Rules(number="highest"), "If they were added up, 2 3 would match 5."),
        ("A 4", "K", Rules(), "Ace 4 would be no shot at all."),
        ("A", "K Q J 2", Rules(), "A would win."),
    ],
)
def test_a_ruling_gives_the_other_reading(first, second, rules, words):
    assert compare(first, second, rules).other_reading.endswith(words)


def test_house_rules_limit_what_is_a_shot_or_a_return():
    assert compare("K", "J").is_return
    assert not compare("K", "J", Rules(allow_match=False)).is_return
    assert compare("K", "J", Rules(allow_match=False)).source == "house rule"
    assert compare("K♣ 6", "J♥ Q♥", Rules(one_suit=True)).result == "second"
    with pytest.raises(cw.IllegalShotError, match="share a suit"):
        compare("K♣ 6♦", "J", Rules(one_suit=True))
    assert compare("A A", "K", Rules(ace_with_numbers=False)).result == "first"
    with pytest.raises(cw.IllegalShotError, match="only with Aces"):
        compare("A 4", "K", Rules(ace_with_numbers=False))


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"points_to_win": 0}, "from 1 to 99"),
        ({"points_to_win": True}, "whole number"),
        ({"points_to_win": "3"}, "whole number"),
        ({"number": "higest"}, 'Did you mean "highest"'),
        ({"one_suit": "False"}, "True or False"),
    ],
)
def test_bad_house_rules_are_refused(keywords, words):
    with pytest.raises(cw.CardError, match=words):
        Rules(**keywords)


@given(shots, shots, st.sampled_from([r for r in by_hand.EVERY_HOUSE_RULE if not r.one_suit]))
def test_every_turnaround_really_turns_it_around(first, second, rules):
    if not (by_hand.is_shot(first, rules) and by_hand.is_shot(second, rules)):
        return
    offers = turnarounds(compare(first, second, rules))
    assert offers
    for offer in offers:
        old = (first, second)
        new = (offer.shot, second) if offer.side == 0 else (first, offer.shot)
        assert by_hand.is_shot(list(offer.shot), rules)
        before = (by_hand.beats(*old, rules), by_hand.beats(*old[::-1], rules))
        after = (by_hand.beats(*new, rules), by_hand.beats(*new[::-1], rules))
        assert any(after)
        assert after != before


def test_turnarounds_are_the_smallest():
    def offered(first, second):
        return [(offer.side, offer.words) for offer in turnarounds(compare(first, second))]

    assert offered("K", "2 3 4 5") == [(0, "add a 2"), (1, "take away the 2")]
    assert offered("2", "K Q J 3 4") == [(0, "add a 2 and add an Ace")]
