"""A small network that says how a move will turn out. Only tuning uses it, and it sees both hands.

A critic that saw only the view would be misled: which move a player makes says something about the
other hand, so the same move looks better where it was chosen than where it was not.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cardwidgets.tennis import Action, Game, View
from cardwidgets.tennis.bots.steady import cheapest_shot
from cardwidgets.tennis.coach.evaluation import Evaluator, RatedMove
from cardwidgets.tennis.coach.factors import Factors, hand_worth
from cardwidgets.tennis.rules.cards import Cards
from cardwidgets.tennis.rules.returns import kinds_of, split
from cardwidgets.tennis.rules.shots import known_shot

Array = NDArray[np.float32]
_LAYERS, _BATCH = (64, 32, 1), 512


def sight(game: Game, evaluator: Evaluator, move: RatedMove) -> list[float]:
    """What the critic is told: the move, their cheapest reply to it, and the cheapest to that."""
    view, cards = evaluator.view, move.cards
    own, theirs = _without(view.hand, cards), game.hands[1 - view.seat]
    shot = cards if move.action is Action.PLAY else ()
    reply = _cheapest_return(view, theirs, shot)
    answer = _cheapest_return(view, own, reply)
    unseen, next_round = evaluator.unseen, move.action in (Action.CONCEDE, Action.DISCARD)
    return [
        *(move.action is action for action in Action),
        *(points == score for score in view.score for points in range(5)),
        (view.server == view.seat) != next_round,
        *_cards(own),
        *_cards(_without(theirs, reply)),
        *(term for each in (shot, reply, answer) for term in _shot(each)),
        *padded(move.factors),
        *evaluator.situation,
        10 * unseen.aces / max(1, unseen.total),
        view.deck_cards / 20,
    ]


def padded(factors: tuple[float, ...]) -> tuple[float, ...]:
    return factors + (0,) * (len(Factors._fields) - len(factors))


def _without(hand: Cards, cards: Cards) -> Cards:
    return tuple(card for card in hand if card not in cards)


def _cheapest_return(view: View, hand: Cards, shot: Cards) -> Cards:
    found = cheapest_shot(replace(view, hand=hand, table=known_shot(shot))) if shot else None
    return found.cards if found else ()


def _cards(hand: Cards) -> tuple[float, ...]:
    aces, faces, plain = split(kinds_of(hand))
    highest = (kind / 8 for kind in (*plain, 0, 0, 0)[:3])
    counts = aces > 0, aces / 2, faces > 0, faces > 1, faces / 3, hand_worth(len(hand)) / 3
    return *counts, *highest, sum(plain) / 25, *(len(hand) > size for size in (1, 3, 5))


def _shot(cards: Cards) -> tuple[float, ...]:
    aces, faces, plain = split(kinds_of(cards))
    return aces, faces, sum(plain) / 10, len(cards) / 3, *(len(cards) > size for size in range(3))


class Critic:
    """Two hidden layers, trained by Adam."""

    def __init__(self, inputs: int, random: np.random.Generator) -> None:
        self._random, self._steps = random, 0
        self._parts: list[Array] = []
        for before, after in pairwise((inputs, *_LAYERS)):
            spread = random.standard_normal((before, after), np.float32) / before**0.5
            self._parts += [spread, np.zeros(after, np.float32)]
        self._means = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]

    def outcomes(self, sights: Array) -> Array:
        return self._layers(sights)[-1][:, 0]

    def learn(self, sights: Array, outcomes: Array, rate: float) -> None:
        """One pass, in a random order."""
        order = self._random.permutation(len(sights))
        for batch in np.array_split(order, -(-len(order) // _BATCH)):
            *inputs, said = self._layers(sights[batch])
            error = (said - outcomes[batch, None]) / len(batch)
            slopes: list[Array] = []
            for layer, weights in zip(inputs[::-1], self._parts[-2::-2], strict=True):
                slopes = [layer.T @ error, error.sum(axis=0), *slopes]
                error = error @ weights.T * (layer > 0)
            self._step(slopes, rate)

    def _layers(self, sights: Array) -> list[Array]:
        layers = [sights]
        for weights, bias in zip(self._parts[:-2:2], self._parts[1:-2:2], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + bias, 0))
        return [*layers, 1 / (1 + np.exp(-(layers[-1] @ self._parts[-2] + self._parts[-1])))]

    def _step(self, slopes: list[Array], rate: float) -> None:
        self._steps += 1
        every = zip(self._parts, slopes, self._means, self._squares, strict=True)
        for part, slope, mean, square in every:
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope**2 - square)
            part -= rate * mean / (np.sqrt(square / (1 - 0.998**self._steps)) + 1e-8)
