"""Two moves side by side: what each leaves, what a return would take, and which is better."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.trials import percent
from cardwidgets.core.words import capitalised, counted, spelled
from cardwidgets.tennis.coach import reasons
from cardwidgets.tennis.coach.advice import Advice, Option, advise, doing
from cardwidgets.tennis.coach.contrasts import contrast
from cardwidgets.tennis.coach.evaluation import Evaluator, RatedMove, alike, leads
from cardwidgets.tennis.play.moves import Action, Move
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import Cards, CardsLike, in_deck_order, spell
from cardwidgets.tennis.rules.hierarchy import Figures, Result

MoveLike: TypeAlias = CardsLike | Option | Move
_IN_WORDS = re.compile(r"\s*(?:call\s+a\s+)?(play|discard|let|concede)\b\s*(.*)", re.I | re.S)


@dataclass(frozen=True)
class Prospect:
    """What one move leads to, as far as its player can know.

    Attributes:
        move: The move, as the coach rates it.
        hand: The cards that it keeps.
        draws: How many new cards join them, after any discard.
        returned: The exact chance that a hand drawn evenly from the unseen cards holds a return.
            `None` if the move is no shot, or if a house question leaves too many hands to try.
        cost: In words, the likeliest least that a return would take, with its share of the hands
            that can return it. Empty where `returned` is `None` or 0.
    """

    move: Option
    hand: Cards
    draws: int
    returned: Fraction | None
    cost: str


@dataclass(frozen=True, repr=False)
class MoveComparison:
    """The result of `compare_moves`.

    Attributes:
        first: The first move's `Prospect`.
        second: The second's.
        result: Which is better: `"first"`, `"second"`, or `"match"` if it is too close to call.
        headline: That, in words.
        reason: The difference that matters most.
    """

    first: Prospect
    second: Prospect
    result: Result
    headline: str
    reason: str

    @property
    def explanation(self) -> str:
        """Which move is better, and why."""
        return f"{self.headline} {self.reason}"

    def __repr__(self) -> str:
        return f"<MoveComparison: {self.headline}>"

    _repr_html_ = drawn_by("tennis_coach.moves_picture")


def compare_moves(view: View, first: MoveLike, second: MoveLike) -> MoveComparison:
    """Set two legal moves side by side, from nothing but what the player to move can see.

    Args:
        view: The view of the player whose turn it is.
        first: Cards such as `"K 9"`, to play or to discard as the turn asks. Or `"concede"`,
            `"let"`, an `Option` from `advise`, or one of a game's `moves`.
        second: The same, for the other move.
    """
    advice = advise(view)
    return _compare(advice, _weighed(advice, first), _weighed(advice, second))


def best_beside_rival(advice: Advice) -> MoveComparison | None:
    """The best move beside the one that it was explained against, if there is another move."""
    best, rival, words = advice._case
    return rival and _compare(advice, best, rival, words.praise)


def price_of(advice: Advice, played: Option) -> str:
    """What a poor move cost beside the best, in points, cards and exact chances of a return."""
    poor, best = _prospect(advice, _weighed(advice, played)), _prospect(advice, advice._best)
    costs = []
    if played.action is Action.CONCEDE:
        costs.append(f"It gave away the {'game' if advice._evaluator.needs[1] == 1 else 'point'}.")
        if best.returned is not None and best.returned < 1:
            chance, shot = percent(float(best.returned)), spell(best.move.cards)
            costs.append(f"The other player's chance of returning {shot} would have been {chance}.")
        return " ".join(costs)
    held, could_hold = (len(side.hand) + side.draws for side in (poor, best))
    if played.action is Action.LET:
        theirs = advice._evaluator.draws_for(Action.LET)[1]
        return f"It gave the other player {counted(theirs, 'new card')}."
    if held < could_hold:
        costs.append(f"It left {counted(held, 'card')} in hand instead of {spelled(could_hold)}.")
    if poor.returned is not None and best.returned is not None and poor.returned > best.returned:
        easy, hard = percent(float(poor.returned)), percent(float(best.returned))
        if easy != hard:
            costs.append(f"The other player's chance of a return was {easy} instead of {hard}.")
    return " ".join(costs) or _cards_swapped(played.cards, best.move.cards)


def _cards_swapped(played: Cards, better: Cards) -> str:
    spent = spell(card for card in played if card not in better)
    kept = spell(card for card in better if card not in played)
    if spent and kept:
        return f"It gave up {spent} instead of {kept}."
    return f"It gave up {spent}." if spent else f"It held back {kept}."


def _weighed(advice: Advice, move: MoveLike) -> RatedMove:
    if isinstance(move, Option | Move):
        return advice._weigh(move.action, move.cards)
    if isinstance(move, str) and (said := _IN_WORDS.fullmatch(move)):
        return advice._weigh(Action(said[1].lower()), said[2] or ())
    discarding = advice._view.phase in (Phase.OPENING, Phase.DISCARD)
    return advice._weigh(Action.DISCARD if discarding else Action.PLAY, move)


def _compare(
    advice: Advice, first: RatedMove, second: RatedMove, reason: str = ""
) -> MoveComparison:
    ahead, behind = (second, first) if leads(second, first) else (first, second)
    result, headline = Result.MATCH, f"It is close, with {doing(ahead)} just ahead."
    if not leads(ahead, behind):
        headline = "They are equally good."
    if behind.wins:
        reason = "Both win the game: no hand that they could hold returns either."
    reason = reason or contrast(advice._evaluator, ahead, behind).praise
    if not alike(behind, ahead):
        result = Result.FIRST if ahead is first else Result.SECOND
        headline = f"{capitalised(doing(ahead))} is better."
    sides = _prospect(advice, first), _prospect(advice, second)
    return MoveComparison(*sides, result, headline, reason + reasons.caveat(advice._view))


def _prospect(advice: Advice, move: RatedMove) -> Prospect:
    evaluator, replies = advice._evaluator, advice._evaluator.replies
    kept = in_deck_order(card for card in evaluator.view.hand if card not in move.cards)
    draws, returned, cost = 0, None, ""
    if move.shot:
        draws = evaluator.draws_after(len(move.kinds))
        if replies.can_count:
            returned = 1 - Fraction(replies.hands.stuck(move.shot), replies.total)
            cost = _likely_cost(evaluator, move.shot) if returned else ""
    elif move.action is not Action.DISCARD and not move.loses:
        draws = evaluator.draws_for(move.action)[0]
    return Prospect(advice._option(move), kept, draws, returned, cost)


def _likely_cost(evaluator: Evaluator, shot: Figures) -> str:
    """Hands go by their shortest return. A lone number is told apart from a face or an Ace."""
    replies = evaluator.replies
    never, waiting = replies.hands.stuck(shot), replies.total
    hands: dict[str, int] = {}
    for size in range(1, replies.held + 1):
        if waiting - never <= max(hands.values(), default=0):
            break
        before, waiting = waiting, replies.hands.stuck(shot, size)
        if size > 1:
            hands[counted(size, "card")] = before - waiting
        else:
            hands["one number card"] = replies.with_one_number(shot)
            hands["one face card or Ace"] = before - waiting - hands["one number card"]
    likeliest = max(hands, key=hands.__getitem__)
    share = hands[likeliest] / (replies.total - never)
    return f"{likeliest} ({percent(share)} of the time)"
