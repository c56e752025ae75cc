"""Whether `strong` still plays well when house rules change what the cards are worth.

Each rival is a few lines that a learner might write on seeing the new rules.
"""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from cardwidgets import tennis
from cardwidgets.tennis.bots.bot import BotLike
from cardwidgets.tennis.play.positions import discards_due
from cardwidgets.tennis.rules.cards import DECK, Card

NUMBER_FIRST = tennis.Rules(questions=["number", "ace", "faces", "extra-cards"])
Order = Callable[[tennis.Shot, tennis.Rules], tuple[int, ...]]


@cache
def reach(card: Card, rules: tennis.Rules) -> int:
    """How many cards it returns, one against one. With the number first, a face returns fewest."""
    others = (other for other in DECK if other is not card)
    return sum(tennis.compare([other], [card], rules).is_return for other in others)


def _faces(cards: Iterable[Card]) -> int:
    return sum(card.is_face for card in cards)


def _number(cards: Iterable[Card]) -> int:
    return sum(card.number for card in cards)


@dataclass
class Shedder:
    """Discards its weakest cards, and plays the minimal shot that comes first in some `order`."""

    name: str
    order: Order
    dumps: bool = False  # It adds every face that it can to its shot.
    most: int = 52  # It concedes rather than spend more cards, except at the last point.

    def __call__(self, view: tennis.View) -> object:
        shot = min(view.minimal_shots(), key=lambda shot: self.order(shot, view.rules))
        last_point = view.score[1 - view.seat] == view.rules.points_to_win - 1
        if view.table and len(shot) > self.most and not last_point:
            return tennis.CONCEDE
        if self.dumps and not any(card.is_ace for card in shot):
            more = [*shot, *(card for card in view.hand if card.is_face and card not in shot.cards)]
            if not view.table or tennis.compare(view.table, more, view.rules).is_return:
                return more
        return shot

    def discard(self, view: tennis.View) -> list[Card]:
        cards = sorted(view.drawn or view.hand, key=lambda card: reach(card, view.rules))
        return cards[: discards_due(view.phase, view.drawn, view.rules)]


def lowest(shot: tennis.Shot, _rules: tennis.Rules) -> tuple[int, ...]:
    return _number(shot), -_faces(shot), len(shot)


def fewest(shot: tennis.Shot, _rules: tennis.Rules) -> tuple[int, ...]:
    return len(shot), _number(shot)


def most_faces(shot: tennis.Shot, _rules: tennis.Rules) -> tuple[int, ...]:
    return -_faces(shot), _number(shot), len(shot)


def weakest(shot: tennis.Shot, rules: tennis.Rules) -> tuple[int, ...]:
    return len(shot), sum(reach(card, rules) for card in shot)


# Each discards faces and serves them. They differ in how they return.
SHEDDERS = [
    Shedder("the lowest number", lowest),
    Shedder("the fewest cards", fewest),
    Shedder("the most faces", most_faces),
    Shedder("all its faces with each shot", lowest, dumps=True),
    Shedder("the fewest cards, and never three", fewest, most=2),
]
RIVALS: list[BotLike] = [
    "steady",
    Shedder("weakest", weakest),
    Shedder("weakest, never three", weakest, most=2),
]


def _pairs(shot: tennis.Shot) -> int:
    ranks = [card.rank for card in shot]
    return sum(ranks.count(rank) // 2 for rank in set(ranks))


PAIRS = tennis.HouseQuestion("More pairs?", _pairs)
LOWER = tennis.HouseQuestion("A lower top card?", lambda shot: -max(c.kind for c in shot))
HEARTS = tennis.HouseQuestion("More hearts?", lambda shot: sum(c.suit == "hearts" for c in shot))
MIXES = {
    "number before faces": tennis.Rules(questions=["extra-cards", "ace", "number", "faces"]),
    "only the number": tennis.Rules(questions=["number"]),
    "faces before the Ace": tennis.Rules(questions=["extra-cards", "faces", "ace", "number"]),
    "size last": tennis.Rules(questions=["ace", "faces", "number", "extra-cards"]),
    "no number": tennis.Rules(questions=["extra-cards", "ace", "faces"]),
    "no number, no match": tennis.Rules(
        questions=["extra-cards", "ace", "faces"], allow_match=False
    ),
    "number first, highest": tennis.Rules(questions=NUMBER_FIRST.questions, number="highest"),
    "one extra card": tennis.Rules(extra_cards=1),
    "one suit": tennis.Rules(one_suit=True),
    "no match": tennis.Rules(allow_match=False),
    "a shot draws nothing": tennis.Rules(shot_draws=0),
    "the loser draws nothing": tennis.Rules(loser_draws=0, loser_discards=0),
    "the loser draws six": tennis.Rules(loser_draws=6),
    "the winner draws four": tennis.Rules(winner_draws=4),
    "a let draws five": tennis.Rules(let_draws=5),
    "a hand limit of seven": tennis.Rules(hand_limit=7),
    "pairs": tennis.Rules(questions=["extra-cards", PAIRS, "ace", "faces", "number"]),
    "hearts are trumps": tennis.Rules(questions=["extra-cards", HEARTS, "ace", "faces", "number"]),
    "low cards win": tennis.Rules(questions=["extra-cards", LOWER]),
}


def share(rival: BotLike, games: int, rules: tennis.Rules) -> str:
    """What `strong` won of all the games, so one that never ended counts against it."""
    result = tennis.simulate("strong", rival, games, "other rules", rules, progress=False)
    stopped = f" ({result.unfinished} never ended)" if result.unfinished else ""
    return f"{result.wins[0] / games:.1%}{stopped}"


def main(games: int = 400) -> None:
    print(f"With the number first, {games} games against a shedder of faces that returns with:")
    for shedder in SHEDDERS:
        print(f" {shedder.name:36} {share(shedder, games, NUMBER_FIRST)}", flush=True)
    print(
        f"In {games // 8} games each against steady, the weakest cards, and those but never three:"
    )
    for name, rules in MIXES.items():
        print(
            f" {name:26}", *(f"{share(each, games // 8, rules):8}" for each in RIVALS), flush=True
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
