"""The rules of Catgirl Tennis."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from cardwidgets.core.errors import CardError
from cardwidgets.pictures.markup import Html, tag
from cardwidgets.pictures.rule_sheets import RULED, Row, marked, rule_sheet
from cardwidgets.pictures.tennis import VERBS, cards_picture
from cardwidgets.tennis.rules import house_rules as parts
from cardwidgets.tennis.rules.examples import EXAMPLES
from cardwidgets.tennis.rules.hierarchy import Result, in_usual_order
from cardwidgets.tennis.rules.house_rules import Rules, questions_of
from cardwidgets.tennis.rules.questions import Criterion
from cardwidgets.tennis.rules.verdicts import Verdict, compare, deciding_question

_ROWS = (
    Row(
        parts.SHOT,
        {
            "One card or more. J, Q and K are the faces. Never play an Ace with a face.": "",
            "Suits don't matter.†": "one_suit questions",
            "An Ace may go with numbers.†": "ace_with_numbers",
        },
    ),
    Row(parts.NUMBER, {"Add up all but the faces.†": "number"}),
    Row(parts.QUESTIONS, {}),
    Row(
        parts.START,
        {
            "Draw 7 cards each.": "opening_cards",
            "Discard 2.": "opening_discards",
            "Flip a coin to see who serves.": "",
        },
    ),
    Row(
        parts.LET,
        {
            "Before serving, you may call a let.": "",
            "Both players draw 2.": "let_draws",
            "Only once a round.†": "",
        },
    ),
    Row(
        parts.RALLY,
        {
            "Serve any shot.†": "",
            "Take turns to return it, and discard the old shot.": "",
            "A return must be at least as good.": "allow_match",
            "Draw 1 card after every shot.": "shot_draws",
        },
    ),
    Row(
        parts.POINT,
        {
            "Can't or won't return? Concede, and the other player scores.": "",
            "They draw 1.": "winner_draws",
            "You draw 3.": "loser_draws",
            "Discard 1 of those.": "loser_discards",
            "Keep your hands.†": "",
            "Swap the serve.": "",
        },
    ),
    Row("No deck left", {"Shuffle the discards.": ""}),
    Row(parts.WINNING, {"First to 5 points, or 3 in a Quick Game.": "points_to_win"}),
)


@lru_cache(maxsize=32)
def tennis_sheet(rules: Rules) -> Html:
    """The questions, each with the printed examples that it decides, and then how a game goes."""
    examples = [*_examples(rules)]

    def decided_by(question: Criterion | None) -> Html:
        pairs = (_pair(each) for each in examples if deciding_question(each) is question)
        return tag("div", *pairs, class_="pairs")

    asked = (
        tag("li", tag("b", each.text), f" {each.who_wins}", decided_by(each))
        for each in questions_of(rules)
    )
    how = marked(f" Stop at the first yes.{RULED if in_usual_order(rules) else ''}")
    pictures = tag(
        "div",
        tag("p", tag("b", "Which shot wins?"), how),
        tag("ol", *asked),
        tag("p", "No yes? The shots match."),
        decided_by(None),
    )
    return rule_sheet(pictures, _ROWS, rules)


def _examples(rules: Rules) -> Iterator[Verdict]:
    """The winner comes first. A house rule may forbid one, or fail to measure it."""
    for loser, winner in EXAMPLES:
        with suppress(CardError):
            verdict = compare(winner, loser, rules)
            yield compare(loser, winner, rules) if verdict.result is Result.SECOND else verdict


def _pair(verdict: Verdict) -> Html:
    first, second = (
        tag("span", cards_picture(shot), class_="cards fan")
        for shot in (verdict.first, verdict.second)
    )
    return tag("span", first, VERBS[verdict.result], second, class_="pair")
