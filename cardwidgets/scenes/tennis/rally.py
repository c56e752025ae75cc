"""What `RallyStepper` shows: one frame for the start, and one for each move."""

from typing import Literal, NotRequired, TypedDict, get_args

from cardwidgets.core.games import history_of
from cardwidgets.core.players import Players
from cardwidgets.core.words import say
from cardwidgets.scenes.shared.steps import MoveLine, Step
from cardwidgets.scenes.shared.words import Option, Statement
from cardwidgets.scenes.tennis.captions import CaptionSecret, caption_secret
from cardwidgets.scenes.tennis.comparison import (
    ComparisonScene,
    comparison_scene,
    house_rules_reminder,
    return_prediction,
)
from cardwidgets.scenes.tennis.narration import Narration, Secret, narrate_shot, narrate_step
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.history import Action
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.play.rallies import Rally
from cardwidgets.tennis.rules.cards import in_words, spell
from cardwidgets.tennis.rules.house_rules import questions_of
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import Answer, Verdict, compare, deciding_question

_MOVES = {
    Action.DISCARD: "{who:discards|discard}",
    Action.LET: "{who:calls|call} a let",
    Action.CONCEDE: "{who:concedes|concede}",
}

Hands = Literal["both", "first", "second", "none"]


class Landed(TypedDict):
    """A shot on the court. One that is `answered` has been returned, and so is discarded."""

    cards: str
    marked: list[int]
    spoken: str
    answered: bool
    note: Literal["fault", "won"] | None


class LastShot(TypedDict):
    """The shots on the court, by seat. The latest is `by` one seat, and a return is compared.

    An empty court says what is `awaited`, at the end of the seat `by`.
    """

    shots: tuple[Landed | None, Landed | None]
    by: int
    comparison: ComparisonScene | None
    awaited: NotRequired[str]


class Piles(TypedDict):
    """What lies on the table in a game, but not in a typed rally."""

    deck: int
    discards: int
    score: tuple[int, int]
    server: int | None


class GameState(TypedDict):
    """It names both hands, and a view hides what it must. The last `fresh` cards are new."""

    hands: tuple[str, str]
    fresh: tuple[int, int]
    piles: Piles
    over: bool


class RallyFrame(Step):
    """One step of a rally or a game."""

    headline: str
    details: list[str | Secret]
    last: LastShot
    game: NotRequired[GameState]
    captionSecret: NotRequired[CaptionSecret]


class RallyScene(TypedDict):
    """What stays the same from step to step. With `oneHand`, the other is still a secret."""

    players: tuple[str, str]
    pointsToWin: int
    houseRules: Statement | None
    handChoices: list[Option]
    oneHand: NotRequired[bool]


def rally_scene(source: Game | Rally) -> RallyScene:
    """What `frontend/tennis/rally` draws around the frames."""
    labels = ["Both hands", *(say("{who's} hand", who=name) for name in source.players), "No hands"]
    choices = zip(get_args(Hands), labels, strict=True)
    return {
        "players": source.players,
        "pointsToWin": source.rules.points_to_win,
        "houseRules": house_rules_reminder(source.rules),
        "handChoices": [{"value": value, "label": label} for value, label in choices],
    }


def rally_frames(rally: Rally, skipped: int = 0) -> list[RallyFrame]:
    """A typed rally, up to its end or its fault, less the frames of any shots `skipped`."""
    players, shots = rally.players, rally.shots
    rule = "Then {who} must return it with a shot that beats it, and so on, in turns."
    if rally.rules.allow_match:
        rule = "Then {who} must return it with a shot at least as good, and so on, in turns."
    headline = say("{who} {who:is|are} about to serve.", who=players[0])
    frames = [_frame(Narration(headline, [say(rule, who=players[1])]))]
    _show_empty(frames[0], players, 0)
    played = shots if rally.fault is None else shots[: rally.fault + 1]
    for index, shot in enumerate(played[skipped:], start=skipped):
        seat, verdict = index % 2, compare(shots[index - 1], shot, rally.rules) if index else None
        frame = _frame(narrate_shot(players[seat], shot, verdict), rally.captions[index])
        _show_shot(frame, players, seat, shot, verdict)
        if verdict:
            asked = return_prediction("Is that a legal return?", is_return=verdict.is_return)
            frame["prediction"] = {**asked, "setting": _setting(players[seat], verdict)}
        frames.append(frame)
    if rally.winner is not None:
        winner, loser = players[rally.winner], players[1 - rally.winner]
        last = in_words(shots[-1])
        why = f"Whoever can't or won't return a shot loses the round, and {last} stands."
        headline = "{who} {who:passes|pass}, so {other} {other:wins|win} the round."
        frame = _frame(Narration(say(headline, who=loser, other=winner), [why]), rally.captions[-1])
        frame["line"] = _line(loser, "{who:passes|pass}")
        _show_win(frame, players, rally.winner, shots[-1])
        frames.append(frame)
    return frames


def game_frames(game: Game) -> list[RallyFrame]:
    """A game, from the deal to its last move."""
    frames = [game_frame(game, step) for step in range(len(game.moves) + 1)]
    for step, frame in enumerate(frames):
        if frame.get("caption") and (secret := caption_secret(game, step)):
            frame["captionSecret"] = secret
    return frames


def game_frame(game: Game, step: int) -> RallyFrame:
    """The game after `step` moves."""
    history, players = history_of(game), game.players
    now, before = history.positions[step], history.positions[max(0, step - 1)]
    narration = narrate_step(game, step)
    frame = _frame(narration, history.moves[step - 1].caption if step else "")
    if before.phase is Phase.OPENING:
        frame["round"] = "Opening"
    else:
        frame["roundNumber"] = sum(before.score) + (before.phase is not Phase.DISCARD)
        frame["round"] = f"Round {frame['roundNumber']}"
    first, second = (len(history.drawn_at(step, seat)) if step else 0 for seat in (0, 1))
    frame["game"] = {
        "hands": (spell(now.hands[0]), spell(now.hands[1])),
        "fresh": (first, second),
        "piles": {
            "deck": len(now.deck),
            "discards": len(now.discards),
            "score": now.score,
            "server": None if now.phase is Phase.OPENING else now.server,
        },
        "over": now.phase is Phase.OVER,
    }
    if now.table is not None:
        _show_shot(frame, players, 1 - now.turn, now.table, narration.verdict)
    elif now.phase is not Phase.OVER:
        _show_empty(frame, players, None if now.phase is Phase.OPENING else now.server)
    if step == 0:
        return frame
    seat, action, _, _ = history.moves[step - 1]
    if action in _MOVES:
        frame["line"] = _line(players[seat], _MOVES[action])
    if action is Action.CONCEDE:
        _show_win(frame, players, 1 - seat, before.table)
    if narration.verdict:
        frame["prediction"] = {
            "setting": _setting(players[seat], narration.verdict),
            "question": "Which rule lets it through?",
            "choices": [*(asked.title for asked in questions_of(game.rules)), "A match"],
            "right": [_questions_passed(narration.verdict)],
        }
    return frame


def _frame(narration: Narration, caption: str = "") -> RallyFrame:
    return {
        "roundNumber": 0,
        "round": "Rally",
        "line": {"who": "", "what": "", "why": ""},
        "caption": caption,
        "headline": narration.headline,
        "details": narration.details,
        "last": {"shots": (None, None), "by": 0, "comparison": None},
    }


def _line(player: str, did: str) -> MoveLine:
    return {"who": player, "what": say(did, who=player), "why": ""}


def _show_shot(
    frame: RallyFrame, players: Players, seat: int, shot: Shot, verdict: Verdict | None
) -> None:
    latest, earlier, why = _landed(shot, "{who's} shot:", players[seat]), None, "serve"
    comparison = comparison_scene(verdict) if verdict else None
    if verdict and comparison:
        earlier = _landed(verdict.first, "{who's} earlier shot:", players[1 - seat])
        earlier["marked"], latest["marked"] = comparison["marked"]
        if verdict.is_return:
            asked = deciding_question(verdict)
            earlier["answered"], why = True, asked.tag if asked else "match"
        else:
            latest["note"] = why = "fault"
    shots = (earlier, latest) if seat else (latest, earlier)
    frame["last"] = {"shots": shots, "by": seat, "comparison": comparison}
    frame["line"] = {"who": players[seat], "what": str(shot), "why": why}


def _show_empty(frame: RallyFrame, players: Players, server: int | None) -> None:
    words = "The serve comes after the discards"
    if server is not None:
        words = say("{who's} serve goes here", who=players[server])
    frame["last"] |= {"by": server or 0, "awaited": words}


def _show_win(frame: RallyFrame, players: Players, seat: int, shot: Shot | None) -> None:
    frame["outcome"] = say("{who} won", who=players[seat])
    if shot is not None:
        won = _landed(shot, "{who's} shot:", players[seat])
        won["note"] = "won"
        shots = (None, won) if seat else (won, None)
        frame["last"] = {"shots": shots, "by": seat, "comparison": None}


def _landed(shot: Shot, label: str, player: str) -> Landed:
    spoken = say(label, who=player)
    return {"cards": str(shot), "marked": [], "spoken": spoken, "answered": False, "note": None}


def _setting(player: str, verdict: Verdict) -> str:
    sentence = "{who} {who:plays|play} {shot} against {table}."
    return say(sentence, who=player, shot=verdict.second, table=verdict.first)


def _questions_passed(verdict: Verdict) -> int:
    """The place of the one that decided. For a match it is one past the last."""
    return sum(question.answer is Answer.NO for question in verdict.questions)
