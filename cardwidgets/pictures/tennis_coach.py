"""Still pictures of the coach's advice, comparisons and reviews."""

from collections.abc import Sequence
from math import ceil

from cardwidgets.core.players import SEATS
from cardwidgets.core.trials import percent
from cardwidgets.core.words import capitalised, counted, say
from cardwidgets.pictures import markup
from cardwidgets.pictures.markup import Html, tag
from cardwidgets.pictures.tennis import cards_picture
from cardwidgets.tennis.coach.advice import Advice
from cardwidgets.tennis.coach.comparing import MoveComparison, Prospect
from cardwidgets.tennis.coach.reviews import Mistake, Review, marked_mistakes
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.rules.cards import spell

_LEFT, _TOP, _WIDTH, _HEIGHT = 48, 12, 690, 160
_COLOURS = (markup.FELT, "#a8480b")
_LINES = ("solid", "dashed")


def advice_picture(advice: Advice) -> Html:
    """The best move and why, above every option."""
    rows = [
        [
            capitalised(str(option)),
            "best" if index == 0 else "equally good" if option.equally_good else "worse",
            option.reason,
        ]
        for index, option in enumerate(advice.options)
    ]
    table = markup.table(["Move", "Rating", "Why"], rows, marked=0)
    return markup.still(markup.sentence("The coach says:", advice.explanation), table)


def moves_picture(comparison: MoveComparison) -> Html:
    """The hand that each move leaves, which move is better, and their figures."""
    hands = (
        markup.group(
            f"{capitalised(str(side.move))}, and keep {_kept(side)}", cards_picture(side.hand)
        )
        for side in (comparison.first, comparison.second)
    )
    head, *rows = moves_table(comparison)
    return markup.still(
        markup.felt(*hands),
        markup.sentence(comparison.headline, comparison.reason),
        markup.table(head, rows),
    )


def _kept(side: Prospect) -> str:
    return counted(len(side.hand), "card")


def moves_table(comparison: MoveComparison) -> list[list[str]]:
    """A column for each move, under a row of headings. Widgets show the same table."""
    sides = comparison.first, comparison.second
    rows = [["Move", *(capitalised(str(side.move)) for side in sides)]]
    rows.append(["Your hand after it", *map(_hand_after, sides)])
    if any(side.move.action is Action.PLAY for side in sides):
        rows.append(["Chance that they can return it", *map(_returned, sides)])
    if any(side.cost for side in sides):
        rows.append(["A return would likely cost them", *map(_cost, sides)])
    return rows


def _cost(side: Prospect) -> str:
    return side.cost or ("no return" if side.move.action is Action.PLAY else "no shot to return")


def _hand_after(side: Prospect) -> str:
    parts = spell(side.hand), counted(side.draws, "new card") if side.draws else ""
    return " and ".join(filter(None, parts)) or "no cards"


def _returned(side: Prospect) -> str:
    if side.returned is not None:
        return percent(float(side.returned))
    no_shot = {Action.CONCEDE: "no shot: they win the point", Action.LET: "no shot yet"}
    return no_shot.get(side.move.action, "too many hands to count")


def review_picture(review: Review) -> Html:
    """The score, move by move, and each player's costliest moves."""
    names = review.game.players
    worst = marked_mistakes(review)
    rows = [
        [str(each.step), names[each.seat], capitalised(str(each.played)), each.explanation]
        for each in worst
    ]
    key = " ".join(say("The {line} line is {who's}.", line=_LINES[s], who=names[s]) for s in SEATS)
    return markup.still(
        markup.sentence("The score, move by move.", key),
        _graph(review.scores, worst),
        markup.table(["Move", "Player", "Choice", "The coach says"], rows)
        if rows
        else markup.sentence("The coach found no mistake."),
    )


def _graph(scores: Sequence[tuple[int, int]], worst: Sequence[Mistake]) -> Html:
    last, top = max(1, len(scores) - 1), max(1, *scores[-1])

    def x(step: int) -> float:
        return round(_LEFT + _WIDTH * step / last, 1)

    def y(points: int) -> float:
        return round(_TOP + _HEIGHT * (1 - points / top), 1)

    def label(text: str, across: float, down: float, anchor: str) -> Html:
        look = {"text_anchor": anchor, "font_size": 13, "fill": markup.INK}
        return tag("text", f"{text} ", x=across, y=down, **look)

    parts = [label("start", x(0), y(0) + 18, "start")]
    parts.append(label(f"move {len(scores) - 1}", x(last), y(0) + 18, "end"))
    for level in range(0, top + 1, ceil(top / 5)):
        parts.append(tag("path", d=f"M{x(0)} {y(level)}H{x(last)}", stroke="#c4cad1"))
        parts.append(label(str(level), _LEFT - 10, y(level) + 4, "end"))
    for seat in SEATS:
        steps = "".join(f"H{x(step)}V{y(score[seat])}" for step, score in enumerate(scores))
        look = {"stroke": _COLOURS[seat], "stroke_dasharray": "5 3" if seat else None}
        line = f"M{x(0)} {y(scores[0][seat])}{steps}"
        parts.append(tag("path", d=line, fill="none", stroke_width=2, **look))
    for each in worst:
        place = {"cx": x(each.step), "cy": y(scores[each.step][each.seat])}
        parts.append(tag("circle", r=5, fill=markup.MARK, stroke=markup.INK, **place))
    spoken = "A graph of each player's points. Dots mark the moves in the table."
    size = f"0 0 {_LEFT + _WIDTH + 20} {_TOP + _HEIGHT + 28}"
    return tag("svg", *parts, viewBox=size, role="img", aria_label=spoken, style="display:block")
