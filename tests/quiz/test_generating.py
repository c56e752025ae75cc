"""Generated quizzes, checked against rules that were worked out separately."""

import random
from collections import Counter
from itertools import pairwise

import pytest

import cardwidgets as cw
from cardwidgets import quiz
from tests.quiz import reference

PRINTED = {
    *("higher-number", "face-beats-numbers", "face-with-number", "higher-number-with-faces"),
    *("more-faces", "ace-beats-faces", "ace-is-low", "three-more-cards", "match"),
    *("no-ace-with-face", "opening", "coin", "let", "serve", "draw", "empty-deck", "conceding"),
    *("round-end", "next-server", "game-end", "quick-game"),
    *("deal", "pick", "same-shape", "follow-up", "wild", "next-round", "highest-total"),
}
RULED = {
    *("number", "ace-with-numbers", "count-before-ace"),
    *("tie", "same-number", "wild-last", "match-on-the-way"),
}
SEEDED = [
    "next: 4 card pick",
    "fault: Kd Jh, Kc 2h, Kh 6h, Ah",
    "wins: Kh against 6d 10d 2s 6s",
    "return: 8s from 5d 2h Qh",
    "score: blank as x 1, x 2, triangle 4, square 4 against square 2, square 3, x 4, x 4",
]
LEVELS = ("easy", "medium", "hard")


def expected(question, number=sum):
    """The right answers by the reference. For `wins`, only the winner."""
    text = question.line.partition(": ")[2]
    if question.kind == "wins":
        result = reference.winner(*map(reference.ranks, text.split(" against ")), number)
        return {{1: "first", 0: "match", -1: "second"}[result]}
    if question.kind == "return":
        found = reference.returns_in(*text.split(" from "), number)
        return {f"play {cards}" for cards in found} or {"no return"}
    if question.kind == "fault":
        pairs = enumerate(pairwise(map(reference.ranks, text.split(", "))), start=2)
        faults = {f"shot {n}" for n, (a, b) in pairs if reference.winner(b, a, number) < 0}
        return faults or {"no fault"}
    return {"score {} to {}".format(*reference.points(*text.split(" against ")))}


def accepted(question):
    right = (code for code in question.answers() if question.mark(code).is_right)
    return [code.partition(" because")[0] for code in right]


@pytest.mark.parametrize("difficulty", LEVELS)
def test_every_printed_rule_is_covered_and_no_ruling(difficulty):
    questions = quiz.generate(len(PRINTED), seed=difficulty, difficulty=difficulty)
    assert {question.rule for question in questions} == PRINTED
    assert not any(q.mark(code).ruling for q in questions for code in q.answers())


def test_rulings_come_only_when_asked_for():
    questions = quiz.generate(len(quiz.RULES), seed=1, rulings=True)
    assert {question.rule for question in questions} == PRINTED | RULED
    assert all(question.solution.ruling for question in questions if question.rule in RULED)


@pytest.mark.parametrize("difficulty", LEVELS)
@pytest.mark.parametrize("kind", ["wins", "return", "fault", "score"])
def test_answers_agree_with_the_reference(kind, difficulty):
    for question in quiz.generate(60, seed=2, kind=kind, difficulty=difficulty, rulings=True):
        assert sorted(accepted(question)) == sorted(expected(question)), question
        if question.rule in PRINTED:
            assert expected(question, number=max) == expected(question), question


def test_what_happens_next_agrees_with_the_printed_sheets():
    always = {
        **{"opening": "discard-2", "coin": "coin", "serve": "one-or-more", "let": "both-draw"},
        **{"draw": "draws-1", "empty-deck": "shuffle", "conceding": "may-pass"},
        **{"round-end": "loser-draws-3", "next-server": "changes", "deal": "four-unseen"},
        **{"pick": "together", "same-shape": "higher", "follow-up": "follow-up"},
        **{"wild": "any-card", "next-round": "new-cards"},
    }
    for question in quiz.generate(120, seed=3, kind="next", difficulty="hard"):
        answer, line = always.get(question.rule), question.line
        if question.rule == "no-ace-with-face":
            cards = reference.ranks(line.removeprefix("next: serve"))
            answer = "allowed" if reference.is_shot(cards) else "ace-with-face"
        elif question.rule == "highest-total":
            ana, ben = (int(w.strip(".")) for w in question.setting.split()[4:] if w[0].isdigit())
            answer = "first-wins" if ana > ben else "second-wins"
        elif answer is None:
            points = line.partition(" at ")[2][:3].split("-")[(line.count(",") + 1) % 2]
            answer = "wins" if int(points) + 1 == (3 if "=3" in line else 5) else "goes-on"
        assert accepted(question) == [answer], question


def test_a_seed_gives_the_same_quiz_for_ever():
    before = random.getstate()
    assert [question.line for question in quiz.generate(5, seed="7b")] == SEEDED
    assert quiz.generate(5, seed="7c") != quiz.generate(5, seed="7b")
    assert random.getstate() == before


def test_a_drawn_seed_can_be_used_again():
    drawn = quiz.generate(3)
    assert quiz.generate(3, seed=drawn.seed) == drawn


@pytest.mark.parametrize("seed", range(5))
def test_ten_questions_hold_every_kind_twice(seed):
    assert set(Counter(q.kind for q in quiz.generate(seed=seed)).values()) == {2}


def test_by_rule_and_by_game():
    questions = quiz.generate(9, seed=1, rule=["ace-is-low", "tie", "match"])
    assert Counter(q.rule for q in questions) == {"ace-is-low": 3, "tie": 3, "match": 3}
    assert {q.game for q in quiz.generate(seed=1, game="fourcard")} == {"4 Card!"}


def test_no_question_repeats_while_there_is_another():
    assert len(set(quiz.generate(100, seed=4))) == 100


def test_harder_questions_hold_more_cards():
    def cards(difficulty):
        questions = quiz.generate(30, seed=5, difficulty=difficulty, kind=["wins", "fault"])
        return sum(len(pile.cards) for question in questions for pile in question.piles)

    assert cards("easy") < cards("medium") < cards("hard")


def test_the_right_answer_has_no_favourite_place():
    questions = quiz.generate(80, seed=6, kind="score")
    places = Counter([c.code for c in q.choices].index(q.solution.code) for q in questions)
    assert min(places[place] for place in range(4)) >= 8


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"count": 0}, "from 1 to 200"),
        ({"rule": "ace-is-lo"}, 'Did you mean "ace-is-low"'),
        ({"rule": []}, "empty list"),
        ({"difficulty": "hrad"}, 'Did you mean "hard"'),
        ({"rule": "coin", "kind": "wins"}, 'tests the rule "coin"'),
        ({"game": "tennis", "kind": "score"}, "no questions of that kind"),
        ({"rulings": "no"}, "True or False"),
    ],
)
def test_bad_arguments_are_refused(keywords, cause):
    with pytest.raises(cw.CardError, match=cause):
        quiz.generate(**keywords)


def test_a_quiz_is_shorter_rather_than_repeat_a_question():
    assert [each.line for each in quiz.generate(4, seed=1, rule="coin")] == ["next: discards"]
    assert len(quiz.generate(9, seed=1, rule=["coin", "let", "deal"])) == 3


@pytest.mark.parametrize("difficulty", LEVELS)
def test_a_hand_holds_a_return_as_often_as_not(difficulty):
    questions = quiz.generate(200, seed=difficulty, kind="return", difficulty=difficulty)
    found = {(each.rule, "no return" in expected(each)) for each in questions}
    assert 80 <= sum("no return" in expected(each) for each in questions) <= 120
    assert {rule for rule, _ in found if (rule, True) not in found} == {"match"}
    assert all((rule, False) in found for rule, _ in found)


@pytest.mark.parametrize("difficulty", LEVELS)
@pytest.mark.parametrize("rule", ["no-ace-with-face", "game-end", "quick-game"])
def test_yes_is_as_likely_as_no(rule, difficulty):
    questions = quiz.generate(80, seed=1, rule=rule, difficulty=difficulty)
    assert max(Counter(each.solution.code for each in questions).values()) <= 52


@pytest.mark.parametrize("seed", range(3))
def test_no_question_comes_twice_while_others_are_to_be_had(seed):
    assert len(set(quiz.generate(6, seed=seed, rule=["coin", "let", "higher-number"]))) == 6


@pytest.mark.parametrize("table", ["Kh Qh 5h", "Kh Qh Qs"])
def test_missing_a_return_by_extra_cards_is_not_blamed_on_the_king(table):
    mark = quiz.question(f"return: {table} from 2c 3c 4c 5c 6c Js").mark("no return")
    assert (mark.is_right, mark.misconception) == (False, None)
