"""Practice's first screen: one suggestion, the ladder, and the rules that are coming back."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from cardwidgets.core.players import CAT_NAMES
from cardwidgets.core.words import capitalised, counted, listed
from cardwidgets.practice.plan import TODAYS_SHOTS, WAITS, Plan, Returning
from cardwidgets.practice.progress import LADDER
from cardwidgets.quiz.questions.topics import RULES
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.cats import CatScene, Mood, cat_scene
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.tennis.rules.house_rules import QUICK_GAME

AFRESH = Statement(headline="A fresh start.", details="The earlier work is in the Menu.")
OPENED = Statement(headline="The file was added.", details="Menu > Resume takes that back.")


class Rung(TypedDict):
    """A cat of the ladder. Pressing it begins a game against its `bot`."""

    bot: str
    name: str
    cat: CatScene
    mood: Mood
    standing: str
    spoken: str
    isNext: bool


class PracticeHome(TypedDict):
    """`start` takes up the `suggestion`. Each of the `notes` is a line on how things stand."""

    suggestion: Statement
    start: Action
    ladder: list[Rung]
    notes: list[Statement]


def home_scene(plan: Plan, playing: Sequence[str], news: Statement | None) -> PracticeHome:
    """`playing` names the bots and puzzles under way, the latest first. No day off is blamed."""
    headline, details, start = _suggestion(plan, playing)
    later = (each for each in plan.returning if each.due > plan.today)
    notes = [*_due(plan), *(_later(plan, each) for each in later), *_done(plan)]
    return {
        "suggestion": {"headline": headline, "details": details},
        "start": {**start, "look": "primary"},
        "ladder": [_rung(plan, bot, is_playing=bot in playing) for bot in LADDER],
        "notes": [news, *notes] if news else notes,
    }


def progress_summary(plan: Plan, playing: Sequence[str]) -> str:
    """One line, by which one learner's progress can be told from another's."""
    cats = listed(CAT_NAMES[bot] for bot in LADDER if bot in plan.beaten) or "no cat"
    parts = [f"{counted(len(plan.puzzles), 'puzzle')} solved", f"{cats} beaten"]
    parts += [f"playing {CAT_NAMES[bot]}" for bot in LADDER if bot in playing]
    parts.append(f"{counted(len(plan.returning), 'rule')} to learn")
    since = f" since {day.day} {day:%B}" if (day := plan.first_day) else ""
    return f"Practice{since}: {', '.join(parts)}."


def _suggestion(plan: Plan, playing: Sequence[str]) -> tuple[str, str, Action]:
    aim = "Every card is face up. Win the round {}."
    if count := len(plan.due):
        headline = (
            "A rule that you missed is back."
            if count == 1
            else f"{capitalised(counted(count, 'rule'))} that you missed are back."
        )
        return (
            headline,
            "Do you remember? It takes one quick question a rule.",
            Action(label="Start the questions", request="rules"),
        )
    puzzle = Action(label="Start the puzzle", request="puzzle")
    begun = {
        plan.puzzle_name: ("your puzzle", Action(label="Go on", request="puzzle")),
        plan.todays_name: ("today's puzzle", Action(label="Go on", request="todays")),
        **{bot: (f"your game against {CAT_NAMES[bot]}", _play(bot)) for bot in LADDER},
    }
    if latest := next((begun[name] for name in playing if name in begun), None):
        return f"Go on with {latest[0]}.", "It is as you left it.", latest[1]
    if not plan.puzzles:
        return "Try your first tennis puzzle.", aim.format(_within(plan.shots)), puzzle
    if not plan.has_done_todays:
        details = f"Everybody gets the same one. Win the round {_within(TODAYS_SHOTS)}."
        return "Try today's puzzle.", details, {**puzzle, "request": "todays"}
    if (bot := plan.next_bot) and not plan.has_won_today:
        details = f"Win a Quick Game, to {counted(QUICK_GAME, 'point')}, and go up a step."
        return f"{CAT_NAMES[bot]} is next on the ladder.", details, _play(bot)
    return "That is all for today. One more puzzle?", aim.format(_within(plan.shots)), puzzle


def _play(bot: str) -> Action:
    return Action(label=f"Play {CAT_NAMES[bot]}", request="ladder", arguments={"bot": bot})


def _within(shots: int) -> str:
    return "with one shot" if shots == 1 else f"within {counted(shots, 'shot')}"


def _rung(plan: Plan, bot: str, *, is_playing: bool) -> Rung:
    name, is_beaten, is_next = CAT_NAMES[bot], bot in plan.beaten, bot == plan.next_bot
    standing = "Beaten ✓" if is_beaten else "Next" if is_next else ""
    standing = "Playing" if is_playing and not is_beaten else standing
    return {
        "bot": bot,
        "name": name,
        "cat": cat_scene(name),
        "mood": "sad" if is_beaten else "calm",
        "standing": standing,
        "spoken": f"{name} {bot} {standing}".strip(),
        "isNext": is_next,
    }


def _due(plan: Plan) -> list[Statement]:
    """Their words would give the answers away."""
    games = Counter(RULES[rule].game for rule in plan.due)
    details = listed(f"{counted(count, 'rule')} of {game}" for game, count in games.items())
    return [{"headline": "Today:", "details": details}] if games else []


def _later(plan: Plan, each: Returning) -> Statement:
    days, topic = (each.due - plan.today).days, RULES[each.rule]
    when = "Tomorrow" if days == 1 else f"In {counted(days, 'day')}"
    to_go = len(WAITS) - each.recalled
    so_far = f" {capitalised(counted(to_go, 'right answer'))} to go." if each.recalled else ""
    return {"headline": f"{when}:", "details": f"{topic.label} ({topic.game}).{so_far}"}


def _done(plan: Plan) -> list[Statement]:
    notes: list[Statement] = []
    if not plan.returning:
        details = "Any that you miss, in a quiz or a game, will come back here on later days."
        notes.append({"headline": "No rules are waiting.", "details": details})
    if plan.stuck:
        notes.append(
            {
                "headline": "Learned:",
                "details": f"{counted(plan.stuck, 'rule')} that you once missed.",
            }
        )
    if plan.puzzles:
        details = f"{len(plan.puzzles):,} solved. The next is won {_within(plan.shots)}."
        notes.append({"headline": "Puzzles:", "details": details})
    if plan.has_done_todays:
        notes.append(
            {"headline": "Today's puzzle:", "details": "solved. A new one comes tomorrow."}
        )
    return notes
