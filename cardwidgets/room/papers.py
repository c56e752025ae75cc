"""What a desk prints, and saves as a page."""

import re
import warnings

from cardwidgets import fourcard, publish, tennis
from cardwidgets.core.checks import one_of
from cardwidgets.publish.puzzle_sheets import sheet_for
from cardwidgets.scenes.room.desk import Paper, PaperScene
from cardwidgets.scenes.shared.rule_sheets import rules_of
from cardwidgets.walkthrough.blocks.puzzle import puzzle_pages
from cardwidgets.widgets.quiz import Quiz
from cardwidgets.widgets.walkthrough import Walkthrough

_FOR_A_QUIZ = {"worksheet": "Its worksheet", "answer-key": "Its answer key"}
_FOR_PUZZLES = {"its-puzzles": "Its puzzles, with answers"}
_ALWAYS = {
    "tennis-rules": "Catgirl Tennis rules card",
    "tennis-puzzles": "Six new tennis puzzles, with answers",
    "4-card-rules": "4 Card! rules card",
    "4-card-deck": "4 Card! deck to cut out",
}


def papers_for(material: Walkthrough | Quiz) -> list[PaperScene]:
    """What is on offer."""
    is_quiz = isinstance(material, Quiz)
    page = f"This {'quiz' if is_quiz else 'walkthrough'}, to use offline"
    has_puzzles = isinstance(material, Walkthrough) and puzzle_pages(material._layout.document)
    printed = (_FOR_A_QUIZ if is_quiz else _FOR_PUZZLES if has_puzzles else {}) | _ALWAYS
    return [
        PaperScene(value="page", label=page, prints=False),
        *(PaperScene(value=name, label=label, prints=True) for name, label in printed.items()),
    ]


def paper(name: object, material: Walkthrough | Quiz, *, is_own: bool) -> Paper:
    """The cards, the deck and new puzzles follow the house rules of a teacher's own material."""
    wanted = one_of("The page", name, [each["value"] for each in papers_for(material)])
    if isinstance(material, Quiz):
        title, used = material.questions.title, [*map(rules_of, material.questions)]
    else:
        title, used = material.title, material._layout._rules
    stem = re.sub(r"\W+", "-", title.lower()).strip("-") or "lesson"
    if wanted == "page":
        with warnings.catch_warnings(action="ignore"):  # The page itself says what needs Python.
            return {"name": f"{stem}.html", "html": material._page()}
    if isinstance(material, Quiz) and wanted in _FOR_A_QUIZ:
        make = publish.worksheet if wanted == "worksheet" else publish.answer_key
        return {"name": f"{stem}-{wanted}.html", "html": make(material.questions).html}
    if isinstance(material, Walkthrough) and wanted in _FOR_PUZZLES:
        return {"name": f"{stem}-puzzles.html", "html": sheet_for(material._layout.document).html}
    own = used if is_own else []
    court = next((each for each in own if isinstance(each, tennis.Rules)), tennis.Rules())
    table = next((each for each in own if isinstance(each, fourcard.Rules)), fourcard.Rules())
    if wanted == "tennis-puzzles":
        return {"name": f"{wanted}.html", "html": publish.puzzle_sheet(rules=court).html}
    if wanted == "4-card-deck":
        return {"name": f"{wanted}.html", "html": publish.cut_out_deck(table.deck).html}
    card = publish.rules_card(court if wanted == "tennis-rules" else table)
    return {"name": f"{wanted}.html", "html": card.html}
