"""The half of `RallyStepper` that tries other moves, and keeps them as side lines."""

from collections import deque
from typing import Any

import traitlets

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError, IllegalMoveError, RecordError
from cardwidgets.core.limits import WALKTHROUGH_BYTES
from cardwidgets.core.words import quoted
from cardwidgets.scenes.shared.predictions import SHOWN
from cardwidgets.scenes.tennis import what_if
from cardwidgets.scenes.tennis.what_if import LinesScene, Trial, TrialScene
from cardwidgets.tennis import Game, Rally
from cardwidgets.walkthrough.model import Script
from cardwidgets.walkthrough.reading import parse_walkthrough
from cardwidgets.walkthrough.side_lines import Line, Lines, lines_in, lines_of, shared
from cardwidgets.walkthrough.writing import start_headers, write_lines
from cardwidgets.widgets.court_widget import HANDS, CourtWidget
from cardwidgets.widgets.requests import request, uploaded_text
from cardwidgets.widgets.traits import Packed, Synced

_MOST_UNDOS = 200


class LineWidget(CourtWidget):
    """The steps are always those of one line, so stepping, a review and playing on work in any."""

    _lines = Synced[LinesScene]()
    _trial = Synced[TrialScene | None]()
    _walkthrough = Packed[str]()

    def _begin_lines(self, source: Game | Rally) -> None:
        """Call this before `Widget.__init__`, and `_draw_lines` after it."""
        self._take(source)
        self._given, self._kept, self._shown = source, lines_of(source), 0
        self._given_line = self._kept.each[0]
        self._undos: deque[tuple[Lines, int, int]] = deque(maxlen=_MOST_UNDOS)

    def to_walkthrough(self) -> str:
        """The rally or the game, side lines and all, as text that `Walkthrough` plays."""
        return write_lines(self._kept, show_both=self.hands == "both")

    @property
    def _line(self) -> Line:
        return self._kept.each[self._shown]

    @property
    def _seats_shown(self) -> list[int]:
        return [seat for seat in (0, 1) if self.hands in ("both", HANDS[1 + seat])]

    @property
    def _is_open(self) -> bool:
        """Whether a move can follow the last. None follows a fault."""
        faulty = isinstance(self._source, Rally) and self._source.fault is not None
        return self._line[-1].turn is not None and not faulty

    def _places(self) -> list[int]:
        """The lines that tell nothing of a hidden hand."""
        places, seats = range(len(self._kept.each)), self._seats_shown
        return [at for at in places if what_if.is_shown(self._kept, at, self._given_line, seats)]

    def _draw_lines(self) -> None:
        is_given = self._line is self._given_line
        is_work = len(self._kept.each) > 1 or not is_given
        self._lines = {
            "choices": [what_if.line_choice(self._kept, place) for place in self._places()],
            "shown": self._shown,
            "open": self._is_open,
            "own": not is_given or (len(self._line) == 1 and isinstance(self._source, Rally)),
            "canUndo": bool(self._undos),
            "whose": what_if.whose(self._kept) if is_work else "",
        }
        self._walkthrough = self.to_walkthrough()
        self._trial = self._tried(None, "").scene if self._is_open else None

    def _show(self, kept: Lines, shown: int, step: int) -> None:
        old = self._line
        self._kept, self._shown = kept, shown
        if shown not in self._places():
            self._shown = 0
        if self._line is not old:
            # Questions are known by their step, and those past the fork are other questions.
            same = {str(at) for at in range(shared(old, self._line))}
            self._answers = {key: it for key, it in self._answers.items() if key in same}
            self._votes = {key: it for key, it in self._votes.items() if key in same}
            self.step, self._reviewing = 0, False
            self._take(self._given if self._line is self._given_line else self._line[-1].state)
        self.step = min(step, self.last_step)
        self._draw_lines()

    def _change(self, kept: Lines, shown: int, step: int) -> None:
        if kept is not self._kept:
            self._undos.append((self._kept, self._shown, self.step))
        self._show(kept, shown, step)

    @traitlets.observe("hands")
    def _hide_with_the_hand(self, _change: object) -> None:
        if self._lines:  # Otherwise the widget is still being made.
            with self._changing():
                line, trial = self._line, self._trial
                self._show(self._kept, self._shown, self.step)
                if trial and self._line is line:
                    self._on_try(trial["step"], trial["text"])

    def _tried(self, step: object, text: object) -> Trial:
        """With no `step`, the move follows the last."""
        if not isinstance(text, str):
            raise CardError(f"A move to try is text, not {quoted(text)}.")
        if step is None and not self._is_open:
            raise IllegalMoveError("This line is over. Go back a step to try another move.")
        most = self.last_step + self._is_open
        at = most if step is None else whole_number("step", step, 1, most)
        return what_if.trial(self._kept, self._shown, at, text, self._seats_shown)

    @request()
    def _on_try(self, step: object, text: object) -> None:
        self._trial = self._tried(step, text).scene

    @request(moves=True)
    def _on_keep(self, step: object, text: object) -> None:
        scene, line = self._tried(step, text)
        if line is None:
            words = scene["tried"]["words"] if "tried" in scene else scene["prompt"]
            raise IllegalMoveError(
                scene.get("message") or f"{words['headline']} {words['details']}"
            )
        self._change(*self._kept.with_line(line), scene["step"])
        self._answers = {**self._answers, str(self.step): SHOWN}  # Its verdict has been seen.

    @request(moves=True)
    def _on_line(self, place: object) -> None:
        """Go to where a side line begins or, from one, to the move that it stands in for."""
        wanted = whole_number("place", place, 0, len(self._kept.each) - 1)
        if wanted not in self._places():
            raise CardError("That line was played from a hand that is hidden.")
        step = self._kept.fork(wanted) if wanted else shared(self._line, self._kept.each[0])
        self._show(self._kept, wanted, self.step if wanted == self._shown else step)

    @request(moves=True)
    def _on_remove_line(self) -> None:
        if self._shown == 0:
            raise CardError("Only a side line can be removed.")
        self._change(self._kept.without(self._shown), 0, shared(self._line, self._kept.each[0]))

    @request(moves=True)
    def _on_take_back(self) -> None:
        if not self._undos:
            raise IllegalMoveError("There is nothing to take back.")
        self._show(*self._undos.pop())

    @request(moves=True)
    def _on_resume_lines(self, data: object) -> None:
        # A stepper may keep more lines than a walkthrough could lay out.
        pages = parse_walkthrough(uploaded_text(data), self._given.rules, WALKTHROUGH_BYTES).pages
        script = next((page.block for page in pages if isinstance(page.block, Script)), None)
        if script is None:
            raise RecordError("This text holds no rally or game, so yours stays as it was.")
        kept, start = lines_in(script), self._given_line[0]
        if start_headers(kept.start) == start_headers(start):  # The text cannot hold every name.
            kept = lines_in(script, start)
            if shared(kept.each[0], self._given_line) == len(kept.each[0]) == len(self._given_line):
                kept = Lines((self._given_line, *kept.each[1:]))
        self._begin_work()
        self._place = "steps"
        self._change(kept, len(kept.each) - 1, len(kept.each[-1]))

    def _exported(self) -> dict[str, Any]:
        """A page steps through the line on show, and tries nothing."""
        return {**super()._exported(), "_trial": None}
