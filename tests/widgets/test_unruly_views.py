"""Stale, repeated and malformed requests: each game stays valid, and each widget stays usable."""

import inspect
import json
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from cardwidgets.widgets.puzzle_table import PuzzleTable
from tests.quiz.classes import sat
from tests.widgets.views import ask, receive

EVERY_BLOCK = Path(__file__).parents[1] / "walkthrough" / "samples" / "every-block.md"


def short_game():
    return tennis.play_out(tennis.Game(seed=3, rules=tennis.Rules(1)))


MAKERS = {
    "comparer": cw.ShotComparer,
    "stepper": lambda: cw.RallyStepper(short_game()),
    "empty court": cw.RallyStepper,
    "table": lambda: cw.TennisTable(seed=1, rules=tennis.Rules(1)),
    "table for two": lambda: cw.TennisTable(None, seed=1),
    "puzzle": lambda: PuzzleTable(tennis.puzzle(2, 7)),
    "map": cw.HierarchyMap,
    "quiz": lambda: cw.Quiz(cw.quiz.generate(3, seed=1)),
    "4 Card! table": lambda: cw.FourCardTable(seed=1),
    "round stepper": lambda: cw.RoundStepper("square 4 against square 2"),
    "odds lab": cw.OddsLab,
    "referee": cw.Referee,
    "4 Card! referee": lambda: cw.Referee("fourcard"),
    "practice": cw.Practice,
    "walkthrough": lambda: cw.Walkthrough(EVERY_BLOCK),
    "markbook": lambda: cw.Markbook([sat("Kim", "12"), sat("Kim", "2211")]),
}
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=4,
)
# What a real view might send, so that games get somewhere.
LIKELY = {
    "table": ["game", "game", "side"],
    "action": ["play", "discard", "concede", "let"],
    "card": ["circle 4", "x 1", "K♣"],
    "page": [1, "3", "7", "8", "9"],
    "opponent": ["steady", "friend"],
    "bot": ["gentle"],
    "today": ["2026-03-01", "0001-01-01", "9999-12-31"],
    "kept": [[]],
    "learner": [None, "first", "next"],
    "notes": [["2026-02-01 missed let"], ["9999-12-31 missed let"]],
    **{name: [0, 1] for name in ("seat", "side", "rounds")},
    **{name: [0, 1, 2, 3] for name in ("place", "step")},
    **{name: ["K 6", "A", "2 3"] for name in ("first", "second", "shot")},
    "text": ["K", "A", "9", "2 3", "pass", "let"],
}


class UnrulyView(RuleBasedStateMachine):
    def __init__(self, make):
        super().__init__()
        self.widget, self.last = make(), None
        self.requests = sorted(
            name.removeprefix("_on_")
            for name in dir(self.widget)
            if name.startswith("_on_") and hasattr(getattr(self.widget, name), "moves")
        )

    def game(self):
        return getattr(self.widget, "game", None)

    def record(self):
        return self.game() and self.game().to_text()

    def likely(self, name):
        if name == "cards" and isinstance(self.game(), tennis.Game):
            hand = [str(card) for card in self.game().hands[self.game().turn or 0]] or ["2♣"]
            return st.lists(st.sampled_from(hand), min_size=1, max_size=2, unique=True).map(
                " ".join
            )
        if name in ("action", "cards") and isinstance(self.widget, cw.Referee):
            cards = ["K", "2 3", "A", "x 1", "circle 2", "wild"]
            return st.sampled_from(cards if name == "cards" else [*self.widget._card.allowed, ""])
        if name == "cards" and isinstance(self.widget, PuzzleTable):
            hand = self.widget._scene["court"]["hands"][0]["cards"]
            return st.lists(st.sampled_from(hand), min_size=1, max_size=3)
        return st.sampled_from(LIKELY[name]) if name in LIKELY else JUNK

    @rule(data=st.data(), sloppy=st.booleans(), stale=st.sampled_from([0, 0, 0, 1]))
    def request(self, data, sloppy, stale):
        name = data.draw(st.sampled_from(self.requests))
        method = getattr(self.widget, f"_on_{name}")
        arguments = {
            argument: data.draw(self.likely(argument) | JUNK if sloppy else self.likely(argument))
            for argument in inspect.signature(method).parameters
        }
        at, before = self.widget._revision - stale, self.record()
        content = {"id": "1", "request": name, "arguments": arguments, "at": at}
        receive(self.widget, "custom", content=content)
        if stale and method.moves:
            assert self.record() == before
        self.last = content if method.moves and not self.widget._problem else None

    @rule()
    def double_click(self):
        if self.last:
            before = self.record()
            receive(self.widget, "custom", content=self.last)
            assert self.record() == before

    @rule(content=JUNK | st.fixed_dictionaries({"request": JUNK, "arguments": JUNK, "at": JUNK}))
    def nonsense(self, content):
        before = self.record()
        receive(self.widget, "custom", content=content)
        assert self.widget._problem
        assert self.record() == before

    @rule(data=st.data(), value=JUNK)
    def set_a_trait(self, data, value):
        name = data.draw(st.sampled_from(sorted(set(self.widget.keys) - {"_problem"})))
        receive(self.widget, "update", state={name: value})

    @invariant()
    def it_stays_valid_and_usable(self):
        assert not self.widget._problem.startswith("Python ran into an error")
        if isinstance(self.game(), tennis.Game | fourcard.Game):
            assert cw.loads(self.record()).to_text() == self.record()
        ask(self.widget, "ping")
        assert self.widget._reply == "test"

    def teardown(self):
        json.dumps(self.widget.get_state(), allow_nan=False)
        assert "cardwidgets-still" in self.widget._repr_mimebundle_()[0]["text/html"]
        self.widget.close()


@pytest.mark.parametrize("widget", MAKERS)
def test_an_unruly_view_breaks_nothing(widget):
    effort = settings(max_examples=12, stateful_step_count=40)
    run_state_machine_as_test(lambda: UnrulyView(MAKERS[widget]), settings=effort)
