"""What the coach says of certainties and exact chances, against trying every hand."""

import os
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest

from cardwidgets import tennis
from cardwidgets.tennis.rules.cards import DECK
from tests.tennis import by_hand

P = tennis.Game.from_position
POSITIONS = int(os.environ.get("CARDWIDGETS_POSITIONS", "6"))  # For each set of rules.
PAIRS = tennis.HouseQuestion("More pairs?", lambda shot: len(shot) - len({c.rank for c in shot}))
HEARTS = tennis.HouseQuestion("More hearts?", lambda shot: sum(c.suit == "hearts" for c in shot))
OTHER_RULES = [
    tennis.Rules(extra_cards=1),
    tennis.Rules(extra_cards=2, hand_limit=7, shot_draws="as-played"),
    tennis.Rules(points_to_win=40, shot_draws=0),
    tennis.Rules(questions=["ace", "extra-cards", "faces", "number"], one_suit=True),
    tennis.Rules(questions=["number", "faces", "ace"], allow_match=False),
    tennis.Rules(questions=["faces", "number", "extra-cards"], number="highest"),
    tennis.Rules(questions=["extra-cards", PAIRS, "ace", "faces", "number"]),
    tennis.Rules(questions=[HEARTS, "faces", "number"]),
]


def test_it_finds_the_only_shot_that_wins_for_certain():
    said = tennis.advise(P(("9 A 2", "5"), "J 9", 0, (4, 4)).view(0))
    assert (by_hand.kinds(said.best.cards), said.chance) == (("2", "9", "A"), 1)


def test_a_shot_that_nearly_always_wins_is_no_blunder():
    game = P(("8 A 10 5", "2 3 4"), "10", 0, (4, 4), stack="2")
    assert tennis.advise(game.view(0)).judge("play", "8 A 10 5").chance >= 0.979
    game.play("8 A 10 5")
    assert tennis.review(game, progress=False).mistakes == ()
    assert tennis.winning_chance(game.view(0)) >= 0.97


def test_advice_does_not_argue_against_itself():
    said = tennis.advise(P(("J", "2 3"), "7", 0, (4, 3)).view(0))
    # Neither of their cards is one of the 11 faces or 4 Aces in 35 × 34 of 50 × 49 hands.
    assert said.explanation == (
        "Play J♣. This may win the game: 49% of the hands that they might hold cannot return it."
    )


def test_it_does_not_concede_to_an_empty_hand():
    said = tennis.advise(P(("A", ""), "K", 0, (2, 2)).view(0))
    assert said.explanation == (
        "Play A♣. This wins the point for certain, because they have no cards to return it with."
    )
    assert not said.judge("concede").equally_good


@cache
def is_return(cards, table, rules):
    if not by_hand.is_shot(cards, rules):
        return False
    if table is None or rules in by_hand.EVERY_HOUSE_RULE:
        return by_hand.is_legal(cards, table, rules)
    result = tennis.compare(cards, table, rules).result
    return result == "first" or (result == "match" and rules.allow_match)


def shortest_returns(view, shot):
    """How many of their possible hands need so many cards to return the shot. 0 is no return."""
    return Counter(
        next((len(part) for part in by_hand.parts(hand) if is_return(part, shot, view.rules)), 0)
        for hand in combinations(view.unseen, view.opponent_cards)
    )


def positions(rules, last_point):
    """Most cards are discarded, so that every hand can be tried, unless theirs is tiny."""
    random, goal = Random(f"{rules.questions} {rules.one_suit} {last_point}"), rules.points_to_win
    own_question = any(not isinstance(each, str) for each in rules.questions)
    made = 0
    while made < POSITIONS:
        cards = random.sample(DECK, 52)
        held = random.randint(0, 3 if own_question else 5)
        table = tuple(cards[6 : 6 + random.choice((0, 1, 1, 2, 3))]) or None
        if table and not by_hand.is_shot(table, rules):
            continue
        hands = cards[: random.randint(1, 6)], cards[9 : 9 + held]
        discards = cards[16:] if held > 1 else ()
        discards = [*discards, *cards[len(hands[0]) : 6]] if discards else None
        score = goal - 1 if last_point else random.randrange(goal - 1), random.randrange(goal)
        game = P(hands, table, 0, score, discards=discards, rules=rules, seed=1)
        legal = [part for part in by_hand.parts(hands[0]) if is_return(part, table, rules)]
        if legal:
            made += 1
            yield game, legal, random
    is_return.cache_clear()


@pytest.mark.parametrize("rules", by_hand.EVERY_HOUSE_RULE + OTHER_RULES)
def test_at_the_last_point_no_shot_is_rated_below_its_chance_of_winning_outright(rules):
    for game, legal, random in positions(rules, last_point=True):
        view = game.view(0)
        said, outright = tennis.advise(view), {}
        for shot in legal:
            hands = shortest_returns(view, shot)
            outright[shot] = hands[0] / hands.total()
            judged = said.judge("play", shot)
            assert judged.chance >= outright[shot]
            assert (judged.chance == 1) == (outright[shot] == 1)
        hardest = max(legal, key=outright.get)
        assert said.chance >= outright[hardest]
        if outright[hardest] == 1:
            assert shortest_returns(view, said.best.cards).keys() == {0}
        for shot in (hardest, random.choice(legal)):
            played = game.at(0)
            played.play(shot)
            for mistake in tennis.review(played, progress=False).mistakes:
                assert mistake.better.chance > mistake.played.chance >= outright[shot]


@pytest.mark.parametrize("rules", by_hand.EVERY_HOUSE_RULE[::3] + OTHER_RULES)
def test_a_comparison_gives_exact_chances_and_costs(rules):
    for game, legal, random in positions(rules, last_point=False):
        view, shots = game.view(0), (random.choice(legal), random.choice(legal))
        both = tennis.compare_moves(view, *shots)
        for shot, side in zip(shots, (both.first, both.second), strict=True):
            hands = shortest_returns(view, shot)
            able = hands.total() - hands[0]
            assert side.returned == Fraction(able, hands.total())
            assert set(side.hand) == set(view.hand) - set(shot)
            assert bool(side.cost) == bool(able)
            size = (
                ["one", "two", "three", "four", "five"].index(side.cost.split()[0]) if able else 0
            )
            if size:
                assert hands[size + 1] == max(hands[longer] for longer in range(2, 6))
                share = min(99, round(100 * hands[size + 1] / able)) + (hands[size + 1] == able)
                assert f"({share}% of the time)" in side.cost
