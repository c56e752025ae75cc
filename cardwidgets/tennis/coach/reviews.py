"""Going over a game: how the score went, and which moves cost most."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field

from cardwidgets.core.checks import whole_number
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import CardError
from cardwidgets.core.games import node_of
from cardwidgets.core.players import SEATS, check_seat
from cardwidgets.core.trials import progress_bar
from cardwidgets.core.words import counted, quoted
from cardwidgets.tennis.coach.advice import Advice, Option, winning_chance
from cardwidgets.tennis.coach.comparing import price_of
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.views import view_of


@dataclass(frozen=True)
class Mistake:
    """A move that the coach rates clearly below another, judged by what its player could see.

    Attributes:
        step: The move's number, from 1. `game.at(step - 1)` is the position to try again.
        seat: Who made it.
        played: The move that was made, and what is wrong with it.
        better: The best move, and why it is better than this one.
        price: What it cost, in words: a point, cards, or an exact chance of a return.
    """

    step: int
    seat: int
    played: Option
    better: Option
    price: str = ""

    @property
    def cost(self) -> float:
        """How much `Option.chance` it gave away. It is a forecast, and only orders mistakes."""
        return self.better.chance - self.played.chance

    @property
    def explanation(self) -> str:
        """What it cost, the better move, and why."""
        return f"{self.price} It was better to {self.better}. {self.better.reason}".strip()


@dataclass(frozen=True, repr=False)
class Review:
    """The result of `review`.

    Attributes:
        game: A copy of the game.
        chances: `chances[seat][step]` is that player's `winning_chance` after `step` moves. It
            assumes two `strong` players and the usual rules, so no widget shows it. Each player
            sees other cards, so the two need not add up to 1.
        mistakes: Every `Mistake`, in the order of play.
    """

    game: Game = field(compare=False)
    chances: tuple[tuple[float, ...], tuple[float, ...]]
    mistakes: tuple[Mistake, ...]

    @property
    def scores(self) -> tuple[tuple[int, int], ...]:
        """`scores[step]` is the score after `step` moves."""
        return tuple(node.position.score for node in node_of(self.game).line())

    def costliest(self, seat: int | None = None, count: int = 3) -> list[Mistake]:
        """The few mistakes that cost most, the worst first: one player's, or anyone's."""
        seats = SEATS if seat is None else (check_seat(seat),)
        own = [mistake for mistake in self.mistakes if mistake.seat in seats]
        return sorted(own, key=lambda each: -each.cost)[: whole_number("count", count, 0, 10**6)]

    def __repr__(self) -> str:
        moves, mistakes = len(self.chances[0]) - 1, len(self.mistakes)
        return f"<Review: {counted(moves, 'move')}, {counted(mistakes, 'mistake')}>"

    _repr_html_ = drawn_by("tennis_coach.review_picture")


class Reviewer:
    """A review that is made a little at a time, for a caller that must not be held up.

    Iterating does one step's work at a time, and yields the share done. It may be left and
    taken up again. `finish` does whatever remains.
    """

    def __init__(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise CardError(f"A review needs a tennis.Game, with its hands, not {quoted(game)}.")
        self._game = copy(game)
        self._line = node_of(game).line()
        self._chances: tuple[list[float], list[float]] = [], []
        self._mistakes: list[Mistake] = []

    def __iter__(self) -> Iterator[float]:
        steps = len(self._line)
        while (step := len(self._chances[0])) < steps:
            self._look_at(step)
            yield (step + 1) / steps

    def finish(self) -> Review:
        """The whole review."""
        for _ in self:
            pass
        first, second = self._chances
        return Review(self._game, (tuple(first), tuple(second)), tuple(self._mistakes))

    def _look_at(self, step: int) -> None:
        position, following = self._line[step].position, self._line[step + 1 : step + 2]
        for seat in SEATS:
            view = view_of(position, seat, self._game.rules, step)
            if not following or position.turn != seat:
                self._chances[seat].append(winning_chance(view))
                continue
            advice, (_, action, cards, _) = Advice(view), following[0].move
            self._chances[seat].append(advice.chance)
            if better := advice.better_than(action, cards):
                played = advice.judge(action, cards)
                price = price_of(advice, played)
                self._mistakes.append(Mistake(step + 1, seat, played, better, price))


def marked_mistakes(review: Review) -> list[Mistake]:
    """Those that a graph marks: each player's costliest, in the order of play."""
    return sorted((m for seat in SEATS for m in review.costliest(seat)), key=lambda m: m.step)


def review(game: Game, *, progress: bool = True) -> Review:
    """Go over a game, finished or not. No move is judged by cards that its player could not see.

    Args:
        game: The game. It is left as it is.
        progress: Whether to show a progress bar.
    """
    reviewer = Reviewer(game)
    with progress_bar(len(game.moves) + 1, "step", progress) as advance:
        for _ in reviewer:
            advance(1)
    return reviewer.finish()
