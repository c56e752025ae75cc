"""Puzzles, against a search that shares nothing with the one that made them."""

import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.core.errors import CardError
from cardwidgets.tennis import Rules
from cardwidgets.tennis.puzzles.puzzle import fingerprint, to_draw
from tests.tennis import by_hand
from tests.tennis import plain_search as plain

COUNTS = {1: 150, 2: 60, 3: 30}  # `python -m benchmarks puzzles` checks 300 of each.
PAIRS, RED = by_hand.INVENTED[0], by_hand.INVENTED[2]
HOUSES = [
    Rules(one_suit=True),
    Rules(one_suit=True, shot_draws=3),
    Rules(number="highest", allow_match=False),
    Rules(extra_cards=2, ace_with_numbers=False),
    Rules(questions=["number", "ace", "faces"]),
    Rules(questions=["extra-cards", PAIRS, "ace", "faces", "number"]),
    Rules(questions=["ace", RED, "faces", "number"]),
    Rules(shot_draws=0),
    Rules(shot_draws=2, points_to_win=1),
    Rules(shot_draws="as-played"),
    Rules(shot_draws=3, opening_cards=4, hand_limit=4),
]


@cache
def usual(shots):
    return [tennis.puzzle(shots, seed) for seed in range(COUNTS[shots])]


@cache
def housed(rules):
    return [tennis.puzzle(shots, 1, rules) for shots in (1, 2, 3)]


@pytest.mark.parametrize("shots", COUNTS)
def test_a_plain_search_agrees(shots):
    assert {p.seed: wrong for p in usual(shots) if (wrong := plain.disagreements(p))} == {}


@pytest.mark.parametrize("rules", HOUSES, ids=repr)
def test_it_agrees_under_house_rules(rules):
    assert [plain.disagreements(puzzle) for puzzle in housed(rules)] == [[], [], []]


@pytest.mark.parametrize("seed", range(12))
def test_any_rules_give_a_true_puzzle_or_say_that_they_give_none(seed):
    rules = by_hand.random_rules(Random(seed), invented=seed % 3 // 2)
    try:
        puzzle = tennis.puzzle(1 + seed % 2, seed, rules)
    except CardError as error:
        assert str(error).startswith("No puzzle of")  # noqa: PT017
    else:
        assert plain.disagreements(puzzle) == []
        assert_true(puzzle)


def test_a_hand_that_draws_many_is_searched_by_kinds_and_still_agrees():
    puzzle = tennis.puzzle(2, 1, Rules(shot_draws=4))
    assert (len(puzzle.draws), plain.disagreements(puzzle)) == (8, [])


def named(sentence):
    """Each run of cards in a sentence."""
    card = "(?:10|[2-9AJQK])[♣♦♥♠]"
    return [tennis.Shot(run).cards for run in re.findall(f"{card}(?: {card})*", sentence)]


def aces(cards):
    return {card for card in cards if card.rank == "A"}


def faces(cards):
    return {card for card in cards if card.rank in by_hand.FACES}


def replies(now, shot):
    return [*plain.returns(plain.after(now, shot, draws=False))]


def assert_true_of_one_shot(puzzle, now):
    name, sentence, _ = puzzle.idea
    rules = puzzle.rules
    if name == "Watch out for their Ace":
        with_faces = [shot for shot in plain.returns(now) if faces(shot)]
        assert with_faces
        assert all(any(map(aces, replies(now, shot))) for shot in with_faces)
        assert not any(map(faces, puzzle.solutions))
        return
    cheap, threat, *solutions = named(sentence)
    assert {*map(frozenset, solutions)} == {*map(frozenset, puzzle.solutions)}
    assert {*cheap} in map(set, plain.returns(now))
    assert {*threat} in map(set, replies(now, cheap))
    stops = Counter(frozenset(r) for shot in plain.returns(now) for r in replies(now, shot))
    rivals = [*filter(faces, stops)] or stops
    assert frozenset(threat) in rivals
    assert stops[frozenset(threat)] == max(stops[rival] for rival in rivals)
    for shot in solutions:
        scored = ((q, *by_hand.scores(q, shot, threat, rules)) for q in rules.questions)
        question = next((q for q, ours, theirs in scored if ours != theirs), None)
        claims = {
            "Win on size": question == "extra-cards",
            "An Ace for their face": question == "ace",
            "A face for their numbers": question == "faces" and not faces(threat),
            "More faces than theirs": question == "faces" and faces(threat),
            "Back up your face": question == "number" and faces(shot),
            "Go over their number": question == "number",
            "A match is no return": question is None and not rules.allow_match,
            "Use the house question": isinstance(question, tennis.HouseQuestion),
        }
        assert claims[name]


def assert_true_of_a_solution(puzzle, now, shot):
    name, sentence, _ = puzzle.idea
    played, kept = plain.after(now, shot), {*now.mine} - {*shot}
    every = replies(now, shot)

    def forcing(cards):
        """The replies after which every shot that wins in time holds one of these cards."""
        answers = {r: plain.winning(plain.after(played, r), puzzle.shots - 1) for r in every}
        return [r for r in every if all(cards & {*answer} for answer in answers[r])]

    if name == "Keep an Ace for their face":
        assert any(map(faces, forcing(aces(kept))))
    elif name == "Save your face for later":
        assert any(map(faces, plain.returns(now)))
        assert not faces(shot)
        assert forcing(faces(kept))
    elif name == "Plan for your draw":
        [[card]] = named(sentence)
        assert card in {*played.theirs} - kept
        assert forcing({card})
    elif name == "Make them pay":
        least, enough = (
            ("one", "two", "three", "four").index(word) + 1
            for word in re.findall(r"(\w+) cards?", sentence)
        )
        [cheap] = named(sentence)
        assert min(map(len, every)) >= least > enough
        assert enough in map(len, replies(now, cheap))
    else:
        spent = {"Draw out their Ace": aces, "Draw out their faces": faces}[name](now.theirs)
        assert spent == {card for run in named(sentence) for card in run} != set()
        assert all(spent <= {*reply} for reply in every)


def assert_true(puzzle):
    now = plain.seen(puzzle)
    if puzzle.idea.name == "Look ahead":
        cheap, reply = named(puzzle.idea.sentence)
        assert by_hand.steady_order(cheap) == min(map(by_hand.steady_order, plain.returns(now)))
        assert {*reply} in map(set, replies(now, cheap))
        if puzzle.shots > 1:
            assert not plain.can_win(plain.after(plain.after(now, cheap), reply), puzzle.shots - 1)
    elif puzzle.shots == 1:
        assert_true_of_one_shot(puzzle, now)
    else:
        for shot in puzzle.solutions:
            assert_true_of_a_solution(puzzle, now, shot.cards)


@pytest.mark.parametrize("shots", COUNTS)
def test_each_idea_is_true_and_no_idea_rules(shots):
    for puzzle in usual(shots):
        assert_true(puzzle)
    ideas = Counter(puzzle.idea.name for puzzle in usual(shots))
    assert len(ideas) >= 5
    assert max(ideas.values()) < 0.6 * COUNTS[shots]


@pytest.mark.parametrize("rules", HOUSES, ids=repr)
def test_ideas_are_true_under_house_rules(rules):
    for puzzle in housed(rules):
        assert_true(puzzle)


@pytest.mark.parametrize("rules", HOUSES, ids=repr)
def test_each_draw_goes_to_the_player_that_it_is_shown_for(rules):
    puzzle = housed(rules)[1]
    shown = dict(to_draw(puzzle))
    for shot in puzzle.game.view(0).legal_shots():
        game = puzzle.game
        game.play(shot)
        drawn = tuple(card for card in game.hands[0] if card not in puzzle.game.hands[0])
        assert drawn == shown.get("Your draws", puzzle.draws[: len(drawn)])
    assert ("Next draws, in order" in shown) == (rules in HOUSES[-2:])


PINNED = {
    (1, 7): "1 / Ad 2d 7h 7s Qh / 7c 9d Qd Kd / 6d Kc",
    (2, 7): "2 / 5d 6c 10c Qd / 5c 10s Jc Jd / 2d / Ad 3s",
    (2, "2026-12-31"): "2 / Ah 4c 8h Kc / 5h 8s Js / 5s 7s / As Ad",
    (3, 7): "3 / Ad 4s 10c Qd / 7d 9c Ks / 3s 8c / 4h 10h 3c 4c",
    (3, 8): "3 / 4h 7h 10s Js / Ac 6d Jc / 5c 6h / 7d 9d Kh 7c",
}


def test_a_stored_seed_keeps_its_puzzle_whatever_the_order_of_hashes():
    code = f"from {__name__} import *\nfor key in PINNED: print(fingerprint(tennis.puzzle(*key)))"
    settings = {**os.environ, "PYTHONHASHSEED": "5"}
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", code], env=settings, cwd=root)
    assert {key: fingerprint(tennis.puzzle(*key)) for key in PINNED} == PINNED
    assert printed.decode().splitlines() == [*PINNED.values()]


def test_a_seed_has_one_spelling_and_is_drawn_if_none_is_given():
    assert tennis.puzzle(2, 7) == tennis.puzzle(2, "7") != tennis.puzzle(2, 8)
    fresh = tennis.puzzle()
    assert (fresh.shots, fresh) == (1, tennis.puzzle(1, fresh.seed))


def test_its_game_is_a_fresh_one_that_can_be_played_and_saved():
    puzzle = tennis.puzzle(1, 7)
    game = puzzle.game
    game.play(puzzle.solutions[0])
    assert (game.players, [*game.view(1).legal_shots()]) == (("You", "Shadow"), [])
    assert by_hand.facts(cw.loads(game.to_text())) == by_hand.facts(game)
    assert puzzle.game.moves == ()


def test_it_draws_every_card_that_matters_and_no_answer():
    puzzle = tennis.puzzle(3, 7)
    picture, game = puzzle._repr_html_(), puzzle.game
    cards = [*game.hands[0], *game.hands[1], *game.table, *puzzle.draws]
    assert sorted(re.findall('aria-label="(.+?)"', picture)) == sorted(c.name for c in cards)
    assert puzzle.idea.name not in picture


@pytest.mark.parametrize(
    ("shots", "rules"),
    [
        (1, Rules(questions=[])),
        (2, Rules(questions=[], allow_match=False)),
        (1, Rules(opening_cards=1, opening_discards=0, hand_limit=1)),
        (3, Rules(shot_draws=9)),
    ],
)
def test_rules_that_allow_none_say_so(shots, rules):
    with pytest.raises(CardError, match=r"No puzzle of \w+ shots? was found under these rules"):
        tennis.puzzle(shots, 1, rules)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"shots": 4}, "shots must be a whole number from 1 to 3"),
        ({"shots": "2"}, "shots must be a whole number"),
        ({"seed": [1]}, "A seed is a number or text"),
        ({"rules": "one_suit"}, "rules must be a tennis.Rules"),
    ],
)
def test_bad_arguments_are_named(given, message):
    with pytest.raises(CardError, match=message):
        tennis.puzzle(**given)
