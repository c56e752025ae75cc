"""Which draws a puzzle must show, and how large its hands can grow."""

from collections.abc import Iterator
from typing import NamedTuple

from cardwidgets.tennis.play.positions import earned_by, room_for
from cardwidgets.tennis.rules.house_rules import Rules


class Reach(NamedTuple):
    """The most cards that are `drawn`, and `held` in one hand, before a puzzle's last shot.

    `seats` says who draws each. It is `None` if that depends on the shots that are played.
    """

    drawn: int
    held: int
    seats: tuple[int, ...] | None


def reach(sizes: tuple[int, int], shots: int, rules: Rules) -> Reach:
    """From hands of these sizes. It goes by sizes alone, so it covers shots of any cards."""
    ends = [*_ends(sizes, (), 2 * (shots - 1), rules)]
    longest = max((seats for _, seats in ends), key=len)
    is_certain = all(seats == longest[: len(seats)] for _, seats in ends)
    return Reach(len(longest), max(held for held, _ in ends), longest if is_certain else None)


def _ends(
    sizes: tuple[int, int], seats: tuple[int, ...], moves: int, rules: Rules
) -> Iterator[tuple[int, tuple[int, ...]]]:
    yield max(sizes), seats
    seat = moves % 2
    for played in range(1, sizes[seat] + 1) if moves else ():
        kept = sizes[seat] - played
        drawn = room_for(earned_by(played, rules), kept, rules)
        after = (sizes[0], kept + drawn) if seat else (kept + drawn, sizes[1])
        yield from _ends(after, seats + (seat,) * drawn, moves - 1, rules)
