"""What the Rules button shows, for a widget whose game or rules change from page to page."""

import zlib
from collections.abc import Iterable
from itertools import islice

from cardwidgets import fourcard, tennis
from cardwidgets.pictures.fourcard_rules import fourcard_sheet
from cardwidgets.pictures.tennis_rules import tennis_sheet
from cardwidgets.quiz.questions.house_rules import AnyRules
from cardwidgets.quiz.questions.question import Question
from cardwidgets.quiz.questions.topics import TENNIS

MOST_SHEETS = 20


def sheet_key(rules: AnyRules) -> str:
    """What a page or a question knows its sheet by."""
    return str(zlib.crc32(f"{type(rules).__module__} {rules!r}".encode(errors="replace")))


def rule_sheets(all_rules: Iterable[AnyRules]) -> dict[str, str]:
    """The first few that differ, by their keys."""
    return {
        sheet_key(each): tennis_sheet(each)
        if isinstance(each, tennis.Rules)
        else fourcard_sheet(each)
        for each in islice(dict.fromkeys(all_rules), MOST_SHEETS)
    }


def rules_of(question: Question) -> AnyRules:
    """Those that a question is asked under."""
    is_usual = question.game != TENNIS and isinstance(question._rules, tennis.Rules)
    return fourcard.Rules() if is_usual else question._rules
