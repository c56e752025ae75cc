"""The questions of a verdict, played on its two shots. The verdict's trace says which decides."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardwidgets.pictures.acting import (
    NET,
    ROWS,
    Beat,
    Placed,
    Sprite,
    badge,
    card_name,
    figure,
    laid_out,
)
from cardwidgets.tennis.rules.cards import Card, Cards
from cardwidgets.tennis.rules.hierarchy import Figures, Result, figures
from cardwidgets.tennis.rules.house_rules import questions_of
from cardwidgets.tennis.rules.questions import (
    AceAgainstFace,
    Criterion,
    ExtraCards,
    HigherNumber,
    MoreFaces,
)
from cardwidgets.tennis.rules.verdicts import Answer, Verdict

_GAP, _GATHERED, _POUNCE = 0.3, 0.62, 30


class _Actor(NamedTuple):
    name: str
    card: Card


class _Side(NamedTuple):
    """One shot at one question: the cards that it turns on, and the rest."""

    row: int
    counts: Figures
    marked: list[_Actor]
    others: list[_Actor]
    wins: bool


def opening(shots: Sequence[Cards]) -> Beat:
    """The cards as they were played. They need not make shots."""
    rows = (_row(_actors(side, cards), ROWS[side]) for side, cards in enumerate(shots))
    return {"question": "", "answer": "", "sprites": laid_out(p for row in rows for p in row)}


@lru_cache(maxsize=8)  # Every answer to a question shows the same verdict.
def acted(verdict: Verdict) -> list[Beat]:
    """The opening, and a beat for each question as far as the one that decides."""
    shots, rules = (verdict.first.cards, verdict.second.cards), verdict.rules
    counts, beats = [figures(shot, rules) for shot in shots], [opening(shots)]
    winner = None if verdict.result is Result.MATCH else int(verdict.result is Result.SECOND)
    questions = questions_of(rules)
    for number, (asked, row) in enumerate(zip(questions, verdict.questions, strict=True)):
        decides = row.answer is Answer.DECIDES
        sides = [
            _side(asked, side, shots[side], counts[side], wins=decides and side == winner)
            for side in (0, 1)
        ]
        sprites = _play(asked, sides, (row.first, row.second), questions[:number], questions)
        answer = "Yes!" if decides else "No."
        beats.append({"question": asked.text, "answer": answer, "sprites": sprites})
        if decides:
            break
    if winner is None:
        beats[-1]["answer"] = "No, so they match." if questions else "They match."
    beats[-1]["sprites"].append(badge(winner, "Match" if winner is None else "Wins"))
    return beats


def _actors(side: int, cards: Cards) -> list[_Actor]:
    return [_Actor(card_name(side, place), card) for place, card in enumerate(cards)]


def _side(asked: Criterion, side: int, cards: Cards, counts: Figures, *, wins: bool) -> _Side:
    marks, actors = asked.marks(cards, counts), _actors(side, cards)
    marked = [actor for actor in actors if actor.card in marks]
    return _Side(ROWS[side], counts, marked, [a for a in actors if a.card not in marks], wins)


def _row(
    actors: Iterable[_Actor], y: int, look: str = "", start: float = 0, pitch: float = 1
) -> Iterator[Placed]:
    for place, (name, card) in enumerate(actors):
        yield Placed(name, start + pitch * place, y, f"card {look}".strip(), str(card))


def _play(
    asked: Criterion,
    sides: list[_Side],
    shown: tuple[str, str],
    earlier: Sequence[Criterion],
    every: Sequence[Criterion],
) -> list[Sprite]:
    look = "tag"
    match asked:
        case ExtraCards():
            placed, shown = _pair_off(sides, asked.enough), _extras(sides, asked.enough)
        case AceAgainstFace() if any(side.wins for side in sides):
            placed = _pounce(sides)
        case AceAgainstFace():
            is_one = any(isinstance(each, HigherNumber) for each in every)
            placed, shown = _shrink(sides, is_one=is_one), ("", "")
        case MoreFaces():
            placed = _cancel(sides)
        case HigherNumber():
            placed = _gather(sides, cancelled=any(isinstance(q, MoreFaces) for q in earlier))
            shown, look = _both(map(_total, sides)), "tag big"
        case _:
            placed = _step_forward(sides)
    tags = (figure(asked.tag, side, text, look) for side, text in enumerate(shown) if text)
    return [*laid_out(placed), *tags]


def _both(texts: Iterable[str]) -> tuple[str, str]:
    first, second = texts
    return first, second


def _star(side: _Side) -> str:
    return "star" if side.wins else ""


def _pair_off(sides: list[_Side], enough: int) -> Iterator[Placed]:
    """The cards pair off and the extras step out, against the slots to fill."""
    fewer, more = sorted(sides, key=lambda side: side.counts.size)
    pairs = fewer.counts.size
    for side in sides:
        yield from _row(side.marked[:pairs], side.row, "dim")
    yield from _row(more.marked[pairs:], more.row, _star(more), pairs + _GAP, 1.1)
    yield from (Placed(f"link{place}", place, NET, "link") for place in range(pairs))
    row = more.row if more.counts.size > pairs else NET
    for place in range(enough):
        yield Placed(f"slot{place}", pairs + _GAP + 1.1 * place, row, "slot")


def _extras(sides: list[_Side], enough: int) -> tuple[str, str]:
    pairs = min(side.counts.size for side in sides)

    def words(side: _Side) -> str:
        extra = side.counts.size - pairs
        if side.wins:
            return f"{extra} extra"
        return f"{extra} extra, needs {enough}" if extra else ""

    return _both(map(words, sides))


def _pounce(sides: list[_Side]) -> Iterator[Placed]:
    prey, hunter = sorted(sides, key=lambda side: side.wins)
    leap = _POUNCE if hunter.row < prey.row else -_POUNCE
    yield from _row(prey.marked, prey.row, "out")
    yield from _row(hunter.marked, hunter.row + leap, "star pounce", 0.45)
    start = max(len(prey.marked), len(hunter.marked) + 0.45) + _GAP
    for side in sides:
        yield from _row(side.others, side.row, "dim", start)


def _shrink(sides: list[_Side], *, is_one: bool) -> Iterator[Placed]:
    """With no face to pounce on, an Ace is a 1, as long as numbers count at all."""
    for side in sides:
        placed = _row(sorted([*side.marked, *side.others]), side.row)
        yield from _with_ones(placed, side) if is_one else placed


def _with_ones(placed: Iterable[Placed], side: _Side) -> Iterator[Placed]:
    aces = {name for name, card in (*side.marked, *side.others) if card.is_ace}
    for each in placed:
        if each.name in aces:
            yield each._replace(look=f"{each.look} small")
            yield Placed(f"one{each.name}", each.column - 0.25, each.y + 14, "sign", "1")
        else:
            yield each


def _cancelled(faces: Sequence[list[_Actor]], pairs: int) -> Iterator[Placed]:
    for row, own in zip(ROWS, faces, strict=True):
        yield from _row(own[:pairs], row, "out")
    yield from (Placed(f"equal{place}", place, NET, "sign", "=") for place in range(pairs))


def _cancel(sides: list[_Side]) -> Iterator[Placed]:
    """Faces cancel in pairs, whatever their letters, and any more are left standing."""
    pairs, most = sorted(side.counts.faces for side in sides)
    yield from _cancelled([side.marked for side in sides], pairs)
    for side in sides:
        yield from _row(side.marked[pairs:], side.row, _star(side), pairs)
        yield from _row(side.others, side.row, "dim", most and most + _GAP)


def _gather(sides: list[_Side], *, cancelled: bool) -> Iterator[Placed]:
    """The numbers gather beside their totals. Faces that `cancelled` stay so."""
    pairs = sides[0].counts.faces if cancelled else 0
    idle = [sorted(side.others, key=lambda actor: not actor.card.is_face) for side in sides]
    yield from _cancelled(idle, pairs)
    start = max(map(len, idle))
    longest = max(len(side.marked) for side in sides)
    for side, others in zip(sides, idle, strict=True):
        yield from _row(others[pairs:], side.row, "dim", pairs)
        first = (start and start + _GAP) + _GATHERED * (longest - len(side.marked))
        yield from _with_ones(_row(side.marked, side.row, _star(side), first, _GATHERED), side)


def _total(side: _Side) -> str:
    is_sum = side.counts.number > max((actor.card.number for actor in side.marked), default=0)
    return f"= {side.counts.number}" if is_sum else str(side.counts.number)


def _step_forward(sides: list[_Side]) -> Iterator[Placed]:
    """A house question: the cards that its measure turns on come to the front."""
    start = max(len(side.marked) for side in sides)
    for side in sides:
        yield from _row(side.marked, side.row, _star(side))
        yield from _row(side.others, side.row, "dim", start and start + _GAP)
