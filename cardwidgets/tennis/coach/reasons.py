"""Which other move a move is explained against, and what is said when there is none.

A good move is set beside the one that a learner would be tempted by. It gets only what speaks for
it, and a poor move only what speaks against it.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardwidgets.tennis.coach.contrasts import contrast
from cardwidgets.tennis.coach.evaluation import Evaluator, RatedMove, alike, leads
from cardwidgets.tennis.coach.wording import Words, sorts_of
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import ACE, FACE


class Case(NamedTuple):
    """The case for a good move: the `rival` that it is set against, if any, and the difference.

    A hint's idea, its move, its reason and its "Why?" are all read from one of these.
    """

    move: RatedMove
    rival: RatedMove | None
    words: Words

    @property
    def idea(self) -> str:
        """What sort of move it is and what it is for, without naming its cards."""
        plans = {
            Action.PLAY: f"Look for a shot of {sorts_of(self.move.cards)}.",
            Action.DISCARD: f"Discard {sorts_of(self.move.cards)}.",
            Action.LET: "Think about calling a let.",
            Action.CONCEDE: "Think about conceding the point." if self.rival else "",
        }
        return f"{plans[self.move.action]} {self.words.aim}".strip()


def case_for(
    evaluator: Evaluator,
    moves: Sequence[RatedMove],
    move: RatedMove,
    rival: RatedMove | None = None,
) -> Case:
    """What speaks for one of the best `moves`, against a given `rival` or the most telling one."""
    rival = rival or _yardstick(moves, move)
    if rival or move.wins:
        return Case(move, rival, contrast(evaluator, move, rival or move))
    said = "It is close: this is about as good as any other move."
    if all(move.same_as(other) for other in moves):
        said = _only_move(evaluator, move)
    return Case(move, None, Words(said, said, said))


def temptations(moves: Sequence[RatedMove], move: RatedMove) -> list[RatedMove]:
    """What a learner might well do in place of `move`, the likeliest first."""
    if move.action is Action.DISCARD:
        found = [min(moves, key=_plainness)]  # The lowest cards, where an Ace looks low.
    else:
        shots = sorted((each for each in moves if each.action is Action.PLAY), key=_plainness)
        found = shots[:1] + [each for each in shots if each.kinds in ((FACE,), (ACE,))]
        if move.kinds in ((FACE,), (ACE,)):  # A number or two would seem to save it.
            short = (each for each in shots if len(each.kinds) <= 2)
            found += [each for each in short if not {ACE, FACE} & set(each.kinds)][:1]
    return [each for each in found if not each.same_as(move)]


def _plainness(move: RatedMove) -> tuple[int, int]:
    """The fewest and lowest cards come first. Nobody takes an Ace for a plain card to play."""
    ace = FACE + 1 if move.action is Action.PLAY else ACE
    return len(move.kinds), sum(ace if kind == ACE else kind for kind in move.kinds)


def next_choice(moves: Sequence[RatedMove], move: RatedMove) -> RatedMove | None:
    """Where nothing is tempting, the move that shows best what `move` achieves."""
    others = [each for each in moves if not leads(each, move) and not each.same_as(move)]
    lean = [each for each in others if not Counter(each.kinds) > Counter(move.kinds)]
    if len(move.kinds) == 1 and move.action is Action.PLAY:
        singles = [each for each in lean if len(each.kinds) == 1]
        if singles:
            return max(singles, key=lambda each: each.kinds)
    near = [each for each in lean if len(each.kinds) <= len(move.kinds)]
    near.sort(key=lambda each: each.action is not move.action)
    return next(iter(near or lean or others), None)


def _yardstick(moves: Sequence[RatedMove], move: RatedMove) -> RatedMove | None:
    """What a good move is explained against: a temptation that is clearly worse, if any."""
    behind = [each for each in temptations(moves, move) if not leads(each, move)]
    clearly = [each for each in behind if not alike(each, move)]
    return next(iter(clearly or behind), None) or next_choice(moves, move)


def caveat(view: View) -> str:
    """What follows the advice where a house question left shots untried."""
    return (
        "" if view.lists_every_shot else " The coach could not try every shot in so large a hand."
    )


def _only_move(evaluator: Evaluator, move: RatedMove) -> str:
    if move.action is not Action.DISCARD and not evaluator.view.lists_every_shot:
        return "No other move was found, but your hand is too large to try every shot."
    if move.action is Action.CONCEDE:
        lack = (
            "Nothing in your hand returns this shot" if evaluator.view.table else "You hold no card"
        )
        return f"{lack}, so you have to concede."
    if move.action is Action.DISCARD:
        return "The coach sees no difference between the cards that you may discard."
    return "Any other shot would spend the same kind of card, or more cards."
