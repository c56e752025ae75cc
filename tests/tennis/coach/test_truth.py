"""What the coach says, in random positions under random rules, is checked against the engine."""

import os
import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from cardwidgets import tennis
from cardwidgets.pictures.tennis_coach import moves_table
from cardwidgets.scenes.tennis import coaching
from cardwidgets.tennis.coach.comparing import best_beside_rival
from tests.tennis import by_hand
from tests.tennis.coach.claims import BLAME, IDEAS, LETS, PRAISE, PRICES, check
from tests.tennis.coach.facts import NUMBERS, Made, of_sort, shown

POSITIONS = int(os.environ.get("CARDWIDGETS_POSITIONS", "20"))
NUMBER_FIRST = tennis.Rules(questions=["number", "ace", "faces", "extra-cards"])
NO_NUMBER = tennis.Rules(questions=["extra-cards", "ace", "faces"])
MIXES = [
    *[tennis.Rules()] * 4,
    NUMBER_FIRST,
    NO_NUMBER,
    *(by_hand.random_rules(Random(seed), (0, 1, 0, 2)[seed % 4]) for seed in range(24)),
]
every_mix = pytest.mark.parametrize("mix", range(len(MIXES)))


def a_game(random, rules):
    """So few cards are unseen that every hand can be tried. Some start at a discard."""
    cards = random.sample(by_hand.DECK, 52)
    table = cards[: random.choice((0, 0, 1, 1, 1, 2, 3))]
    while table and not by_hand.is_shot(table, rules):
        table.pop()
    own, theirs = (
        min(random.choice(n), rules.hand_limit or 9) for n in (range(9), (0, 1, 2, 2, 3, 4, 5, 7))
    )
    hands = cards[3 : 3 + own], cards[11 : 11 + theirs]
    unseen = cards[11 : 11 + max(9, theirs + 1)]
    seen = [card for card in cards if card not in (*table, *hands[0], *unseen)]
    score = tuple(random.randrange(rules.points_to_win) for _ in hands)
    game = tennis.Game.from_position(
        hands, table or None, 0, score, seed=random.random(), discards=seen, rules=rules
    )
    if table and random.random() < 0.2 and score[1] + 1 < rules.points_to_win:
        discarding = game.at(0)
        discarding.concede()
        return discarding if discarding.phase == "discard" else game
    return game


def games(mix):
    random = Random(mix)
    return [a_game(random, MIXES[mix]) for _ in range(POSITIONS)]


def check_comparison(game, both):
    made = [Made(game, side.move) for side in (both.first, both.second)]
    for side, real in zip((both.first, both.second), made, strict=True):
        assert {*map(str, side.hand)} == {*real.kept}
        assert side.draws == real.drew
        assert side.returned is None or side.returned == 1 - real.stuck
        if side.cost:
            assert side.cost in likeliest_costs(real)
    table = {row[0]: row[1:] for row in moves_table(both)}
    assert not any("%" in cell for cell in table["Move"] + table["Your hand after it"])
    assert len(table) <= 4
    orders = {"first": [made], "second": [made[::-1]], "match": [made, made[::-1]]}
    check(both.reason, PRAISE | LETS, orders[both.result])


def likeliest_costs(move):
    def cost(shots):
        if len(shots[0]) > 1:
            return len(shots[0])
        lone = [shot[0] for shot in shots if len(shot) == 1]
        return "one number card" if of_sort("number card", lone) else "one face card or Ace"

    costs = Counter(cost(shots) for shots in move.replies if shots)
    words = {size: f"{word} cards" for size, word in enumerate(NUMBERS)}
    most = max(costs.values())
    share = shown(Fraction(most, costs.total()))
    return [f"{words.get(c, c)} ({share} of the time)" for c, n in costs.items() if n == most]


@every_mix
def test_a_hints_idea_move_and_reason_are_true_of_one_move(mix):
    for game in games(mix):
        advice = tennis.advise(game.view(0))
        both = best_beside_rival(advice)
        pair = Made(game, advice.best), both and Made(game, both.second.move)
        check(advice.idea, IDEAS | PRAISE, [pair])
        check(advice.best.reason, PRAISE | LETS, [pair])
        said = coaching.move_note(advice)["words"]
        assert re.match(rf"{advice.best}[. ]", said, re.I)
        assert re.findall(r"\d+%", said) == re.findall(r"\d+%", advice.best.reason)
        assert advice.best.reason in said
        if both:
            assert both.first.move == advice.best
            assert both.reason == advice.best.reason or both.reason.startswith("Both win")
            check_comparison(game, both)


@every_mix
def test_every_options_reason_and_any_comparison_is_true(mix):
    random = Random(mix)
    for game in games(mix):
        options = tennis.advise(game.view(0)).options
        made = [Made(game, option) for option in options]
        for place, option in enumerate(options):
            if option.equally_good:
                pairs = [(made[place], other) for other in made if other is not made[place]]
                check(option.reason, PRAISE | LETS, pairs or [(made[place], None)])
            else:
                check(option.reason, BLAME | LETS, [(b, made[place]) for b in made[:place]])
        two = random.choice(options), random.choice(options)
        check_comparison(game, tennis.compare_moves(game.view(0), *two))


def test_with_hoarded_hands_the_reasons_for_attacking_are_true():
    game = tennis.Game.from_position((by_hand.DECK[:16], by_hand.DECK[16:36]), None, 0, seed=1)
    advice = tennis.advise(game.view(0))
    better, worse = advice.better_than("play", "2♣"), advice.judge("play", "2♣")
    pair = Made(game, better), Made(game, worse)
    for reason, claims in ((better.reason, PRAISE), (worse.reason, BLAME)):
        assert "so many cards in play" in reason
        check(reason, claims, [pair])


@every_mix
def test_a_review_tells_what_each_mistake_really_cost(mix):
    random, mistakes = Random(mix), 0
    for game in games(mix):
        before = game.at(len(game.moves))
        next(by_hand.play_at_random(game, random, 1))
        review = tennis.review(game, progress=False)
        steps = range(len(game.moves) + 1)
        scores = coaching.review_scene(review, (0, 1))["scores"]
        assert scores == [game.at(step).score for step in steps]
        for mistake in review.mistakes:
            if mistake.step == len(game.moves):
                pair = Made(before, mistake.better), Made(before, mistake.played)
                check(mistake.price, PRICES, [pair])
                check(mistake.better.reason, PRAISE | LETS, [pair])
                mistakes += 1
    assert mistakes


def test_the_checks_do_catch_a_false_reason():
    game = tennis.Game.from_position(("J♣ 9♣ 3♣", "2♦"), None, 0, rules=NUMBER_FIRST)
    advice = tennis.advise(game.view(0))
    pair = Made(game, advice.judge("play", "3")), Made(game, advice.judge("play", "J"))
    for false in (
        "Any card will do for a serve, so save your Jack for a shot that is hard to return.",
        "This keeps your Jack, which can return more single cards than a 3 can.",
        "Your chance of winning the game is then 40%.",
    ):
        with pytest.raises(AssertionError):
            check(false, PRAISE, [pair])


def test_an_idea_tells_of_every_card_in_its_move():
    game = tennis.play_out(tennis.Game(2, rules=tennis.Rules(3)), "strong", "steady").at(63)
    advice = tennis.advise(game.view(game.turn))
    assert str(advice.best) == "play Q♥ 2♥"
    assert advice.idea.startswith("Look for a shot of one face card and one number card.")


def test_with_the_number_first_the_jack_is_the_card_to_lose():
    game = tennis.Game.from_position(("J♣ 9♣ 3♣", "2♦ 4♦ 5♦"), None, 0, rules=NUMBER_FIRST)
    both = tennis.compare_moves(game.view(0), "J", "3")
    assert both.first.move.chance > both.second.move.chance
    assert both.reason == "This keeps your 3, which can return more single cards than a Jack can."
    opening = tennis.Game(1, stack="K♣ 2♦ A♠ 3♥ 10♠ Q♦ 9♣", rules=NUMBER_FIRST)
    assert {str(card) for card in tennis.advise(opening.view(0)).best.cards} == {"K♣", "Q♦"}


def test_with_no_number_asked_a_9_is_no_better_than_a_3():
    game = tennis.Game.from_position(("9♣ 3♣ 5♣", "2♦ 4♦ 5♦"), None, 0, rules=NO_NUMBER)
    assert tennis.compare_moves(game.view(0), "3", "9").headline == "They are equally good."


def test_a_house_question_can_tell_a_king_from_a_jack():
    rules = tennis.Rules(questions=["extra-cards", "ace", "faces", by_hand.INVENTED[1], "number"])
    game = tennis.Game(1, stack="K♣ J♦ Q♠ K♥ J♠ Q♦ K♠", rules=rules)
    assert by_hand.ranks(tennis.advise(game.view(0)).best.cards) == ["J", "J"]


def test_no_forecast_is_shown():
    game = tennis.Game.from_position(("K♣ 9♣ 8♣ A♣", "2♦ 3♦ 4♦ 5♦ 6♦"), "7♠")
    advice = tennis.advise(game.view(0))
    assert 0 < advice.chance < 1
    for text in (repr(advice), repr(advice.options), advice._repr_html_()):
        assert "chance" not in text.lower()
    second_try = coaching.judgement_note(advice, tennis.Action.CONCEDE, ())
    assert "%" not in repr(advice) + second_try["words"]
