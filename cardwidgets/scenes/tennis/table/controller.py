"""A game of Catgirl Tennis at a table: chosen cards, hints, a second try, and the bot's pace."""

import re
from typing import Literal, Self, TypedDict

from cardwidgets.core.errors import BotError, CardError, IllegalMoveError
from cardwidgets.core.games import history_of
from cardwidgets.core.players import DEFAULT_PLAYERS, Players
from cardwidgets.core.words import quoted, say
from cardwidgets.scenes.shared.controller import Controller, TableScene
from cardwidgets.scenes.shared.rule_forms import RuleField, RuleValues, rule_fields, rule_values
from cardwidgets.scenes.shared.words import Option
from cardwidgets.scenes.tennis import coaching
from cardwidgets.scenes.tennis.table.opponents import opponent_choices, opponent_key
from cardwidgets.scenes.tennis.table.scene import (
    ChoiceScene,
    CourtScene,
    TurnTask,
    choice_scene,
    choosable,
    court_scene,
    turn_task,
)
from cardwidgets.tennis.bots.bot import BOT_NAMES, Bot, check_bot, take_turn
from cardwidgets.tennis.coach.advice import advise
from cardwidgets.tennis.coach.reviews import Mistake
from cardwidgets.tennis.play.game import Game, make_move
from cardwidgets.tennis.play.history import Action
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import Cards, in_deck_order, parse_cards

# How long a move stays on show before the bot's. The player knows their own shot already.
_GLANCE_MS, _READING_MS = 900, 2600
_BOT = re.compile(r"# Player ([12]) is (the|your own) bot: (.+)", re.IGNORECASE)


class BotTask(TypedDict):
    """A view asks for the bot's move after `pause`, or else when the player is ready."""

    kind: Literal["bot"]
    label: str
    pause: int | None


class FaultTask(TypedDict):
    """The bot went wrong. `masked` is the `message` with no card of its `hand`."""

    kind: Literal["fault"]
    masked: str
    message: str
    hand: list[str]


class CoverTask(TypedDict):
    """The device must be passed."""

    kind: Literal["cover"]
    player: str


class OverTask(TypedDict):
    """Someone has won."""

    kind: Literal["over"]
    winner: int | None


class TennisTableScene(TableScene, CourtScene):
    """`judged` follows a second try. The fields from `names` on start the form for a new game."""

    near: int
    roles: list[str]
    task: TurnTask | BotTask | FaultTask | CoverTask | OverTask
    chosen: list[str]
    choice: ChoiceScene | None
    judged: bool
    note: coaching.CoachNote | None
    upNext: str
    ending: str
    opponent: str
    opponents: list[Option]
    names: Players
    rules: RuleValues
    ruleFields: list[RuleField]


class TennisController(Controller[Game, Bot]):
    """Views set the pace, and ask for each of the bot's moves."""

    game_type, game_name = Game, "Catgirl Tennis"
    retried: Mistake | None = None  # The mistake that this is a second try at.
    _near: int | None = None

    @classmethod
    def _seated_by(cls, lines: list[str], game: Game, present: Bot | None, own: Bot | None) -> Self:
        said = next(filter(None, map(_BOT.fullmatch, lines)), None)
        if said is None:
            name = game.players[1].lower()
            return cls(game, check_bot(name) if name in BOT_NAMES else present)
        seat, name = 2 - int(said[1]), said[3]
        if said[2].lower() == "the" and name in BOT_NAMES:
            return cls(game, check_bot(name), seat)
        if own and own.name == name:
            return cls(game, own, seat)
        controller = cls(game, check_bot("steady"), seat)
        controller._note = coaching.note(
            "The steady bot is standing in.",
            f"This game was against the bot {quoted(name)}, which this table does not have. "
            "To play it again, give it to a TennisTable as the opponent, and open the file there.",
        )
        return controller

    def _bot_comment(self, bot: Bot) -> str:
        return (
            f"# Player {2 - self.seat} is {'the' if bot.built_in else 'your own'} bot: {bot.name}"
        )

    @property
    def _choosing_in_secret(self) -> int | None:
        return self.game.turn

    def refresh(self) -> None:
        """Forget the chosen cards, the hints and any fault too."""
        super().refresh()
        self._chosen: Cards = ()
        self._refused, self._hints, self._fault = False, 0, ""
        self._advised: Action | None = None
        self._note = coaching.retry_note(self.retried) if self.retried and self._fresh else None

    def retry(self, mistake: Mistake) -> None:
        """Make the next move a second try at `mistake`."""
        self.retried = mistake
        self.refresh()

    def uncover(self) -> None:
        """The court turns to face whoever has the device."""
        super().uncover()
        self._near = self.holder

    @property
    def viewer(self) -> int | None:
        """The seat whose hand shows. Between two people's turns, nobody's does."""
        return self.seat if self.bot else self.holder

    @property
    def is_secret(self) -> bool:
        """Whether two people are still keeping their hands from each other."""
        return self.bot is None and not self.game.is_over

    @property
    def _fresh(self) -> bool:
        return self.steps == self.first_step

    @property
    def _judged(self) -> bool:
        return self.retried is not None and self.steps == self.first_step + 1

    def _view(self) -> View:
        """The view of the person to move."""
        turn = self.game.turn
        if turn is None:
            raise IllegalMoveError("The game is over.")
        if turn != self.viewer:
            whose = say("It is {who's} turn.", who=self.game.players[turn])
            raise IllegalMoveError(whose if self.bot else f"{whose} Pass the device first.")
        return self.game.view(turn)

    def change_opponent(self, bot: Bot | None) -> None:
        """Whoever has the device keeps their seat, and so sees no other hand."""
        if self.is_secret and bot:
            self.seat = self._view().seat
        self.bot, self.holder, self._near = bot, None, None
        self.refresh()

    def choose(self, cards: object) -> None:
        """Note the chosen cards. A choice that comes too late is dropped."""
        wanted = parse_cards(cards)
        if self.viewer is not None and self.viewer == self.game.turn:
            self._chosen = in_deck_order(tuple(c for c in choosable(self._view()) if c in wanted))
            self._refused = False

    def move(self, action: Action, cards: object) -> None:
        """Make a person's move. A shot that will not do stays chosen, with the reason."""
        view, played = self._view(), parse_cards(cards)
        if bool(played) != (action in (Action.PLAY, Action.DISCARD)):
            raise IllegalMoveError(f"To {action}, choose {'no' if played else 'some'} cards.")
        try:
            make_move(self.game, action, played)
        except CardError:
            chosen = tuple(card for card in choosable(view) if card in played)
            if not chosen or len(chosen) < len(played) or choice_scene(view, chosen)["legal"]:
                raise
            self._chosen, self._refused = in_deck_order(chosen), True
            return
        self.refresh()
        if self._judged and self.bot:
            self._note = coaching.judgement_note(advise(view), action, played)

    def reply(self, *, stand_in: bool = False) -> None:
        """Let the bot make one move. If a learner's own bot is stuck, `steady` can stand in."""
        if self.bot is None or self.game.turn != 1 - self.seat:
            raise IllegalMoveError("It is not a bot's turn.")
        try:
            self._bot_moves(take_turn, check_bot("steady") if stand_in else self.bot, self.bot.name)
        except BotError as error:
            self._fault = str(error)
        else:
            self.refresh()

    def hint(self) -> None:
        """First the idea, and then the move, with its cards chosen."""
        advice = advise(self._view())
        self._hints = min(2, self._hints + 1)
        self._note = coaching.idea_note(advice) if self._hints == 1 else coaching.move_note(advice)
        if self._hints == 2:
            self._advised = advice.best.action
            self.choose(advice.best.cards)

    def scene(self, own: Bot | None) -> TennisTableScene:
        """`own` is a learner's bot, to offer among the opponents."""
        game, viewer, players = self.game, self.viewer, self.game.players
        near = self.seat if self.bot or self._near is None else self._near
        winner = game.winner or 0
        name = "You" if self.bot and winner == self.seat else players[winner]
        return {
            **self._table_scene(),
            **court_scene(game, viewer, self.last_move_of((viewer,))),
            "near": near,
            "roles": [self._role(0), self._role(1)],
            "task": self._task(),
            "chosen": [str(card) for card in self._chosen],
            "choice": self._choice(),
            "judged": self._judged,
            "note": self._note,
            "upNext": say("{who} {who:is|are} next…", who=players[1 - near]),
            "ending": say("{who} {who:wins|win}!", who=name) if game.is_over else "",
            "opponent": opponent_key(self.bot),
            "opponents": opponent_choices(own),
            "names": (players[self.seat], DEFAULT_PLAYERS[1]) if self.bot else players,
            "rules": rule_values(game.rules),
            "ruleFields": rule_fields(game.rules),
        }

    def _choice(self) -> ChoiceScene | None:
        if not self._chosen:
            return None
        return {**choice_scene(self._view(), self._chosen), "refused": self._refused}

    def _role(self, seat: int) -> str:
        if self.bot is None:
            return ""
        if seat == self.seat:
            return "" if self.game.players[seat].casefold() == "you" else "you"
        named = self.game.players[seat].casefold() == self.bot.name.casefold()
        return "bot" if named else f"bot: {self.bot.name}"

    def _task(self) -> TurnTask | BotTask | FaultTask | CoverTask | OverTask:
        game = self.game
        if game.turn is None:
            return {"kind": "over", "winner": game.winner}
        if self.is_covered:
            return {"kind": "cover", "player": game.players[game.turn]}
        if game.turn == self.viewer:
            return turn_task(game, self._view(), self._hints, self._advised)
        if self._fault:
            hand = [str(card) for card in in_deck_order(game.hands[game.turn])]
            masked = re.sub("|".join(hand), "?", self._fault) if hand else self._fault
            return {"kind": "fault", "masked": masked, "message": self._fault, "hand": hand}
        last = history_of(game).moves[-1] if self.steps else None
        if self._judged:
            return {"kind": "bot", "label": "Play it out", "pause": None}
        if last and last.action is Action.CONCEDE:
            return {"kind": "bot", "label": "Next round", "pause": None}
        known = last and last.seat == self.seat and not self._fresh
        return {"kind": "bot", "label": "Go on", "pause": _GLANCE_MS if known else _READING_MS}
