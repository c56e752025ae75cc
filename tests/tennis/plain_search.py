"""A puzzle solved again the slow, plain way: every set of cards, by the rules in `by_hand`.

It is given only the cards that a learner can see, so it fails if a hidden one would matter.
"""

from functools import lru_cache
from typing import NamedTuple

from tests.tennis import by_hand

is_legal = lru_cache(maxsize=2**16)(by_hand.is_legal)


class Seen(NamedTuple):
    """`mine` is the hand of the player to move."""

    mine: tuple
    theirs: tuple
    table: tuple
    draws: tuple
    rules: object


def seen(puzzle):
    game = puzzle.game
    return Seen(*game.hands, game.table.cards, puzzle.draws, puzzle.rules)


def returns(now):
    return (part for part in by_hand.parts(now.mine) if is_legal(part, now.table, now.rules))


def after(now, shot, *, draws=True):
    kept, rules = tuple(card for card in now.mine if card not in shot), now.rules
    count = len(shot) if rules.shot_draws == "as-played" else rules.shot_draws
    count = min(count, (rules.hand_limit or 99) - len(kept)) if draws else 0
    assert count <= len(now.draws), "A hidden card is drawn."
    return Seen(now.theirs, kept + now.draws[:count], tuple(shot), now.draws[count:], rules)


def wins(now, shot, shots):
    if shots == 1:
        return not any(returns(after(now, shot, draws=False)))
    played = after(now, shot)
    return all(can_win(after(played, reply), shots - 1) for reply in returns(played))


def can_win(now, shots):
    return shots > 0 and any(wins(now, shot, shots) for shot in returns(now))


def winning(now, shots):
    return [shot for shot in returns(now) if wins(now, shot, shots)]


def disagreements(puzzle):
    """Each promise about a puzzle that does not hold."""
    now, shots = seen(puzzle), puzzle.shots
    found, legal = winning(now, shots), [*returns(now)]
    cheapest = min(map(by_hand.steady_order, legal))
    promises = {
        "the solutions": {*map(frozenset, found)} == {*map(frozenset, puzzle.solutions)},
        "few solutions": 0 < len(found) == len(puzzle.solutions) <= 2,
        "more wrong returns than right": len(legal) > 2 * len(found),
        "no quicker win": not can_win(now, shots - 1),
        "the cheapest fails": all(by_hand.steady_order(shot) != cheapest for shot in found),
        "the whole hand fails": all(len(shot) < len(now.mine) for shot in found),
        "the draws are the deck's": puzzle.game.deck[: len(puzzle.draws)] == puzzle.draws,
    }
    return [promise for promise, holds in promises.items() if not holds]
