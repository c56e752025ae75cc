"""How often `strong` wins, and how long it thinks. It was never tuned on these seeds.

The bots swap seats each game.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import quantiles
from typing import Any

from cardwidgets import tennis
from cardwidgets.tennis.bots.bot import BotLike, check_bot, take_turn


def thrifty(view: tennis.View) -> object:
    """Concedes rather than spend three cards, except at the last point."""
    shot = check_bot("steady").shot(view)
    last_point = view.score[1 - view.seat] == view.rules.points_to_win - 1
    return shot if len(shot) < 3 or last_point else tennis.CONCEDE


def shortest(view: tennis.View) -> tennis.Shot:
    """Always returns, with the fewest cards."""
    return min(view.minimal_shots(), key=len)


def frugal(view: tennis.View) -> object:
    """Lesson 06's `thrifty`: it goes by the shortest return, and not the cheapest."""
    shot = shortest(view)
    last_point = view.score[1 - view.seat] == view.rules.points_to_win - 1
    return shot if len(shot) < 3 or last_point else tennis.CONCEDE


def smasher(view: tennis.View) -> object:
    """Plays its most faces and its highest number, in up to two cards if it can."""
    shots = [*view.minimal_shots()]
    for shot in view.legal_shots():
        if len(shot) > 2:
            break
        shots.append(shot)
    return max(shots, key=lambda shot: (len(shot) <= 2, sum(card.kind for card in shot)))


class Letter:
    """Plays like `steady`, and lets every round."""

    name = "letter"

    def __call__(self, view: tennis.View) -> object:
        return check_bot("steady").shot(view)

    def wants_let(self, view: tennis.View) -> bool:
        return True


class Hoarder(Letter):
    """Lets every round, and concedes rather than spend two cards, except at the last point."""

    name = "hoarder"

    def __call__(self, view: tennis.View) -> object:
        last_point = view.score[1 - view.seat] == view.rules.points_to_win - 1
        return thrifty(view) if last_point or len(shortest(view)) < 2 else tennis.CONCEDE


STYLES: list[BotLike] = [
    "steady",
    "random",
    shortest,
    thrifty,
    frugal,
    smasher,
    Letter(),
    Hoarder(),
]
HOUSE_RULES = {
    "points_to_win": 3,
    "number": "highest",
    "allow_match": False,
    "one_suit": True,
    "ace_with_numbers": False,
}


def report(opponent: BotLike, games: int, **house: Any) -> None:
    rules = tennis.Rules(**house)
    with ProcessPoolExecutor() as pool:
        result = tennis.simulate(
            "strong", opponent, games, "fresh", rules, executor=pool, progress=False
        )
    low, high = result.interval
    label = " ".join([result.bots[1], *(f"{name}={value}" for name, value in house.items())])
    lengths = [summary.moves for summary in result.summaries]
    print(
        f"strong against {label:30} {result.share:6.1%} ({low:.1%} to {high:.1%}) of {games:,};"
        f" {result.decisions / games:.0f} moves a game,"
        f" nine in ten within {quantiles(lengths, n=10)[-1]:.0f}, at most {max(lengths):,}",
        flush=True,
    )


def thinking_time(games: int) -> None:
    """CPU time for each move, the engine's part included, beside `steady`'s in the same games."""
    bots, spent, moves = [check_bot("strong"), check_bot("steady")], [0.0, 0.0], [0, 0]
    for number in range(games):
        game = tennis.Game(f"thinking {number}")
        while (seat := game.turn) is not None:
            start = time.process_time()
            take_turn(game, bots[seat])
            spent[seat] += time.process_time() - start
            moves[seat] += 1
    strong, steady = (1000 * seconds / count for seconds, count in zip(spent, moves, strict=True))
    print(f"strong takes {strong:.2f} ms a move, and steady {steady:.3f} ms")


def main(games: int = 1000) -> None:
    for style in STYLES:
        report(style, games)
    for name, value in HOUSE_RULES.items():
        report("steady", games // 4, **{name: value})
    thinking_time(games // 20)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
