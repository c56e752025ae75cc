"""A question from the line that a teacher types. docs/quizzes.md lists the forms."""

import re
from collections.abc import Callable

from cardwidgets.core import limits
from cardwidgets.core.errors import NotationError
from cardwidgets.core.house_rules import parse_rules
from cardwidgets.core.text import INVISIBLE, QUOTES, check_text, without_list_mark
from cardwidgets.core.words import listed, quoted, suggestion
from cardwidgets.fourcard.rules import vocabulary
from cardwidgets.quiz.questions import house_rules
from cardwidgets.quiz.questions.kinds.find_fault import FindFault
from cardwidgets.quiz.questions.kinds.find_return import FindReturn
from cardwidgets.quiz.questions.kinds.score_round import ScoreRound
from cardwidgets.quiz.questions.kinds.what_next import fourcard_rounds
from cardwidgets.quiz.questions.kinds.what_next.tennis_rallies import after_rally
from cardwidgets.quiz.questions.kinds.what_next.tennis_starts import STARTS, serving
from cardwidgets.quiz.questions.kinds.which_wins import WhichWins
from cardwidgets.quiz.questions.question import Kind, Question
from cardwidgets.tennis.play.rallies import rally
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, check_rules
from cardwidgets.tennis.rules.house_rules import Rules as TennisRules

_WORTH = re.compile(r"[(\[] ?[0-9]+ ?(?:marks?|points?|pts?)\.? ?[)\]]$", re.IGNORECASE)
_WORTH_OR_CARD = re.compile(r"[^()\[\]]*\S ?([(\[] ?([2-9]|10) ?[)\]])\W*")
VERSUS = re.compile(r"\b(?:against|versus|vs|v)\b\.?", re.IGNORECASE)
_FROM = re.compile(r"\b(?:from|with|holding)\b", re.IGNORECASE)
_SHAPE = re.compile(rf"\b(?:{'|'.join((*vocabulary.SHAPES, *vocabulary.WILDS))})", re.IGNORECASE)
_ENDS_IN_OWN = re.compile(r'^\w.*\bquestions\s*=.*["”]$', re.IGNORECASE)
_OTHER_NAMES = {"win": Kind.WINS, "which wins": Kind.WINS, "compare": Kind.WINS}
_KINDS = {str(kind): kind for kind in Kind}


def question(line: str, rules: TennisRules | None = None) -> Question:
    """One question from one line, such as `"wins: K 6 against J Q"`. The engine knows the answer.

    A Catgirl Tennis line goes by `rules`, unless it ends in its own, as in `with extra_cards=2`.
    Those may name a house question of `rules` by its words, in quotation marks.

    Raises:
        CardError: The line cannot be read, or its cards are impossible.
    """
    rules = check_rules(rules)
    return parse_question(line, rules, rules)


def parse_question(
    line: str, given: TennisRules, otherwise: TennisRules = DEFAULT_RULES
) -> Question:
    """`given` supplies house questions. A line with no rules of its own goes by `otherwise`."""
    text = check_text("A question", line, limits.SHOT_CHARACTERS, one_line=False)
    if "\n" in text or "\r" in text:
        raise NotationError("A question is one line. For several, use quiz.read.")
    text = without_list_mark(INVISIBLE.sub("", text.partition("#")[0]).replace("：", ":").strip())
    text = without_worth(" ".join(text.split()))
    kind, body = _split_kind(text if _ENDS_IN_OWN.search(text) else text.strip(QUOTES))
    body, settings = house_rules.split_off(body.removesuffix("?"))

    def tennis_rules() -> TennisRules:
        return TennisRules(**parse_rules(settings, given)) if settings else otherwise

    made = _make(kind, body, settings, tennis_rules)
    # Results files hold the line as it is written out, and have to open again.
    check_text("A question", made.line, limits.SHOT_CHARACTERS, one_line=True)
    if kind is not Kind.SCORE and not _SHAPE.search(body):
        refuse_worth_or_card(body)
    return made


def refuse_worth_or_card(line: str) -> None:
    """A worksheet's `K against J (2)` is worth two marks, but brackets may also hold a card."""
    if worth := _WORTH_OR_CARD.fullmatch(line):
        raise NotationError(
            f"In {quoted(line.strip())}, {worth[1]} could be a card, or the question's marks. "
            f"For a card, leave the brackets out. For marks, write ({worth[2]} marks)."
        )


def without_worth(line: str) -> str:
    """A question's line without a closing `(2 marks)`."""
    return _WORTH.sub("", line).rstrip()


def _make(
    kind: Kind, body: str, settings: house_rules.Settings, rules: Callable[[], TennisRules]
) -> Question:
    match kind:
        case Kind.WINS:
            shots = _two_parts(VERSUS, body, "wins: K 6 against J Q")
            return WhichWins(*shots, rules())
        case Kind.RETURN:
            table, hand = _two_parts(_FROM, body, "return: K 6 from J Q 2 3")
            return FindReturn(table, hand, rules())
        case Kind.FAULT:
            return FindFault(rally(body, rules=rules()))
        case Kind.SCORE:
            return ScoreRound(body, house_rules.for_four_card(settings))
        case Kind.NEXT:
            return _what_next(body, settings, rules)


def _split_kind(text: str) -> tuple[Kind, str]:
    """A line with two sides may leave its kind out: the cards show which game it is."""
    name, colon, body = text.partition(":")
    if not colon and VERSUS.search(text):
        is_four_card = _SHAPE.search(text) or any(sign in text for sign in "■□▲△●○✕")
        return Kind.SCORE if is_four_card else Kind.WINS, text
    name = name.strip().lower()
    if colon and (kind := _KINDS.get(name) or _OTHER_NAMES.get(name)):
        return kind, body
    kinds = listed((f'"{kind}:"' for kind in Kind), "or")
    hint = suggestion(name.partition(" ")[0], _KINDS) if colon else ""
    raise NotationError(f"A question begins with {kinds}, unlike {quoted(text)}.{hint}")


def _two_parts(between: re.Pattern[str], body: str, example: str) -> tuple[str, str]:
    parts = between.split(body)
    if len(parts) != 2:
        raise NotationError(f'Cannot read {quoted(body)}. Write it as in "{example}".')
    return parts[0], parts[1]


def _what_next(
    body: str, settings: house_rules.Settings, rules: Callable[[], TennisRules]
) -> Question:
    word, named = body.lower().strip(" ."), fourcard_rounds.NAMED.match(body)
    serves = word.startswith("serve ") and ":" not in word
    if settings and (named or serves or word in STARTS):
        raise NotationError(f"{quoted(body)} takes no house rules: leave them out.")
    if (serves or word in STARTS) and house_rules.in_words(rules()):
        raise NotationError(f"{quoted(body)} is asked only under the usual rules: leave it out.")
    if word in STARTS:
        return STARTS[word]()
    if serves:
        return serving(body.strip(" .")[len("serve ") :])
    if named:
        return fourcard_rounds.named(body[named.end() :])
    if VERSUS.search(body) and ":" not in body:
        return fourcard_rounds.first_cards(body, house_rules.for_four_card(settings))
    if word.isalpha() and len(word) > 3 and (hint := suggestion(word, STARTS)):
        raise NotationError(f"{quoted(body)} is not a moment in a game.{hint}")
    return after_rally(body, rules())
