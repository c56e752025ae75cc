"""What a walkthrough asks by itself, as questions that a results file can hold.

The engine cannot mark these from their cards alone, so each line carries its own answers.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import CardError, NotationError
from cardwidgets.core.house_rules import parse_rules
from cardwidgets.core.words import capitalised, quoted, spelled
from cardwidgets.quiz.questions import house_rules, lines
from cardwidgets.quiz.questions.misconceptions import Misconception
from cardwidgets.quiz.questions.question import Choice, Kind, Mark, Question
from cardwidgets.quiz.questions.topics import HOUSE_RULE, POOR_MOVE, RULES, own_rule
from cardwidgets.tennis.play.moves import Action, Move
from cardwidgets.tennis.rules.cards import parse_cards, spell, spell_plainly
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, Rules
from cardwidgets.tennis.rules.house_rules import house_rules as changed

RIGHT, POOR, ILLEGAL = "right", "poor", "illegal"
ACE_WITH_FACE = "no-ace-with-face"
_EXPLAINED = {
    RIGHT: "",
    POOR: "It breaks no rule, but is a poor move.",
    ILLEGAL: "It breaks a rule.",
}
_UNREAD = "other"
_TICKS = {"[x]": True, "[ ]": False}


def either_will_do(right: int) -> str:
    """What a learner is told of a question with this many right answers."""
    which = "Either" if right == 2 else "Any of them"
    return f"{capitalised(spelled(right))} answers are right. {which} will do." if right > 1 else ""


class OwnQuestion(Question):
    """A teacher's question, as in `choice: Who serves? | [x] Ben | [ ] Kim`."""

    kind = Kind.NEXT
    piles = ()

    def __init__(self, prompt: str, answers: Sequence[tuple[str, bool]]) -> None:
        self.prompt, self._right = _field(prompt), [right for _, right in answers]
        self.rule = own_rule(self.prompt)
        self.choices = tuple(
            Choice(f"answer {number}", _field(words))
            for number, (words, _) in enumerate(answers, start=1)
        )
        self.setting = either_will_do(len({words for words, right in answers if right}))
        ticked = (f"[{'x' if right else ' '}] {_field(words)}" for words, right in answers)
        self.line = " | ".join([f"choice: {self.prompt}", *ticked])

    def _mark(self, code: str) -> Mark:
        place = self._place(code)
        return Mark(code, self.choices[place].words, self._right[place], "")


class OwnMove(Question):
    """The first try at a script's move, as in `move: Your turn, move 2 | higher-number`.

    An answer says how it went, what was played and what was wanted: `poor: play qh for play 8d`.
    In format 1 it stops at the colon.

    Attributes:
        rules: Those of the script, which end the line as they do a question's. `None` if unknown.
    """

    kind = Kind.NEXT
    prompt = "What was the first try?"
    piles = ()
    choices = (
        Choice(RIGHT, "A right move"),
        Choice(POOR, "A legal move, but not the one to find"),
        Choice(ILLEGAL, "An illegal move"),
        *(Choice(f"{ILLEGAL} by {why}", "An illegal move") for why in Misconception),
        Choice(f"{ILLEGAL} by {ACE_WITH_FACE}", "An Ace with a face card"),
    )

    def __init__(self, where: str, rule: str, rules: Rules = DEFAULT_RULES) -> None:
        self.setting, self.rule = _field(where), one_of("A move's rule", rule, (*RULES, HOUSE_RULE))
        self.rules: Rules | None = rules if changed(rules) else DEFAULT_RULES
        self.line = f"move: {self.setting} | {self.rule}{house_rules.written(self.rules)}"

    def _mark(self, code: str) -> Mark:
        how, _, moves = code.partition(": ")
        words, (outcome, _, why) = self.choices[self._place(how)].words, how.partition(" by ")
        if moves:
            played, _, wanted = moves.partition(" for ")
            words = f"Played: {_in_words(played)}. Wanted: {_in_words(wanted)}."
        mark = Mark(code, words, outcome == RIGHT, _EXPLAINED[outcome])
        if outcome == POOR or why == ACE_WITH_FACE:
            return replace(mark, broken_rule=why or POOR_MOVE)
        return replace(mark, misconception=Misconception(why) if why else None)


def move_code(how: str, played: Move | None, wanted: Move) -> str:
    """An answer to an `OwnMove`. What was typed may not be a move at all."""
    codes = (
        f"{m.action} {spell_plainly(m.cards)}".strip() if m else _UNREAD for m in (played, wanted)
    )
    return f"{how}: {' for '.join(codes)}".lower()


def _in_words(code: str) -> str:
    if code == _UNREAD:
        return "something that is not cards"
    action, _, cards = code.partition(" ")
    # A code is in lower case, where a lone "a" could be a word.
    move = Move(0, one_of("A move", action, Action), parse_cards(cards.upper()))
    return spell(move.cards) if move.action is Action.PLAY else str(move)


def question_in_results(line: str, given: Rules) -> Question:
    """The question that a results file's line stands for. `given` supplies house questions."""
    kind, _, body = line.partition(":")
    if kind.strip().lower() == "move" and "|" in body:
        return _move(body, given)
    return parse_choice(line) or lines.parse_question(line, given)


def parse_choice(line: str) -> OwnQuestion | None:
    """A teacher's own question, if the line is one."""
    kind, _, body = line.partition(":")
    if kind.strip().lower() != "choice":
        return None
    prompt, *answers = map(str.strip, body.split("|"))
    ticks = [_TICKS.get(answer[:3].lower()) for answer in answers]
    if None in ticks or not any(ticks):
        raise NotationError(f"The answers in {quoted(line)} have lost a [x] or a [ ].")
    return OwnQuestion(prompt, [(a[3:], bool(t)) for a, t in zip(answers, ticks, strict=True)])


def is_same_question(one: Question, other: Question) -> bool:
    """In format 1, a move's line does not hold its house rules."""
    if isinstance(one, OwnMove) and isinstance(other, OwnMove):
        return (one.setting, one.rule) == (other.setting, other.rule)
    return one == other


def _move(body: str, given: Rules) -> OwnMove:
    """It is marked without its rules, so it opens even if they name a question that is missing."""
    where, _, rest = body.partition("|")
    rule, _, ending = rest.strip().partition(" ")
    move = OwnMove(where, rule.lower())
    if ending or move.rule == HOUSE_RULE:
        move.line, move.rules = f"{move.line} {ending}".strip(), None
        with suppress(CardError):
            if settings := house_rules.split_off(ending)[1]:
                move.rules = Rules(**parse_rules(settings, given))
    return move


def _field(text: str) -> str:
    return " ".join(text.replace("|", "¦").split())
