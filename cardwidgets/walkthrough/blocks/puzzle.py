"""A `puzzle` block: one of `tennis.puzzle`'s, named by its shots and its seed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from cardwidgets import tennis
from cardwidgets.core import limits
from cardwidgets.core.errors import CardError, NotationError
from cardwidgets.core.seeds import check_seed
from cardwidgets.core.words import quoted, spelled
from cardwidgets.tennis.puzzles.answers import best_lines, first_shots
from cardwidgets.tennis.puzzles.making import MOST_SHOTS
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES
from cardwidgets.walkthrough.headers import one_line, tennis_rules
from cardwidgets.walkthrough.lines import Fenced, Headers
from cardwidgets.walkthrough.model import Block, Document, Example, Guest
from cardwidgets.walkthrough.puzzle_lines import PUZZLE_LINE
from cardwidgets.walkthrough.slips import Slips

_EXAMPLE = "2 shots, seed 7"
_SHOTS = {word: n for n in range(1, MOST_SHOTS + 1) for word in (str(n), spelled(n))}
# House rules may allow no puzzle, which only a search can tell. Reading waits for this many.
_MOST_CHECKED = 2


@dataclass(frozen=True)
class PuzzlePage(Block):
    """A `puzzle` block. Its puzzle is searched for when it is first needed."""

    shots: int
    seed: int | str
    rules: tennis.Rules

    examples = (Example("A puzzle", "Find the win", ("2 shots",)),)

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> Self | None:
        if len(block.earlier) >= limits.PUZZLES:
            raise NotationError(f"A walkthrough holds at most {limits.PUZZLES} puzzles.")
        headers = Headers(block.lines, ("rules",), slips)
        line, rules = one_line(headers.body, _EXAMPLE, slips), tennis_rules(headers, block)
        with slips.at(line.number):
            page = cls(block.line, *_parse(line.text, len(block.earlier) + 1), rules)
            checked = sum(getattr(each, "rules", None) != DEFAULT_RULES for each in block.earlier)
            if rules != DEFAULT_RULES and checked < _MOST_CHECKED and page.problem:
                raise NotationError(page.problem)
            return page
        return None

    @property
    def puzzle(self) -> tennis.Puzzle | None:
        """The puzzle, unless there is a `problem`."""
        return _searched(self.shots, self.seed, self.rules)[0]

    @property
    def problem(self) -> str:
        """Why there is no puzzle. Mostly nothing."""
        return _searched(self.shots, self.seed, self.rules)[1]

    def told(self) -> Iterator[str]:
        if (puzzle := self.puzzle) is None:
            yield self.problem
            return
        yield from str(puzzle).splitlines()
        yield from (first_shots(puzzle), *best_lines(puzzle), str(puzzle.idea))

    def guest(self) -> Guest | None:
        return ("PuzzleTable", {"puzzle": self.puzzle}) if self.puzzle else None


def puzzle_pages(document: Document) -> list[PuzzlePage]:
    """A walkthrough's puzzle blocks, in order."""
    return [page.block for page in document.pages if isinstance(page.block, PuzzlePage)]


def _parse(text: str, place: int) -> tuple[int, int | str]:
    """With no seed it takes its `place` among the puzzles, so that a class still shares one."""
    match = PUZZLE_LINE.fullmatch(text)
    if not match or not match["shots"]:
        raise NotationError(f'Say how many shots, as in "{_EXAMPLE}".')
    if (shots := _SHOTS.get(match["shots"].lower())) is None:
        raise NotationError(f"A puzzle takes 1, 2 or 3 shots, not {quoted(match['shots'])}.")
    if match["seed"] is None:
        return shots, place
    if not (seed := match["seed"].rstrip(".").strip("\"'“”‘’ ")):
        raise NotationError(f'Put a number or a word after "seed", as in "{_EXAMPLE}".')
    return shots, check_seed(seed)


@lru_cache(maxsize=2 * limits.PUZZLES)
def _searched(shots: int, seed: int | str, rules: tennis.Rules) -> tuple[tennis.Puzzle | None, str]:
    """The editor reads the text again at every change."""
    try:
        return tennis.puzzle(shots, seed, rules), ""
    except CardError as error:
        return None, str(error)


BLOCK = PuzzlePage
