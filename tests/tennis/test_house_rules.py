"""Declaring, checking, saving and sending house rules."""

import copy
import dataclasses
import pickle
import threading
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from itertools import count

import pytest

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from cardwidgets.tennis import HouseQuestion, Rules, compare
from cardwidgets.tennis.rules import trying
from cardwidgets.tennis.rules.turnarounds import turnarounds
from cardwidgets.tennis.text.records import parse_house_rules
from tests.tennis import by_hand

PAIRS = by_hand.INVENTED[0]
WITH_PAIRS = Rules(questions=["extra-cards", PAIRS, "ace", "faces", "number"], hand_limit=9)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"extra_cards": 0}, "extra_cards must be a whole number from 1 to 9"),
        ({"opening_cards": 21}, "from 1 to 20"),
        ({"opening_cards": 2}, r"opening_discards \(2\) must be less than opening_cards \(2\)"),
        ({"loser_draws": 0}, r"loser_discards \(1\) cannot be more than loser_draws \(0\)"),
        ({"hand_limit": 6}, r"hand_limit \(6\) cannot be less than opening_cards \(7\)"),
        ({"shot_draws": "as played"}, 'It may also be "as-played"'),
        ({"let_draws": None}, "let_draws must be a whole number"),
        ({"winner_draws": [1]}, "winner_draws must be a whole number"),
        ({"questions": "ace"}, "takes a list in order"),
        ({"questions": {"ace", "faces"}}, "takes a list in order"),
        ({"questions": ["ace", "face"]}, 'Did you mean "faces"'),
        ({"questions": ["ace", "ace"]}, "holds ace twice"),
        ({"questions": [PAIRS, HouseQuestion("more pairs?", len)]}, "twice"),
        ({"questions": [len]}, "Give a function its words first"),
        ({"questions": (HouseQuestion(str(n), len) for n in count())}, "at most 12"),
    ],
)
def test_impossible_settings_are_refused_with_the_cause(keywords, cause):
    with pytest.raises(cw.CardError, match=cause):
        Rules(**keywords)


@pytest.mark.parametrize(
    ("text", "measure", "cause"),
    [(" ", len, "needs some text"), (len, "Long?", "must be text"), ("Long?", 3, "a function")],
)
def test_a_house_question_needs_words_and_a_function(text, measure, cause):
    with pytest.raises(cw.CardError, match=cause):
        HouseQuestion(text, measure)


@pytest.mark.parametrize("game", [tennis, fourcard])
def test_a_subclass_is_refused_since_its_rules_would_be_ignored(game):
    with pytest.raises(cw.CardError, match="would ignore whatever Mine adds"):

        class Mine(game.Rules):
            jokers = True

    with pytest.raises(AttributeError, match="jokers"):
        game.Rules().jokers = True


def test_rules_are_still_plain_values():
    assert repr(Rules(3, "highest")) == "Rules(points_to_win=3, number='highest')"
    assert repr(fourcard.Rules(look=True)).endswith("), look=True)")
    for rules in (Rules(), WITH_PAIRS):
        copies = [pickle.loads(pickle.dumps(rules)), copy.deepcopy(rules)]
        copies += [dataclasses.replace(rules), Rules(**dataclasses.asdict(rules))]
        assert {rules} == set(copies)
        assert {compare("2 2", "K", each).result for each in copies} == {
            "first" if rules is WITH_PAIRS else "second"
        }
    assert dataclasses.replace(WITH_PAIRS, extra_cards=2) != WITH_PAIRS
    assert Rules(questions=[HouseQuestion("More pairs?", len)]) != Rules(questions=[PAIRS])


@pytest.mark.parametrize(
    ("measure", "cause"),
    [
        (lambda shot: 1 / 0, "raised ZeroDivisionError"),
        (lambda shot: None, "gave None, which is not a number. Is a return missing"),
        (lambda shot: "7", 'gave "7", which is not a number'),
        (lambda shot: float("nan"), "gave nan"),
    ],
)
def test_a_broken_measure_names_the_question_and_the_shot(measure, cause):
    rules = Rules(questions=[HouseQuestion("Odd?", measure)])
    with pytest.raises(cw.CardError, match=f"“Odd\\?” could not measure 6 K: it {cause}"):
        compare("K 6", "2", rules)
    game = tennis.Game.from_position(("2", "3"), "K♣", rules=rules)
    for move in (lambda: game.play("2"), lambda: tennis.play_out(game)):
        with pytest.raises(cw.CardError, match=r"^The question “Odd\?” could not measure"):
            move()
    assert not game.moves


@pytest.mark.parametrize("number", [float, Fraction, lambda size: size > 1])
def test_any_kind_of_number_is_a_measure(number):
    rules = Rules(questions=[HouseQuestion("Longer?", lambda shot: number(len(shot)))])
    assert compare("K", "2 3", rules).result == "second"


def test_a_measure_that_is_too_slow_is_named(monkeypatch):
    ticks = count()
    monkeypatch.setattr(trying, "clock", lambda: next(ticks) / 10)
    view = tennis.Game.from_position(("2 3 4 5 6 7 8", ""), "9", rules=WITH_PAIRS).view(0)
    with pytest.raises(cw.CardError, match=r"“More pairs\?” is too slow"):
        list(view.legal_shots())


def test_a_house_question_explains_itself_and_marks_its_cards():
    verdict = compare("K♣", "7♣ 2♥ 7♦", WITH_PAIRS)
    assert str(verdict) == (
        "7♣ 2♥ 7♦ beats K♣: it wins the house question “More pairs?” with 1 against 0. "
        "A house rule changed this. Under the usual rules, K♣ would beat 7♣ 2♥ 7♦."
    )
    assert [list(map(str, cards)) for cards in verdict.deciding_cards] == [[], ["7♣", "7♦"]]
    assert (verdict.rule, verdict.source, verdict.rulings) == ("house-question", "house rule", ())
    assert compare("K", "2", WITH_PAIRS).source == "printed rule"


def test_a_record_holds_only_the_new_rules_that_differ_and_never_code():
    usual = "points_to_win=5, number=sum, allow_match=true, one_suit=false, ace_with_numbers=true"
    assert f"Rules: {usual}\n" in tennis.Game(1).to_text()
    for saved in (tennis.Game(1, rules=WITH_PAIRS), tennis.rally("K, 2 2", rules=WITH_PAIRS)):
        text = saved.to_text()
        new = 'questions=extra-cards "More pairs?" ace faces number, hand_limit=9'
        assert f"Rules: {usual}, {new}\n" in text
        assert cw.loads(text, rules=Rules(questions=[PAIRS])).rules == WITH_PAIRS
        for lacking in (None, Rules(questions=by_hand.INVENTED[1:])):
            with pytest.raises(cw.RecordError, match=r"Line 5: .* house question “More pairs\?”"):
                cw.loads(text, rules=lacking)


def test_typed_rules():
    typed = "Hand_Limit = None, shot_draws=AS-PLAYED, questions = Number “more pairs?”"
    expected = Rules(shot_draws="as-played", questions=["number", PAIRS])
    assert parse_house_rules(typed, WITH_PAIRS) == expected
    assert parse_house_rules("questions=") == Rules(questions=[])


def test_a_house_question_reaches_a_worker_or_says_why_not():
    red = HouseQuestion("Red?", lambda shot: all(c.suit in ("hearts", "diamonds") for c in shot))
    rules = Rules(2, questions=["faces", red, "number"])
    lock = threading.Lock()
    stuck = Rules(questions=[HouseQuestion("Locked?", lambda shot: lock.locked())])
    with ProcessPoolExecutor(1) as pool:
        shared = tennis.simulate("steady", "random", 3, 1, rules, pool, progress=False)
        with pytest.raises(cw.CardError, match=r"“Locked\?” cannot be sent to a worker"):
            tennis.simulate("steady", "random", 3, 1, stuck, pool, progress=False)
    assert shared == tennis.simulate("steady", "random", 3, 1, rules, progress=False)


@pytest.mark.parametrize(
    ("first", "second", "rules", "words"),
    [
        ("A", "J", Rules(), "A beats J: an Ace beats any face card."),
        ("A", "K", Rules(), "A beats K: an Ace beats any face card, even a King."),
        ("A 4", "Q", Rules(), "Ace 4 beats Q: an Ace beats any face card."),
        ("A♣ 4♣", "Q", Rules(), "A♣ 4♣ beats Q: an Ace beats any face card."),
        ("K", "2 3 4", Rules(extra_cards=2), "three cards against one, and two or more extra"),
        ("K", "2 3", Rules(extra_cards=2), "2 3 has one extra card, but needs two."),
        ("Q", "2", Rules(questions=["number", "faces"]), "higher number, 2 against none."),
        ("K", "2", Rules(questions=["ace"]), "no question tells them apart"),
    ],
)
def test_sentences(first, second, rules, words):
    assert words in compare(first, second, rules).explanation


def test_a_turnaround_names_a_repeated_change_once():
    def offered(first, second, questions=("faces", "number"), **others):
        verdict = compare(first, second, Rules(questions=questions, **others))
        return [offer.words for offer in turnarounds(verdict)]

    assert "take away both Kings" in offered("K K 2", "9")
    assert "add two 2s" in offered("K", "Q Q", ["extra-cards"], extra_cards=1)
    assert "take away one King" in offered("K K", "Q 2")
