"""What a learner's progress makes due on one day."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from cardwidgets.core import seeds
from cardwidgets.practice.progress import LADDER, TODAYS, Deed, Progress, Verb
from cardwidgets.quiz.questions.generating import kinds_for, question_on
from cardwidgets.quiz.questions.question import Question
from cardwidgets.quiz.questions.random_lines import Difficulty

WAITS = (1, 3, 7)  # Days until a missed rule comes back, and then after each right answer.
TODAYS_SHOTS = 2
_TO_GO_UP = 3  # First-try solves for each longer kind of puzzle.
_MOST_SHOTS, _MOST_QUESTIONS = 3, 5


class Returning(NamedTuple):
    """A rule that was missed, when it comes back, and how often it has been `recalled` since."""

    due: date
    rule: str
    recalled: int


class Plan:
    """Deeds that a wrong clock dated after `today` are left out, until their day comes.

    Attributes:
        returning: The rules that have yet to stick, the soonest first.
        stuck: How many others were once missed.
        puzzles: The learner's own that are finished, in order.
        beaten: The bots of the ladder that have lost.
    """

    def __init__(self, progress: Progress, today: date) -> None:
        self.today = today
        self._deeds = sorted(deed for deed in progress if deed.day <= today)
        missed = {deed.subject: deed.day for deed in self._with(Verb.MISSED)}
        self.returning = sorted(filter(None, map(self._returning, missed.items())))
        self.stuck = len(missed) - len(self.returning)
        # Two views may each finish the same one, and then the first counts.
        puzzles = {deed.subject: deed for deed in [*self._with(Verb.SOLVED, Verb.FINISHED)][::-1]}
        puzzles.pop(TODAYS, None)
        self.puzzles = sorted(puzzles.values(), key=lambda deed: int(deed.subject))
        self.beaten = {deed.subject for deed in self._with(Verb.BEAT)}

    def _with(self, *verbs: Verb) -> Iterable[Deed]:
        return (deed for deed in self._deeds if deed.verb in verbs)

    def _returning(self, missed: tuple[str, date]) -> Returning | None:
        """An answer before the rule is due does not count: it is still fresh then."""
        (rule, day), recalled = missed, 0
        for deed in self._with(Verb.RECALLED):
            if deed.subject == rule and (deed.day - day).days >= WAITS[recalled]:
                day, recalled = deed.day, recalled + 1
            if recalled == len(WAITS):
                return None
        return Returning(day + timedelta(WAITS[recalled]), rule, recalled)

    @property
    def first_day(self) -> date | None:
        """When the learner began."""
        return self._deeds[0].day if self._deeds else None

    @property
    def due(self) -> list[str]:
        """The rules to ask about today."""
        return [each.rule for each in self.returning if each.due <= self.today]

    @property
    def shots(self) -> int:
        """The length of the next puzzle. A first-try solve is a step up, and any other one down."""
        height = 0
        for deed in self.puzzles:
            step = 1 if deed.verb is Verb.SOLVED else -1
            height = max(0, min(height + step, _MOST_SHOTS * _TO_GO_UP - 1))
        return 1 + height // _TO_GO_UP

    @property
    def next_puzzle(self) -> int:
        """Its number."""
        return int(self.puzzles[-1].subject) + 1 if self.puzzles else 1

    @property
    def puzzle_name(self) -> str:
        """What the next puzzle's work is kept under."""
        return f"puzzle {self.next_puzzle} of {self.shots}"

    @property
    def todays_name(self) -> str:
        """The same for the day's shared puzzle."""
        return f"{TODAYS} {self.today}"

    @property
    def next_bot(self) -> str | None:
        """The one above the highest that was beaten."""
        highest = max((LADDER.index(bot) for bot in self.beaten), default=-1)
        return next(iter(LADDER[highest + 1 :]), None)

    @property
    def has_done_todays(self) -> bool:
        """Whether the day's shared puzzle is finished."""
        return any(deed[::2] == (self.today, TODAYS) for deed in self._deeds)

    @property
    def has_won_today(self) -> bool:
        """Whether a bot has been beaten today."""
        return any(deed.day == self.today for deed in self._with(Verb.BEAT))

    def questions(self, seed: seeds.Seed) -> list[Question]:
        """A fresh one on each of a few rules: those that are due, or else the soonest."""
        made: list[Question] = []
        for rule in (self.due or [each.rule for each in self.returning])[:_MOST_QUESTIONS]:
            kinds = kinds_for(rule)
            kind = kinds[seeds.below(len(kinds), seeds.generator(seed, rule))]
            made.append(question_on(rule, kind, Difficulty.MEDIUM, seed, made))
        return made
