from itertools import combinations, product
from random import Random

import pytest

from cardwidgets import tennis
from cardwidgets.tennis.coach.contrasts import contrast
from cardwidgets.tennis.coach.evaluation import Evaluator, best_of
from cardwidgets.tennis.coach.factors import Factors
from cardwidgets.tennis.coach.replies import Replies
from cardwidgets.tennis.rules.cards import DECK
from cardwidgets.tennis.rules.hierarchy import figures

VIEW = tennis.Game.from_position(("A♠ K♥ 9♥ 8♣ 3♣", "4 5 6"), "2♥", 0).view(0)


def told(*shots, **weights):
    """What is said of the first shot beside the second, if nothing else has any weight."""
    evaluator = Evaluator(VIEW)
    evaluator.weights = Factors(**dict.fromkeys(Factors._fields, 0) | weights)
    better, worse = (evaluator.weigh(tennis.Action.PLAY, tennis.Shot(s).cards) for s in shots)
    assert better.merit > worse.merit
    return contrast(evaluator, better, worse)


@pytest.mark.parametrize(
    ("weights", "said"),
    [
        ({"first_ace": 1}, "This keeps your Ace for their next face card"),
        ({"own_cards": 1}, "leaves you five cards instead of four"),
        ({"first_ace": 1, "own_cards": 0.5}, "your Ace"),
        ({"first_ace": 0.5, "own_cards": 1}, "five cards instead of four"),
    ],
)
def test_a_reason_names_what_weighed_most(weights, said):
    assert said in told("K♥", "A♠ 3♣", **weights).praise


def test_a_reason_tells_one_side_only():
    words = told("K♥", "A♠ 3♣", first_ace=1, faces=0.7)
    assert "King" not in words.praise
    assert words.blame == "This spends your Ace, which you could keep to beat a face card."


def test_a_hard_shot_is_praised_only_if_the_weights_reward_it():
    # Three of the 32 unseen number cards: 32 × 31 × 30 of 46 × 45 × 44 hands.
    assert "at once against 33% of the hands" in told("K♥", "3♣", takes_the_point=9).praise
    assert "shot is weaker than K♥" in told("3♣", "K♥", takes_the_point=-9).praise


def test_a_higher_number_is_praised_for_what_it_draws_out():
    # 7 unseen numbers return the 9, and 10 the 8: 39 × 38 × 37 and 36 × 35 × 34 hands lack them.
    said = told("9♥", "8♣", costs_a_face=1).praise
    assert "40% of the hands that they might hold can return this with one number card" in said
    assert "instead of 53%" in said


@pytest.mark.parametrize("seed", range(3))
def test_hurrying_never_changes_the_best_move(seed):
    game = tennis.play_out(tennis.Game(seed, rules=tennis.Rules(3)))
    for step, move in enumerate(game.moves):
        evaluator = Evaluator(game.at(step).view(move.seat))
        assert best_of(evaluator.sensible(hurried=True)) == best_of(evaluator.sensible())


def any_position(random, table):
    """Hands of any size, at any score of a short or a long game."""
    cards, goal = random.sample(DECK, 52), random.choice((1, 3, 5, 99))
    own, theirs = random.choice((2, 3, 5, 9, 25)), random.choice((0, 1, 5, 9, 24))
    hands, score = (cards[:own], cards[25 : 25 + theirs]), random.choices(range(goal), k=2)
    shot = cards[51:] if table else None
    return tennis.Game.from_position(hands, shot, 0, score, seed=1, rules=tennis.Rules(goal))


def test_hurrying_changes_nothing_in_lopsided_positions():
    random = Random(1)
    for number in range(150):
        evaluator = Evaluator(any_position(random, table=number % 3).view(0))
        assert best_of(evaluator.sensible(hurried=True)) == best_of(evaluator.sensible())


def test_in_any_situation_a_lower_number_is_the_better_discard():
    random, compared = Random(2), 0
    for _ in range(300):
        game = any_position(random, table=True)
        game.concede()
        if game.phase == "discard":
            view = game.view(0)
            numbers = sorted((c for c in view.drawn if c.rank.isdigit()), key=lambda c: c.kind)
            for low, high in combinations(numbers, 2):
                both = tennis.compare_moves(view, [low], [high])
                assert both.first.move.chance >= both.second.move.chance
                compared += low.rank != high.rank
    assert compared > 100


@pytest.mark.parametrize("score", list(product(range(5), repeat=2)))
def test_at_every_score_more_merit_is_a_better_chance(score):
    game = tennis.Game.from_position(("K 9 4", "4 5 6"), "2", 0, score)
    evaluator = Evaluator(game.view(0))
    assert evaluator.chance(-1) < evaluator.chance(0) < evaluator.chance(1)


@pytest.mark.parametrize(
    ("shot", "highest", "hands"),
    # Of the ten pairs from 3 6 8 10 K, those with a lone number that returns, but none so low.
    [("7", 8, 3), ("7", 5, 7), ("7", 10, 0), ("2", 3, 6), ("4 5", 0, 4), ("Q", 0, 0)],
)
def test_the_chance_that_only_a_higher_number_comes_back(shot, highest, hands):
    rules = tennis.Rules()
    replies = Replies(tennis.Shot("3♦ 6♦ 8♦ 10♦ K♦").cards, 2, rules, 3)
    found = replies.only_above(figures(tennis.Shot(shot), rules), highest)
    assert found == pytest.approx(hands / 10)


def test_a_hand_of_one_card_is_not_written_off():
    """Played out 2,500 times by the bot against itself, conceding here won 74%."""
    game = tennis.Game.from_position(("6♦ K♣ 4♠", "2"), "K♥ 9♠", 0, (3, 3))
    assert tennis.advise(game.view(0)).judge("concede").chance == pytest.approx(0.74, abs=0.1)


def test_at_the_deal_the_chances_are_even_on_average():
    games = [tennis.Game(seed) for seed in range(60)]
    for seat in (0, 1):
        mean = sum(tennis.winning_chance(game.view(seat)) for game in games) / len(games)
        assert mean == pytest.approx(0.5, abs=0.06)
