"""What is really so about a move, for the coach's words to be checked against.

Nothing here asks the coach. Moves are made in a real game, and returns are found by trying every
hand with the rules as `by_hand` writes them.
"""

import re
from collections import Counter
from fractions import Fraction
from functools import cache, cached_property
from itertools import combinations

from tests.tennis import by_hand

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NAMES = {"Ace": "A", "Jack": "J", "Queen": "Q", "King": "K"}
SORTS = {"Ace": ["A"], "face card": ["J", "Q", "K"], "number card": by_hand.RANKS[1:10]}


def count(word):
    return 0 if word == "none" else int(word) if word.isdigit() else NUMBERS.index(word)


def shown(share):
    return f"{share * 100}%" if share in (0, 1) else f"{min(max(float(share), 0.01), 0.99):.0%}"


def of_sort(sort, cards=by_hand.DECK):
    return [card for card in cards if by_hand.ranks([card])[0] in SORTS[sort]]


class NoShot(Exception):
    """A claim about returns is false of any other move."""


class Made:
    """One move, made in a copy of the game."""

    def __init__(self, game, move):
        self.view, self.rules, self.action = game.view(game.turn), game.rules, move.action
        self.cards, self.seat = [str(card) for card in move.cards], game.turn
        self.hand = [str(card) for card in self.view.hand]
        self.kept = [card for card in self.hand if card not in self.cards]
        after = game.at(len(game.moves))
        move.make(after)
        if move.action == "concede" and after.phase == "discard":
            after.discard(after.drawn[: self.rules.loser_discards])
        self.holds, self.they_hold = (len(after.hands[s]) for s in (self.seat, 1 - self.seat))
        self.drew, self.after = self.holds - len(self.kept), after
        self.needs, self.they_need = (
            self.rules.points_to_win - game.score[s] for s in (self.seat, 1 - self.seat)
        )
        self.prize = "game" if self.needs == 1 else "point"

    @cached_property
    def replies(self):
        """The legal returns in each hand that they might hold."""
        if self.action != "play":
            raise NoShot
        is_legal = cache(lambda part: by_hand.is_legal(part, self.cards, self.rules))
        hands = combinations(map(str, self.view.unseen), self.view.opponent_cards)
        return [list(filter(is_legal, by_hand.parts(hand))) for hand in hands]

    def share(self, test):
        return Fraction(sum(bool(test(each)) for each in self.replies), len(self.replies))

    @property
    def stuck(self):
        return self.share(lambda shots: not shots)

    @property
    def one_number(self):
        return self.share(
            lambda shots: any(len(s) == 1 and of_sort("number card", s) for s in shots)
        )

    def needing(self, size):
        return self.share(lambda shots: shots and len(shots[0]) >= count(size))

    @property
    def legal(self):
        table = self.view.table and self.view.table.cards
        return by_hand.legal(self.hand, table, self.rules)


def meant(words, cards):
    """The cards that `your 8 and two 9s` names, or nothing unless all are among `cards`."""
    found = []
    for part in re.split(", | and ", words):
        how_many, name = part.split(" ", 1)
        wanted = 1 if how_many.lower() in ("your", "a", "an") else count(how_many)
        name = name.removesuffix("s")
        ranks = SORTS.get(name, [NAMES.get(name, name)])
        fitting = [card for card in cards if card == name or by_hand.ranks([card])[0] in ranks]
        if len(fitting) < wanted:
            return []
        found += fitting
    return found


def saved(words, better, worse):
    return meant(words, [card for card in worse.cards if card in better.kept])


@cache
def reach(card, rules):
    return sum(by_hand.is_legal([card], [other], rules) for other in by_hand.DECK)


@cache
def all_beat(winners, losers, rules):
    pairs = ((one, other) for one in of_sort(winners) for other in of_sort(losers))
    return all(by_hand.beats([one], [other], rules) for one, other in pairs)


def faces_matter(move):
    return all_beat("face card", "number card", move.rules)


def aces_matter(move):
    return all_beat("Ace", "face card", move.rules)


def swaps(b, w, strong, weak):
    pairs = ((s, x) for s in saved(strong, b, w) for x in saved(weak, w, b))
    return any(reach(s, b.rules) > reach(x, b.rules) for s, x in pairs)


def is_weak(b, w, words):
    return any(reach(card, b.rules) < 26 for card in saved(words, w, b))


def guards(b, words):
    found = of_sort("face card", b.hand) + (of_sort("Ace", b.hand) if "Ace" in words else [])
    return found if faces_matter(b) and ("Ace" not in words or aces_matter(b)) else None


def holding(b, own, theirs):
    return (len(b.hand), b.view.opponent_cards) == (count(own), count(theirs))


def gains(let):
    return let.drew, let.they_hold - let.view.opponent_cards


def only_numbers(b):
    return of_sort("number card", b.cards) == b.cards


def judgement(*_):
    """It states no fact about the cards."""
    return True


def is_made_of(move, words):
    said = Counter({sort: count(n) for n, sort in re.findall(rf"(\w+) ({'|'.join(SORTS)})", words)})
    return said == Counter({sort: len(of_sort(sort, move.cards)) for sort in SORTS})


def saved_exactly(words, better, worse):
    return {*words.split()} == {*worse.cards} - {*better.cards}
