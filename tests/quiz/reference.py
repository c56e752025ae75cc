"""The rules worked out again from the printed sheets, on plain text, sharing no code."""

from itertools import combinations

FACES = ("J", "Q", "K")


def ranks(text):
    return [word.rstrip("cdhs") for word in text.split()]


def is_shot(cards):
    return not ("A" in cards and any(card in FACES for card in cards))


def winner(first, second, number=sum):
    """1 if the first shot wins, -1 if the second does, and 0 for a match."""

    def faces(shot):
        return sum(card in FACES for card in shot)

    def value(shot):
        return number([0, *(1 if card == "A" else int(card) for card in shot if card not in FACES)])

    if abs(len(first) - len(second)) > 2:
        return 1 if len(first) > len(second) else -1
    if "A" in first and faces(second):
        return 1
    if "A" in second and faces(first):
        return -1
    ours, theirs = (faces(first), value(first)), (faces(second), value(second))
    return (ours > theirs) - (ours < theirs)


def returns_in(table, hand, number=sum):
    """Every set of cards in the hand that returns the table, as it would be typed."""
    cards = hand.split()
    subsets = (" ".join(c) for n in range(1, len(cards) + 1) for c in combinations(cards, n))
    return {s for s in subsets if is_shot(ranks(s)) and winner(ranks(s), ranks(table), number) >= 0}


def points(first, second):
    """A 4 Card! round's score, from two sides such as `wild as x 3, square 1, x 2, blank`."""
    sides = [[card.split()[-2:] for card in side.split(",")] for side in (first, second)]
    (shape, number), (other_shape, other_number) = sides[0][0], sides[1][0]
    if shape == other_shape:
        return int(number) * (number > other_number), int(other_number) * (other_number > number)
    return tuple(int(side[-1][-1]) if side[-1][-1].isdigit() else 4 for side in sides)
