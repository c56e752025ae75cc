"""`Referee`: one phone beside a real deck."""

import secrets
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

import traitlets

import cardwidgets
from cardwidgets import fourcard, tennis
from cardwidgets.core import limits
from cardwidgets.core.checks import one_of, true_or_false
from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.core.links import Kind, Material, write_fragment
from cardwidgets.core.players import DEFAULT_PLAYERS, check_players
from cardwidgets.core.storage import Decoded
from cardwidgets.core.words import say
from cardwidgets.fourcard.play.scorecard import Scorecard as FourCardScorecard
from cardwidgets.fourcard.rules.explanations import OUTCOME_NAMES
from cardwidgets.fourcard.rules.house_rules import check_rules as check_fourcard_rules
from cardwidgets.pictures.fourcard_rules import fourcard_sheet
from cardwidgets.pictures.markup import Html, sentence, still
from cardwidgets.pictures.tennis_rules import tennis_sheet
from cardwidgets.scenes.fourcard.frames import FourCardFrame
from cardwidgets.scenes.fourcard.lab.class_counts import Pair, pair_code, parse_counts, write_counts
from cardwidgets.scenes.fourcard.lab.forms import DECK_SENTENCES, Counts, parse_rules_form
from cardwidgets.scenes.fourcard.lab.scene import CLASS_TAB
from cardwidgets.scenes.referee import scene
from cardwidgets.scenes.referee.fourcard import (
    FourCardInstruction,
    fourcard_frames,
    fourcard_instruction,
)
from cardwidgets.scenes.referee.tennis import (
    DISPUTE,
    DISPUTED,
    TennisInstruction,
    dispute_instruction,
    tennis_frames,
    tennis_instruction,
)
from cardwidgets.scenes.referee.work import (
    AnyScorecard,
    new_scorecard,
    parse_scorecard,
    write_scorecard,
)
from cardwidgets.scenes.shared import actions
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.covers import told_apart
from cardwidgets.scenes.shared.links import LinkScene, link_scene
from cardwidgets.scenes.shared.rule_forms import parse_rule_values
from cardwidgets.scenes.shared.work import Work
from cardwidgets.scenes.tennis.frames import RallyFrame
from cardwidgets.tennis.play.scorecard import Scorecard as TennisScorecard
from cardwidgets.tennis.play.tree import Node, empty_court
from cardwidgets.tennis.rules.house_rules import check_rules as check_tennis_rules
from cardwidgets.tennis.rules.house_rules import own_questions
from cardwidgets.walkthrough.scorecards import write_walkthrough
from cardwidgets.widgets.guests import Guests, Hosting, unconnected
from cardwidgets.widgets.requests import request
from cardwidgets.widgets.traits import Checked, Packed, Step, Synced

_BACK = Action(label="Back", icon="undo", request="back")


class Referee(Hosting):
    """Runs a game with real cards: it says what to do next, judges it, and keeps the score.

    Args:
        game: `"tennis"` or `"fourcard"`.
        players: Two names.
        rules: That game's house rules.

    Attributes:
        points_only: In tennis, the players only say who took each point, and tap in no shots.
    """

    _bundle = "referee"
    _title = "Referee"
    _set_by_views = (*Hosting._set_by_views, "points_only", "step")
    _kept_traits = ("points_only",)
    _sentences = DECK_SENTENCES
    _last_actions = (actions.RULES, actions.in_menu(actions.PRESENT))

    points_only = Checked(true_or_false, False).tag(sync=True)
    step = Step()
    _place = traitlets.Unicode("game").tag(sync=True)  # Or "steps", or "odds".
    _scene = Synced[TennisInstruction | FourCardInstruction]()
    _form = Synced[scene.RefereeForm]()
    _frames = Packed[list[RallyFrame] | list[FourCardFrame]]()
    _site = traitlets.Unicode().tag(sync=True)  # A site sets its own address.
    _link = Synced[LinkScene]()
    _dispute: Node | None = None
    _is_set_up = False  # Whether someone has chosen names or rules, which are then work too.

    def __init__(
        self,
        game: str = "tennis",
        players: Sequence[str] | None = None,
        rules: tennis.Rules | fourcard.Rules | None = None,
        **traits: Any,
    ) -> None:
        is_tennis = one_of("The game", game, scene.GAMES) == "tennis"
        self._given = check_tennis_rules(rules if is_tennis else None)
        self._rules: dict[str, Any] = {"tennis": self._given, "fourcard": fourcard.Rules()}
        self._widgets = Guests(self._guest_changed)
        self._start(players, self._given if is_tennis else check_fourcard_rules(rules))
        super().__init__(**traits)

    @property
    def score(self) -> tuple[int, int]:
        """The points, by seat."""
        return self._card.score

    @property
    def last_step(self) -> int:
        """The highest value that `step` takes, while the players step through their game."""
        return max(0, len(self._frames) - 1)

    def to_walkthrough(self) -> str:
        """The game so far, a page a round, as text that `Walkthrough` plays."""
        return write_walkthrough(self._card)

    @property
    def _game(self) -> str:
        return "tennis" if isinstance(self._card, TennisScorecard) else "fourcard"

    @property
    def _pool(self) -> list[Pair]:
        lab = self._widgets.widgets.get("odds")
        return lab._pairs if isinstance(lab, cardwidgets.OddsLab) else []

    def _start(self, players: object, rules: tennis.Rules | fourcard.Rules) -> None:
        names = told_apart(check_players(players), two_people=True)
        self._earlier: Counts = Counter()
        self._pair = pair_code()
        self._turn_to(new_scorecard(names, rules))
        self._begin_work()

    def _turn_to(self, card: AnyScorecard, undone: tuple[AnyScorecard, ...] = ()) -> None:
        self._card, self._undone = card, undone
        self._rules[self._game] = card.setup.rules
        self._on_back()

    def _counts(self) -> Counts:
        rounds = self._card.rounds if isinstance(self._card, FourCardScorecard) else ()
        return self._earlier + Counter(scored.outcome for scored in rounds)

    def _finish_change(self) -> None:
        card = self._card
        if self._dispute:
            self._scene = dispute_instruction(self._dispute)
        elif isinstance(card, TennisScorecard):
            self._scene = tennis_instruction(card, points_only=self.points_only)
        else:
            self._scene = fourcard_instruction(card)
        self._form = scene.referee_form(card.setup.players, self._rules)
        super()._finish_change()

    @traitlets.observe("points_only")
    def _change_mode(self, _change: object) -> None:
        with self._changing():
            self._dispute = None

    def _list_actions(self) -> list[Action]:
        is_begun = self._card.step > 0
        keeping: list[Action] = [
            {**actions.download(f"{self._game}-game.md"), "off": not is_begun},
            Action(label="Copy link", menu=True, view="link"),
        ]
        if self._place == "steps":
            return [*actions.STEPPING, {**_BACK, "label": "Close", "icon": "close"}, *keeping]
        if self._place == "odds":
            return [_BACK, Action(label="Show the exact odds", view="exact")]
        own = [Action(label="Points only", toggles="points_only"), actions.in_menu(DISPUTE)]
        if self._game == "fourcard":
            own = [Action(label="Odds lab", request="odds", off=not self._counts())]
        return [
            Action(label="Undo", icon="undo", request="undo", off=not (is_begun or self._dispute)),
            *own,
            Action(label="New game", icon="add", view="new"),
            Action(label="Redo", menu=True, request="redo", off=not self._undone),
            Action(label="Step through the game", menu=True, request="steps", off=not is_begun),
            *keeping,
        ]

    def _list_rules(self) -> dict[str, str]:
        rules = self._rules[self._game]
        return {"": tennis_sheet(rules) if self._game == "tennis" else fourcard_sheet(rules)}

    def _list_work(self) -> Work:
        card = self._card
        calls = write_scorecard(card, self._earlier)
        files = {"main": self.to_walkthrough(), "calls": calls, "pair": self._pair}
        if pool := self._pool:
            files["counts"] = write_counts(pool)
        has_others = any(pair.name != self._pair for pair in pool)
        return {
            "files": files,
            "summary": self._summary() if card.step or self._is_set_up else "",
            "finished": card.is_over,
            "personal": card.setup.players != DEFAULT_PLAYERS or has_others,
        }

    def _resume(self, files: dict[str, str]) -> None:
        pool = parse_counts(Decoded(files["counts"], True))[0] if files.get("counts") else []
        card, self._earlier = parse_scorecard(files.get("calls", ""), self._given)
        self._pair, self._is_set_up = files.get("pair", self._pair), True
        self._turn_to(card)
        if pool:
            self._lab_with(pool)

    def _lab_with(self, pairs: list[Pair]) -> "cardwidgets.OddsLab":
        """It keeps the other pairs that it had, though the rules may have changed."""
        rules, lab = self._rules["fourcard"], self._widgets.widgets.get("odds")
        had = self._pool
        if not isinstance(lab, cardwidgets.OddsLab) or lab.rules != rules:
            self._seat("odds", lab := unconnected(lambda: cardwidgets.OddsLab(rules)))
        for some in (had, pairs):
            lab._put_pairs(some)
        return lab

    @request(moves=True)
    def _on_call(self, action: object = "play", seat: object = 0, cards: object = "") -> None:
        self._turn_to(self._card.then(action, seat, cards))

    @request(moves=True)
    def _on_flip(self) -> None:
        self._turn_to(self._card.then("coin", secrets.randbelow(2)))

    @request(moves=True)
    def _on_undo(self) -> None:
        if self._dispute:
            self._dispute = self._dispute.parent if self._dispute.step else None
        elif self._card.step:
            self._turn_to(self._card.parent, (*self._undone, self._card))
        else:
            raise IllegalMoveError("There is nothing to undo.")

    @request(moves=True)
    def _on_redo(self) -> None:
        if not self._undone:
            raise IllegalMoveError("There is nothing to redo.")
        self._turn_to(self._undone[-1], self._undone[:-1])

    @request(moves=True)
    def _on_dispute(self, cards: Any = None) -> None:
        """With no cards, it begins afresh."""
        if self._game != "tennis":
            raise IllegalMoveError("A dispute is about two tennis shots.")
        if cards is None or self._dispute is None or self._dispute.verdict:
            self._dispute = empty_court(DISPUTED, self._rules["tennis"])
        else:
            self._dispute = self._dispute.trying(tennis.Action.PLAY, cards)
        self._place = "game"

    @request(moves=True)
    def _on_back(self) -> None:
        self._dispute = None
        self.step, self._frames, self._place = 0, [], "game"

    @request(moves=True)
    def _on_new(self, game: object, names: object, rules: object, deck: object = None) -> None:
        old = self._rules[one_of("The game", game, scene.GAMES)]
        if game == "fourcard" and deck is not None:
            old = parse_rules_form(deck)
        self._start(names, replace(old, **parse_rule_values(rules, old)))
        self._is_set_up = True

    @request(moves=True)
    def _on_again(self) -> None:
        """The pair's counts go on adding up."""
        counts, pair = self._counts(), self._pair
        self._start(self._card.setup.players, self._card.setup.rules)
        self._earlier, self._pair, self._is_set_up = counts, pair, True

    @request(moves=True)
    def _on_steps(self) -> None:
        card = self._card
        self._frames = (
            tennis_frames(card) if isinstance(card, TennisScorecard) else fourcard_frames(card)
        )
        self.step, self._place, self._dispute = min(1, self.last_step), "steps", None

    @request(moves=True)
    def _on_odds(self) -> None:
        if not (counts := self._counts()):
            raise CardError("The odds lab takes rounds of 4 Card!, so play one first.")
        players = self._card.setup.players
        name = self._pair if players == DEFAULT_PLAYERS else " and ".join(players)
        name = name[: limits.NAME_CHARACTERS]
        lab = self._lab_with([Pair(name, counts, self._rules["fourcard"])])
        told = ", ".join(f"{OUTCOME_NAMES[each].lower()} {counts[each]}" for each in counts)
        lab._note = say("The rounds of {name}: {told}.", name=name, told=told)
        lab._tab, self._place = CLASS_TAB, "odds"

    @request()
    def _on_link(self, site: object) -> None:
        if self._game == "tennis" and own_questions(self._rules["tennis"]):
            raise CardError("A link cannot hold a house question's code. Press Download instead.")
        fragment = write_fragment(Material(Kind.WALKTHROUGH, self.to_walkthrough()))
        self._link = link_scene(site, fragment, self._page)

    def _page(self) -> str:
        """The game's walkthrough, since refereeing needs Python."""
        given = (
            self._given if self._game == "tennis" and own_questions(self._rules["tennis"]) else None
        )
        walk = unconnected(lambda: cardwidgets.Walkthrough(self.to_walkthrough(), given))
        with closing(walk):
            return walk._page()

    def _still(self) -> Html:
        return still(sentence("A referee for real cards.", self._summary()))

    def _summary(self) -> str:
        (first, second), (ours, theirs) = self._card.setup.players, self.score
        stands = "ended" if self._card.is_over else "so far"
        words = "{game}, between {first} and {second}: {score}, {stands}."
        score = f"{ours}–{theirs}"
        return say(
            words,
            game=scene.GAMES[self._game],
            first=first,
            second=second,
            score=score,
            stands=stands,
        )
