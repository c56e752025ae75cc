"""Whether the coach's percentages come true, in games that it was not fitted on.

The baseline forecasts from the score alone. It is given every advantage: for each score it says
just how often that score led to a win in these very games.

`strong` plays itself, and both players' chances are noted at every eleventh step. A tenth of the
range is judged only if it has 200 forecasts or more.
"""

import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from cardwidgets import tennis
from cardwidgets.tennis.bots.bot import MOST_MOVES, check_bot, take_turn

EVERY = 11  # Neighbouring positions are nearly the same, so only some are used.
ENOUGH = 200
LAST = tennis.Rules().points_to_win - 1

Forecast = tuple[float, tuple[int, int], bool]


def forecasts(bot: str, number: int) -> list[Forecast]:
    """The chance that each player was given, the score from their side, and whether they won."""
    player, game = check_bot(bot), tennis.Game(f"calibration {number}")
    made: list[tuple[int, float, tuple[int, int]]] = []
    for step in range(number, number + MOST_MOVES):
        if game.is_over:
            return [(chance, score, seat == game.winner) for seat, chance, score in made]
        for seat in (0, 1) if step % EVERY == 0 else ():
            score = game.score[seat], game.score[1 - seat]
            made.append((seat, tennis.winning_chance(game.view(seat)), score))
        take_turn(game, player)
    return []


def report(bot: str, games: int) -> None:
    with ProcessPoolExecutor() as pool:
        played = pool.map(forecasts, [bot] * games, range(games), chunksize=20)
        found = [forecast for game in played for forecast in game]
    print(f"{bot} against itself: {games:,} games")
    summarise("all moments", found)
    summarise("either player's match point", [each for each in found if LAST in each[1]])
    summarise("the player's own match point", [each for each in found if each[1][0] == LAST])


def summarise(title: str, found: list[Forecast]) -> None:
    by_score: dict[tuple[int, int], list[bool]] = defaultdict(list)
    by_tenth: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for chance, score, won in found:
        by_score[score].append(won)
        by_tenth[min(9, int(chance * 10))].append((chance, won))
    usual = {score: fmean(results) for score, results in by_score.items()}
    coach = fmean((chance - won) ** 2 for chance, _, won in found)
    baseline = fmean((usual[score] - won) ** 2 for _, score, won in found)
    print(f" {title}: {len(found):,} forecasts")
    print(f"  Brier score {coach:.4f}; from the score alone {baseline:.4f}")
    worst = 0.0
    for tenth, pairs in sorted(by_tenth.items()):
        said, happened = map(fmean, zip(*pairs, strict=True))
        worst = max(worst, abs(said - happened) * (len(pairs) >= ENOUGH))
        span = f"{10 * tenth}–{10 * tenth + 10}%"
        print(f"  {span:8} {len(pairs):7,} forecasts: said {said:5.1%}, won {happened:5.1%}")
    print(f"  worst tenth: {100 * worst:.1f} points off", flush=True)


def main(games: int = 1000) -> None:
    for bot in ("strong", "steady"):
        report(bot, games)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
