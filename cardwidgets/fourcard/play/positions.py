"""Where every card lies at one moment, and the position that each move leads to.

Positions never change. The functions here trust that the move is legal: `referee` checks that.
"""

from typing import NamedTuple

from cardwidgets.core.enums import Word
from cardwidgets.core.players import SEATS, Players
from cardwidgets.fourcard.rules.cards import HAND_SIZE, Card, Cards
from cardwidgets.fourcard.rules.house_rules import Leftovers, Rules
from cardwidgets.fourcard.rules.scoring import Points, ScoredRound, meet, settle

Hands = tuple[Cards, Cards]
Secret = int | Card | None


class Phase(Word):
    """What the game is waiting for."""

    PICK = "pick"
    DECLARE = "declare"
    ORDER = "order"
    OVER = "over"


class Position(NamedTuple):
    """The whole truth about a game at one moment, hidden cards included.

    In each phase the seats choose in secret, in either order. A choice waits in `secrets`, and
    reaches `places`, `firsts` or `rests` only once everyone has chosen.
    """

    phase: Phase
    waiting: tuple[int, ...]
    deck: Cards
    rounds: tuple[ScoredRound, ...]
    score: Points
    hands: Hands = ((), ())  # This round's cards, by place.
    rests: Hands = ((), ())  # Those still face down, in the order of a follow-up.
    places: tuple[int, ...] = ()
    firsts: Cards = ()
    secrets: tuple[Secret, Secret] = (None, None)


def new_round(
    deck: Cards,
    kept: Hands = ((), ()),
    rounds: tuple[ScoredRound, ...] = (),
    score: Points = (0, 0),
) -> Position:
    """Both hands are brought to four. If the deck is too short for that, the game is over."""
    middle = HAND_SIZE - len(kept[0])
    end = middle + HAND_SIZE - len(kept[1])
    if end > len(deck):
        return Position(Phase.OVER, (), deck, rounds, score)
    hands = kept[0] + deck[:middle], kept[1] + deck[middle:end]
    return Position(Phase.PICK, SEATS, deck[end:], rounds, score, hands, hands)


def after_choice(
    position: Position, seat: int, choice: int | Card, rules: Rules, players: Players
) -> Position:
    """After a seat's place, declaration or last card, whichever the phase asks for."""
    phase, waiting, deck, rounds, score, hands, rests, places, firsts, secrets = position
    secrets = (secrets[0], choice) if seat else (choice, secrets[1])
    if len(waiting) > 1:
        return Position(phase, (1 - seat,), *position[2:-1], secrets)
    if phase is Phase.PICK:
        places = tuple(place for place in secrets if isinstance(place, int))
        firsts = hands[0][places[0]], hands[1][places[1]]
        rests = _without(hands[0], places[0]), _without(hands[1], places[1])
    elif phase is Phase.DECLARE:
        pairs = zip(firsts, secrets, strict=True)
        firsts = tuple(c.declared_as(face) if isinstance(face, Card) else c for c, face in pairs)
    else:
        rests = _with_last(rests[0], secrets[0]), _with_last(rests[1], secrets[1])

    if wilds := tuple(each for each in SEATS if firsts[each].is_undeclared):
        return Position(Phase.DECLARE, wilds, deck, rounds, score, hands, rests, places, firsts)
    if rules.look and phase is not Phase.ORDER and meet(firsts[0], firsts[1], rules).points is None:
        return Position(Phase.ORDER, SEATS, deck, rounds, score, hands, rests, places, firsts)
    scored = settle((firsts[0], *rests[0]), (firsts[1], *rests[1]), rules, players)
    return after_round(position, scored, rests)


def after_round(position: Position, scored: ScoredRound, rests: Hands) -> Position:
    """The next deal. `rests` are the three cards that each player did not pick."""
    score = position.score[0] + scored.points[0], position.score[1] + scored.points[1]
    keeps = scored.rules.leftovers is Leftovers.KEEP and len(scored.sides[0]) == 1
    return new_round(position.deck, rests if keeps else ((), ()), (*position.rounds, scored), score)


def _without(cards: Cards, index: int) -> Cards:
    return cards[:index] + cards[index + 1 :]


def _with_last(cards: Cards, last: Secret) -> Cards:
    index = max(index for index, card in enumerate(cards) if card == last)
    return (*_without(cards, index), cards[index])
