"""Play: pairs play either game on two devices."""

from collections import Counter
from random import SystemRandom
from typing import Any

from cardwidgets import fourcard, tennis
from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import CardError
from cardwidgets.room import limits
from cardwidgets.room.activities.activity import LATE, Activity
from cardwidgets.room.activities.matches import Game, Match, Rules
from cardwidgets.room.learners import Learner, Roster
from cardwidgets.scenes.fourcard.lab.class_counts import Pair
from cardwidgets.scenes.room.desk import GameRow, RoomScene
from cardwidgets.scenes.room.learner import Screen
from cardwidgets.scenes.shared.words import Option

KINDS: dict[str, tuple[str, Rules]] = {
    "quick": ("Catgirl Tennis, to 3 points", tennis.Rules(points_to_win=3)),
    "tennis": ("Catgirl Tennis, to 5 points", tennis.Rules()),
    "fourcard": ("4 Card!", fourcard.Rules()),
}


class Play(Activity):
    """Pairs are drawn at random. Whoever is left over, is away or comes late plays a cat."""

    def __init__(self, roster: Roster) -> None:
        super().__init__(roster)
        self._kind, self._draws, self._numbered = "", 0, 0
        self._matches: list[Match] = []
        self._numbers: dict[int, tuple[int, Game]] = {}  # By `id`: games compare by their moves.
        self._finished: dict[int, Game] = {}
        # Each table's rounds of 4 Card!, and how many of its present game's are among them.
        self._counts: dict[str, Counter[fourcard.Outcome]] = {}
        self._tallied: dict[int, int] = {}

    def start(self, kind: object) -> None:
        """New games for everyone."""
        self._kind, self._draws = one_of("The game", kind, KINDS), self._draws + 1
        here = [learner for learner in self.roster.present if learner.device]
        SystemRandom().shuffle(here)
        self._matches, self._numbers, self._tallied = [], {}, {}
        for place in range(0, len(here), 2):
            self._add(here[place : place + 2])
        self.gather()

    def _add(self, learners: list[Learner]) -> None:
        self._matches.append(match := Match(KINDS[self._kind][1], learners))
        self._note(match)

    def gather(self) -> None:
        for match in self._matches:
            match.reseat(self.roster.present)
            self._note(match)
        for learner in self.roster.present if self._kind else ():
            if not self._match_of(learner):
                self._add([learner])

    def _match_of(self, learner: Learner) -> Match | None:
        return next((match for match in self._matches if learner in match.learners), None)

    def hear(self, learner: Learner, name: object, arguments: dict[str, Any]) -> None:
        match = self._match_of(learner)
        if not match or not match.takes(name) or arguments.get("key") != self._key(match):
            raise CardError(LATE)
        match.hear(learner, name, arguments)
        self._note(match)

    def _key(self, match: Match) -> str:
        return f"game {self._draws} {match.replays}"

    def _note(self, match: Match) -> None:
        """Number its game, keep it if it is over, and count any new rounds."""
        game = match.game
        if id(game) not in self._numbers:
            self._numbered += 1
            self._numbers[id(game)] = self._numbered, game
        number = self._numbers[id(game)][0]
        if game.is_over:
            self._finished[number] = game
            if len(self._finished) > limits.FINISHED_GAMES:
                del self._finished[next(iter(self._finished))]
        if isinstance(game, fourcard.Game) and game.rounds:
            counts = self._counts.setdefault(f"Table {self._matches.index(match) + 1}", Counter())
            counts.update(each.outcome for each in game.rounds[self._tallied.get(number, 0) :])
            self._tallied[number] = len(game.rounds)

    def finished(self, number: object) -> Game:
        """For the stepper. A game in play would show its hands to the class."""
        if not isinstance(number, int) or number not in self._finished:
            raise CardError("Only a finished game can be opened.")
        return self._finished[number]

    def pairs(self) -> list[Pair]:
        """For the odds lab."""
        return [Pair(name, Counter(each), fourcard.Rules()) for name, each in self._counts.items()]

    def screen(self, learner: Learner) -> Screen:
        if match := self._match_of(learner):
            return {**match.screen(learner), "key": self._key(match)}
        return {"said": {"headline": "Get ready to play.", "details": "A game is on its way."}}

    def scene(self) -> RoomScene:
        playing = [m for m in self._matches if _is_in_play(m)]
        rows = [_row(self._numbers[id(m.game)][0], m.game, m.learners) for m in playing]
        rows += [_row(number, game, []) for number, game in reversed(self._finished.items())]
        headline, details = "Choose a game.", "Pairs are drawn at random. A cat takes an odd seat."
        if self._kind:
            headline = KINDS[self._kind][0]
            details = f"· {len(playing)} in play, {len(self._finished)} finished"
        return {
            "activity": "play",
            "games": {
                "headline": headline,
                "details": details,
                "kinds": [Option(value=key, label=label) for key, (label, _) in KINDS.items()],
                "rows": rows,
                "game": self._kind and ("fourcard" if self._kind == "fourcard" else "tennis"),
                "rounds": bool(self._counts),
            },
        }


def _is_in_play(match: Match) -> bool:
    """Someone who was away when it was dealt has yet to begin."""
    is_begun = bool(match.game.moves) or any(who and who.device for who in match.learners)
    return any(match.learners) and is_begun and not match.game.is_over


def _row(number: int, game: Game, learners: list[Learner | None]) -> GameRow:
    away = next((who.name for who in learners if who and not who.device), "")
    return {
        "number": number,
        "players": game.players,
        "score": "{}–{}".format(*game.score),
        "state": "Finished" if game.is_over else f"{away} is away" if away else "Playing",
        "over": game.is_over,
    }
