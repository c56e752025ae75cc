"""Random lines that might test a rule. The engine then says which rule each one really tests."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from cardwidgets.core import seeds
from cardwidgets.core.enums import Word
from cardwidgets.fourcard.rules.cards import HAND_SIZE, written
from cardwidgets.fourcard.rules.deck import Deck
from cardwidgets.tennis.rules.cards import DECK, Card, spell_plainly
from cardwidgets.tennis.rules.hierarchy import cards_return
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES
from cardwidgets.tennis.rules.returns import legal_shots
from cardwidgets.tennis.rules.shots import known_shot

T = TypeVar("T")


class Difficulty(Word):
    """How hard generated questions are."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


# A shape is a shot's kinds of card: A for an Ace, F for a face and N for a number.
# For each rule, the shapes of a winner and a loser: easy ones, then medium, then hard.
_SHAPES = {
    "higher-number": ("N/N", "NN/NN N/N NN/N", "N/NN N/NNN NN/NNN"),
    "face-beats-numbers": ("F/N", "F/NN FN/NN F/N", "F/NNN FN/NNNN F/NN"),
    "face-with-number": ("FN/F", "FN/F FFN/FF", "FN/F FFN/FF FNN/F"),
    "higher-number-with-faces": ("FN/FN", "FN/FN FFN/FFN", "FN/FNN FFN/FFN FN/FN"),
    "more-faces": ("FF/F", "FF/FN FFF/FF", "FF/FNN FF/FNNN FFF/FFNN"),
    "ace-beats-faces": ("A/F", "A/FF A/FN", "A/FFF A/FFN AA/FFFN"),
    "ace-is-low": ("N/A", "N/A NN/A", "N/AA N/AAA"),
    "three-more-cards": ("NNNN/N NNNN/F", "NNNN/F NNNN/A", "NNNN/F NNNNN/FF NNNN/A"),
    "match": ("N/N F/F", "F/F FN/FN", "FN/FN FF/FF FFN/FFN"),
    "number": ("NN/N", "NN/N NN/NN", "NNN/N FNN/FN NNN/NN"),
    "ace-with-numbers": ("AN/F", "AN/FF AN/FN", "AN/FFF ANN/FFN"),
    "count-before-ace": ("FNNN/A", "FNNN/A FFNN/A", "FFFN/A FFNNN/AA"),
}
SHOT_RULES = tuple(_SHAPES)
_HAND_SIZES, _RALLY_LENGTHS = (3, 4, 5), (3, 4, 6)
_SERVES, _MIXED_SERVES = ("FN", "AA", "FF", "FFN", "FNN"), ("AF", "FA", "AFF", "FNA", "AAF")
_STANDARD_DECK = Deck()


class RandomLines:
    """Deals the cards for one question, all from one deck.

    One that asks for a yes or a no is dealt for the answer that `says_yes`. That is chosen first,
    since most random hands would hold a return.
    """

    def __init__(self, random: Random, difficulty: Difficulty, *, says_yes: bool) -> None:
        self._random, self._level = random, list(Difficulty).index(difficulty)
        self._says_yes = says_yes
        self._deck = seeds.shuffled(DECK, random)

    def which_wins(self, rule: str) -> str:
        """Two shots, in either order."""
        first, second = seeds.shuffled(self._pair(rule), self._random)
        return f"wins: {spell_plainly(first)} against {spell_plainly(second)}"

    def find_return(self, rule: str) -> str:
        """A hand that holds the winner, or the loser and no return."""
        # Against a lone face any face would do, so these two rules need more on the table.
        winner, loser = self._pair(rule, least=int(rule in ("ace-beats-faces", "more-faces")))
        has_return = self._says_yes or rule == "match"  # A match is a return.
        table, hand = (loser, winner) if has_return else (winner, loser)
        size = _HAND_SIZES[self._level] - self._chance(0.4)
        if rule == "three-more-cards" and not has_return:
            table += self._shot("N" * (1 + self._level))
            size = len(table) - DEFAULT_RULES.extra_cards
        # Beside an Ace that beats faces, number cards would bring in a ruling.
        for card in (c for c in self._deck if c.is_face or rule != "ace-beats-faces"):
            # Filler must not be a return by itself, or the rule would not be needed.
            if len(hand) < size and not _can_return([card] if has_return else [*hand, card], table):
                hand.append(card)
        hand = seeds.shuffled(hand, self._random)
        return f"return: {spell_plainly(table)} from {spell_plainly(hand)}"

    def find_fault(self, rule: str) -> str:
        """A rally that is sound but for one pair the wrong way round, or sound throughout."""
        winner, loser = self._pair(rule)
        sound = rule == "match" or (self._level > 0 and self._chance(0.15))
        shots = [loser, winner] if sound else [winner, loser]
        for _ in range(60):
            if len(shots) == _RALLY_LENGTHS[self._level]:
                break
            shape = self._one_of(["N", "N", "F", "A", "FN", "NN", "FF"][: 5 + self._level])
            cards = self._shot(shape, peek=True)
            at_end = self._chance(0.5)
            if len(cards) == len(shape) and (
                _returns(cards, shots[-1]) if at_end else _returns(shots[0], cards)
            ):
                shots.insert(len(shots) if at_end else 0, cards)
                self._deck = [card for card in self._deck if card not in cards]
            self._deck = [*self._deck[3:], *self._deck[:3]]
        return f"fault: {', '.join(map(spell_plainly, shots))}"

    def score_round(self, rule: str) -> str:
        """A 4 Card! round. Past easy, the other three cards are shown even when not needed."""
        deck = seeds.shuffled(_STANDARD_DECK.cards, self._random)
        plain = [card for card in deck if not card.is_wild]
        wild = next(card for card in deck if card.is_wild)
        sides = [plain[:HAND_SIZE], plain[HAND_SIZE : 2 * HAND_SIZE]]
        if rule == "wild":
            sides[0][0] = wild.declared_as(plain[-1])
        elif rule == "wild-last":
            sides[0][-1] = wild
        if sides[0][0].shape == sides[1][0].shape and not (self._level and self._chance(0.8)):
            sides = [side[:1] for side in sides]
        first, second = (written(tuple(side)) for side in seeds.shuffled(sides, self._random))
        return f"score: {first} against {second}"

    def what_next(self, rule: str) -> str:
        """A point in either game."""
        if rule in ("same-shape", "follow-up", "tie", "same-number", "wild"):
            cards = seeds.shuffled(_STANDARD_DECK.cards, self._random)
            plain = next(card for card in reversed(cards) if not card.is_wild)
            return "next: {} against {}".format(*seeds.shuffled((cards[0], plain), self._random))
        if rule == "no-ace-with-face":
            shapes = _SERVES if self._says_yes else _MIXED_SERVES
            shape = self._one_of(shapes[: 3 + self._level])
            return f"next: serve {spell_plainly(self._shot(shape))}"
        seed = seeds.below(1000, self._random)
        fixed = {
            "opening": "deal",
            "coin": "discards",
            "serve": "serve",
            "let": "let",
            "deal": "4 card deal",
            "pick": "4 card pick",
            "next-round": f"4 card game {seed}, round {self._one_of((1, 2, 3, 4))}",
            "highest-total": f"4 card game {seed}, round 5",
        }
        return f"next: {fixed.get(rule) or self._after_rally(rule)}"

    def _after_rally(self, rule: str) -> str:
        shapes = ["N", "F", "FN" if self._level else "A"][: self._one_of((1, 2, 3))]
        if rule == "conceding":
            shapes = shapes[:2]
        shots = ", ".join(spell_plainly(self._shot(shape)) for shape in shapes)
        if rule in ("game-end", "quick-game"):
            target = 5 if rule == "game-end" else 3
            # Two points is where a Quick Game and a full one part ways.
            short = self._one_of((target - 2, min(2, target - 2)))
            points = [target - 1 if self._says_yes else short]
            points.insert(len(shapes) % 2, seeds.below(target, self._random))
            return f"{shots}, pass at {points[0]}-{points[1]} with points_to_win={target}"
        twists = {
            "draw": "",
            "empty-deck": ", empty deck",
            "round-end": ", pass",
            "next-server": ", pass, new round",
            "conceding": f", pass holding {spell_plainly(self._shot('FFN'))}",
        }
        return shots + twists[rule]

    def _pair(self, rule: str, least: int = 0) -> tuple[list[Card], list[Card]]:
        shapes = self._one_of(_SHAPES[rule][max(least, self._level)].split())
        winner, loser = map(self._shot, shapes.split("/"))
        return (winner, loser) if _returns(winner, loser) else (loser, winner)

    def _shot(self, shape: str, *, peek: bool = False) -> list[Card]:
        """The first cards of these kinds. Unless it is only a `peek`, they leave the deck."""
        deck, shot = list(self._deck) if peek else self._deck, []
        for kind in shape:
            for card in deck:
                if kind == ("A" if card.is_ace else "F" if card.is_face else "N"):
                    deck.remove(card)
                    shot.append(card)
                    break
        return shot

    def _one_of(self, items: Sequence[T]) -> T:
        return items[seeds.below(len(items), self._random)]

    def _chance(self, share: float) -> bool:
        return self._random.random() < share


def _can_return(hand: Sequence[Card], table: Sequence[Card]) -> bool:
    return any(legal_shots(tuple(hand), known_shot(tuple(table)), DEFAULT_RULES))


def _returns(shot: Sequence[Card], table: Sequence[Card]) -> bool:
    return cards_return(tuple(shot), tuple(table), DEFAULT_RULES)
