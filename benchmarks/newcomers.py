"""How long a Quick Game against `gentle` lasts, and who wins. The newcomers are models.

They discard at random.
"""

import sys
from collections.abc import Callable
from statistics import median

from cardwidgets import tennis
from cardwidgets.tennis.bots.bot import Bot, check_bot

QUICK = tennis.Rules(points_to_win=3)


def height(shot: tennis.Shot) -> int:
    return sum(card.kind for card in shot)


def hasty(view: tennis.View) -> tennis.Shot:
    """Plays any return that has no card to spare."""
    shots = view.minimal_shots()
    return shots[int(view.random.random() * len(shots))]


def eager(view: tennis.View) -> tennis.Shot:
    """Plays as few cards as it can, and the highest."""
    return max(view.minimal_shots(), key=lambda shot: (-len(shot), height(shot)))


def timid(view: tennis.View) -> object:
    """Plays as few cards as it can, and the lowest. It overlooks returns of three or more."""
    shot = min(view.minimal_shots(), key=lambda shot: (len(shot), height(shot)))
    return shot if len(shot) < 3 else tennis.CONCEDE


def newcomer(shot: Callable[[tennis.View], object]) -> Bot:
    """A newcomer discards at random, and never lets."""
    return Bot(shot.__name__, shot, check_bot("random").discard)


def main(games: int = 500) -> None:
    for player in (*map(newcomer, (hasty, eager, timid)), check_bot("random"), check_bot("steady")):
        figures = []
        for bot in ("gentle", "steady"):
            result = tennis.simulate(player, bot, games, "newcomers", QUICK, progress=False)
            moves = median(summary.moves for summary in result.summaries)
            low, high = result.interval
            figures.append(f"{result.share:.0%} ({low:.0%} to {high:.0%}) against {bot}")
            figures[-1] += f", in a median of {moves:.0f} moves"
        print(f"{player.name} wins {'; '.join(figures)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
