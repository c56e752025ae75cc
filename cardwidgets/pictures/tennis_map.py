"""The map as a still picture: its cycles, and its table."""

from collections.abc import Iterable, Sequence

from cardwidgets.pictures.markup import Html, felt, group, sentence, still, table, tag
from cardwidgets.pictures.tennis import cards_picture
from cardwidgets.tennis.rules.shots import Shot

_QUESTION = "Which of these shots is the best?"


def map_picture(
    shots: Sequence[Shot],
    cycles: Iterable[Sequence[str]],
    words: tuple[str, str],
    rows: Iterable[Sequence[str]],
) -> Html:
    """Each kind of cycle in cards, the opening sentence, and how every shot fares."""
    return still(
        felt(*([*map(_chain, cycles)] or _loose(shots))),
        sentence(*words),
        table(("Shot", "Beats", "Loses to", "Matches"), rows),
    )


def question_picture(shots: Sequence[Shot]) -> Html:
    """The shots, and nothing about who wins."""
    return still(felt(*_loose(shots)), sentence(_QUESTION))


def _chain(cycle: Sequence[str]) -> Html:
    """A cycle in a row: each shot beats the next, and the first comes again."""
    first, *others = (cards_picture(Shot(shot)) for shot in cycle)
    beaten = (part for shot in (*others, first) for part in (tag("b", " beats "), shot))
    return tag("div", first, *beaten, style="margin:4px 0")


def _loose(shots: Sequence[Shot]) -> list[Html]:
    return [group("", cards_picture(shot)) for shot in shots]
