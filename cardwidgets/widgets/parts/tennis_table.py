"""A game of Catgirl Tennis at a table: chosen cards, hints, a second try, and the bot's pace."""

import re
from typing import Self

from cardwidgets.core.checks import one_of, true_or_false
from cardwidgets.core.errors import BotError, CardError, IllegalMoveError
from cardwidgets.core.games import node_of
from cardwidgets.core.players import CAT_NAMES
from cardwidgets.core.words import quoted, say
from cardwidgets.scenes.shared.cats import cat_scene
from cardwidgets.scenes.shared.covers import cover_scene
from cardwidgets.scenes.tennis import coaching
from cardwidgets.scenes.tennis.court import choosable, court_setting
from cardwidgets.scenes.tennis.table import (
    ChoiceScene,
    TennisTableScene,
    TennisTask,
    choice_scene,
    moves_missed,
    players_court,
    turn_task,
)
from cardwidgets.tennis.bots.bot import BOT_NAMES, Bot, check_bot, take_turn
from cardwidgets.tennis.coach.advice import advise
from cardwidgets.tennis.coach.reviews import Mistake
from cardwidgets.tennis.play.game import Game, make_move
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import Cards, in_deck_order, parse_cards
from cardwidgets.tennis.rules.house_rules import QUICK_GAME, house_rules
from cardwidgets.widgets.parts.table import Table
from cardwidgets.widgets.requests import request

# How long a move stays on show before the bot's. The player knows their own shot already.
_GLANCE_MS, _READING_MS = 900, 2600
_BOT = re.compile(r"# Player ([12]) is (the|your own) bot: (.+)", re.IGNORECASE)


class TennisGameTable(Table[Game, Bot]):
    """Views set the pace, and ask for each of the bot's moves."""

    game_type, game_name = Game, "Catgirl Tennis"
    retried: Mistake | None = None  # The mistake that this is a second try at.
    _near = 0  # Of two people, whoever last had the device.

    @classmethod
    def _seated_by(cls, lines: list[str], game: Game, present: Bot | None, own: Bot | None) -> Self:
        said = next(filter(None, map(_BOT.fullmatch, lines)), None)
        if said is None:
            name = game.players[1].lower()
            found = (bot for bot in BOT_NAMES if name in (bot, CAT_NAMES[bot].lower()))
            return cls(game, next(map(check_bot, found), present))
        seat, name = 2 - int(said[1]), said[3]
        if said[2].lower() == "the" and name in BOT_NAMES:
            return cls(game, check_bot(name), seat)
        if own and own.name == name:
            return cls(game, own, seat)
        table = cls(game, check_bot("steady"), seat)
        table._note = coaching.note(
            "The steady bot is standing in.",
            f"This game was against the bot {quoted(name)}, which this table does not have. "
            "To play it again, give it to a TennisTable as the opponent, and open the file there.",
        )
        return table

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
        self._refused, self._hints, self._fault, self._peeking = False, 0, "", False
        self._advised: Action | None = None
        self._note = coaching.retry_note(self.retried) if self.retried and self._fresh else None

    def retry(self, mistake: Mistake) -> None:
        """Make the next move a second try at `mistake`."""
        self.retried = mistake
        self.refresh()

    @property
    def viewer(self) -> int | None:
        """The seat whose hand shows. Between two people's turns, nobody's does."""
        return self.seat if self.bot else self.holder

    @property
    def is_secret(self) -> bool:
        """Whether two people are still keeping their hands from each other."""
        return self.bot is None and not self.game.is_over

    @property
    def beaten(self) -> str:
        """The built-in bot that has lost a whole game here, with no house rule. Mostly none."""
        if not (self.bot and self.bot.built_in and self.game.winner == self.seat):
            return ""
        rules, is_dealt = self.game.rules, self.game.at(0).phase is Phase.OPENING
        is_whole = is_dealt and not self.first_step and rules.points_to_win >= QUICK_GAME
        return self.bot.name if is_whole and not house_rules(rules) else ""

    @property
    def _fresh(self) -> bool:
        return node_of(self.game).step == self.first_step

    @property
    def _judged(self) -> bool:
        return self.retried is not None and node_of(self.game).step == self.first_step + 1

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
        self.bot, self.holder = bot, None
        self._tell_apart()
        self.refresh()

    @request()
    def _on_choose(self, cards: object) -> None:
        """A choice that comes too late is dropped."""
        wanted = parse_cards(cards)
        if self.viewer is not None and self.viewer == self.game.turn:
            self._chosen = in_deck_order(c for c in choosable(node_of(self.game)) if c in wanted)
            self._refused = False

    @request(moves=True)
    def _on_move(self, action: object, cards: object = ()) -> None:
        """A shot that will not do stays chosen, with the reason."""
        action, view, played = one_of("A move", action, Action), self._view(), parse_cards(cards)
        if bool(played) != (action in (Action.PLAY, Action.DISCARD)):
            raise IllegalMoveError(f"To {action}, choose {'no' if played else 'some'} cards.")
        try:
            make_move(self.game, action, played)
        except CardError:
            chosen = tuple(card for card in choosable(node_of(self.game)) if card in played)
            if not chosen or len(chosen) < len(played) or choice_scene(view, chosen)["legal"]:
                raise
            self._chosen, self._refused = in_deck_order(chosen), True
            return
        self._near = view.seat
        self.refresh()
        if self._judged and self.bot:
            self._note = coaching.judgement_note(advise(view), action, played)

    @request(moves=True)
    def _on_reply(self, stand_in: object = False) -> None:
        """Let the bot make one move. If a learner's own bot is stuck, `steady` can stand in."""
        if self.bot is None or self.game.turn != 1 - self.seat:
            raise IllegalMoveError("It is not a bot's turn.")
        bot = check_bot("steady") if true_or_false("stand_in", stand_in) else self.bot
        try:
            self._bot_moves(take_turn, bot, self.bot.name)
        except BotError as error:
            self._fault, self._peeking = str(error), False
        else:
            self.refresh()

    @request()
    def _on_peek(self) -> None:
        """Show or hide the cards of a bot that has gone wrong."""
        self._peeking = bool(self._fault) and not self._peeking

    @request(moves=True)
    def _on_hint(self) -> None:
        """First the idea, and then the move, with its cards chosen."""
        advice = advise(self._view())
        self._hints = min(2, self._hints + 1)
        self._note = coaching.idea_note(advice) if self._hints == 1 else coaching.move_note(advice)
        if self._hints == 2:
            self._advised = advice.best.action
            self._on_choose(advice.best.cards)

    def seats_seen(self, *, uncovered: bool) -> tuple[int, ...]:
        """Whose hand a view shows. Of two people's, only the one that it has `uncovered`."""
        return (self.viewer,) if self.viewer is not None and (self.bot or uncovered) else ()

    def scene(self, *, uncovered: bool) -> TennisTableScene:
        """What a view shows."""
        node, seats = node_of(self.game), self.seats_seen(uncovered=uncovered)
        own, chosen = self.before_move_of(*seats), self._chosen if seats else ()
        roles = self._role(0), self._role(1)
        setting = court_setting(node, seats[0] if seats else self._near, roles)
        if self.bot:
            setting["cat"] = cat_scene(CAT_NAMES[self.bot.name] if self.bot.built_in else "")
        return {
            "setting": setting,
            "court": players_court(node, (0, 1) if self._peeking else seats, own),
            "earlier": moves_missed(node, own) if seats else "",
            "task": self._task(seats),
            "chosen": [str(card) for card in chosen],
            "choice": self._choice() if chosen else None,
            "judged": self._judged,
            "note": self._note if seats else None,
            "canUndo": self.can_undo,
            "printed": self._printout.text,
        }

    def _choice(self) -> ChoiceScene:
        return {**choice_scene(self._view(), self._chosen), "refused": self._refused}

    def _role(self, seat: int) -> str:
        if self.bot is None:
            return ""
        if seat == self.seat:
            return "" if self.game.players[seat].casefold() == "you" else "you"
        named = self.game.players[seat].casefold() == self.bot.name.casefold()
        return "bot" if named else f"{self.bot.name} bot"

    def _task(self, seats: tuple[int, ...]) -> TennisTask:
        node, winner = node_of(self.game), self.game.winner
        if winner is not None:
            name = "You" if self.bot and winner == self.seat else self.game.players[winner]
            words = say("{who} {who:wins|win}!", who=name)
            return {"kind": "over", "words": words, "beaten": self.beaten}
        if node.turn in seats:
            return turn_task(node, self._hints, self._advised)
        if self.bot is None:
            return {"kind": "cover", **cover_scene(node.player)}
        if self._fault:
            hand = "|".join(map(str, node.position.hands[node.position.turn]))
            message = self._fault if self._peeking or not hand else re.sub(hand, "?", self._fault)
            return {"kind": "fault", "message": message, "peeking": self._peeking}
        up_next = say("{who} {who:is|are} next…", who=node.player)
        if self._judged or (node.step and node.move.action is Action.CONCEDE):
            label = "Play it out" if self._judged else "Next round"
            return {"kind": "bot", "label": label, "pause": None, "upNext": ""}
        known = node.step and node.move.seat == self.seat and not self._fresh
        pause = _GLANCE_MS if known else _READING_MS
        return {"kind": "bot", "label": "Their turn", "pause": pause, "upNext": up_next}
