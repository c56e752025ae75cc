"""`puzzle`: deal positions until a search proves that one of them is a good puzzle."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from cardwidgets.core import seeds
from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.words import counted
from cardwidgets.tennis.bots.steady import cheapest_shot
from cardwidgets.tennis.play.positions import RETURN, Position
from cardwidgets.tennis.play.views import view_of
from cardwidgets.tennis.puzzles.draws import reach
from cardwidgets.tennis.puzzles.ideas import Idea, Proof, idea_in, plain_idea
from cardwidgets.tennis.puzzles.puzzle import Puzzle
from cardwidgets.tennis.puzzles.search import OutOfWork, Search
from cardwidgets.tennis.rules.cards import DECK, Cards, in_deck_order
from cardwidgets.tennis.rules.house_rules import Rules, check_rules, own_questions
from cardwidgets.tennis.rules.returns import kinds_of
from cardwidgets.tennis.rules.shots import Shot

MOST_SHOTS, MOST_SOLUTIONS = 3, 2
# A change to anything below gives every stored seed another puzzle.
_WORK = 1_600_000
_WORK_FOR_AN_IDEA = _WORK // 4  # After this much, any puzzle that has been found will do.
_DEALING, _PRICING = 60, 80
# By the number of shots: the sizes of your hand and Shadow's, and how many puzzles to choose from.
_HANDS = {1: ((4, 3), (4, 4), (5, 4)), 2: ((4, 3), (4, 4)), 3: ((4, 3),)}
_CHOICES = {1: 4, 2: 2, 3: 1}
_TABLES = 12
# Larger hands would not fit on a screen. Under a house question every set of cards is tried.
_MOST_HELD, _MOST_HELD_AND_TRIED = 12, 8


def puzzle(shots: int = 1, seed: seeds.Seed | None = None, rules: Rules | None = None) -> Puzzle:
    """A puzzle: win the round within so many shots, with all the cards that matter face up.

    A full search proves the win, and that none is quicker. One or two first shots solve it, and
    neither the cheapest return nor the whole hand does. If the rules seem to allow no puzzle, a
    `CardError` says so.

    Args:
        shots: 1, 2 or 3.
        seed: A number or text, such as a date. The same seed gives the same puzzle everywhere.
        rules: The house rules.
    """
    shots, rules = whole_number("shots", shots, 1, MOST_SHOTS), check_rules(rules)
    chosen = seeds.check_seed(seed)
    proof, idea = _chosen(shots, chosen, rules)
    start = proof.start
    drawn, _, seats = reach((len(start.hands[0]), len(start.hands[1])), shots, rules)
    solutions = tuple(proof.solutions)
    return Puzzle(shots, chosen, rules, start.deck[:drawn], solutions, idea, start, seats)


def _chosen(shots: int, seed: int | str, rules: Rules) -> tuple[Proof, Idea]:
    """Each seed has its own favourites among the ideas, so that the common ones do not rule."""
    search, sizes = Search(rules, _WORK), _sizes(shots, rules)
    named: list[tuple[Proof, Idea]] = []
    plain: list[tuple[Proof, Idea]] = []
    with suppress(OutOfWork):
        for deal in _deals(sizes, seeds.generator(seed, "puzzle", shots)):
            search.spend(_DEALING)
            if proof := _proven(search, deal, shots):
                idea = idea_in(proof)
                (named if idea else plain).append((proof, idea or plain_idea(proof)))
            is_late = search.work < _WORK - _WORK_FOR_AN_IDEA
            if len(named) == _CHOICES[shots] or (is_late and (named or plain)):
                break
    if not (named or plain):
        raise _none_found(shots, "Try another number of shots, another seed or other rules.")
    return min(named or plain, key=lambda found: seeds.derived_seed(seed, "idea", found[1].name))


def _sizes(shots: int, rules: Rules) -> list[tuple[int, int]]:
    limit = rules.hand_limit or len(DECK)
    most = _MOST_HELD_AND_TRIED if own_questions(rules) else _MOST_HELD
    sizes = [(min(yours, limit), min(theirs, limit)) for yours, theirs in _HANDS[shots]]
    if fitting := [each for each in sizes if reach(each, shots, rules).held <= most]:
        return fitting
    raise _none_found(shots, f"A hand could grow past {most} cards. Try fewer shots or draws.")


def _none_found(shots: int, advice: str) -> CardError:
    return CardError(f"No puzzle of {counted(shots, 'shot')} was found under these rules. {advice}")


def _deals(sizes: list[tuple[int, int]], random: Random) -> Iterator[Position]:
    """Hands and a deck, with nothing on the table yet."""
    while True:
        yours, theirs = sizes[seeds.below(len(sizes), random)]
        deck, dealt = tuple(seeds.shuffled(DECK, random)), yours + theirs
        hands = in_deck_order(deck[:yours]), in_deck_order(deck[yours:dealt])
        yield Position(RETURN, 0, hands, deck[dealt:], None, (), 1)


def _proven(search: Search, deal: Position, shots: int) -> Proof | None:
    """What a shot leads to does not depend on the one that it returns, so that is chosen last."""
    hand = deal.hands[0]
    every = search.every_shot(hand)
    if any(search.wins(deal, shot, fewer) for fewer in range(1, shots) for shot in every[::-1]):
        return None
    winning = [shot for shot in every if search.wins(deal, shot, shots)]
    for table in _tables(search, deal.deck) if winning else ():
        solutions = [*search.returning(winning, table)]
        if not 0 < len(solutions) <= MOST_SOLUTIONS or len(solutions[-1]) == len(hand):
            continue
        deck = tuple(card for card in deal.deck if card not in table.cards)
        start = deal._replace(table=table, deck=deck)
        if len(search.every_return(start)) <= 2 * len(solutions):  # A guess would do.
            continue
        search.spend(_PRICING)
        cheapest = cheapest_shot(view_of(start, 0, search.rules))
        assert cheapest is not None
        if all(kinds_of(shot.cards) != kinds_of(cheapest.cards) for shot in solutions):
            return Proof(search, start, shots, solutions, Shot(in_deck_order(cheapest)))
    return None


def _tables(search: Search, deck: Cards) -> Iterator[Shot]:
    """Shots of one or two cards from the bottom of the deck, where no draw reaches."""
    for place in range(_TABLES):
        last = len(deck) - 2 * place
        yield search.every_shot(deck[last - 2 + place % 2 : last])[-1]
