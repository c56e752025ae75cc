"""`compare_rules`: what a change of rules does to the verdicts, and to the game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import nan, sqrt
from typing import Any, NamedTuple

from cardwidgets.core import seeds
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import CardError
from cardwidgets.core.house_rules import declared
from cardwidgets.core.trials import Z_95, Interval, check_games, clock, progress_bar, share_interval
from cardwidgets.core.words import counted
from cardwidgets.tennis.bots.bot import MOST_MOVES, check_bot, check_bots
from cardwidgets.tennis.experiments.flips import Flip, Flips, flips_between
from cardwidgets.tennis.experiments.simulations import Simulation
from cardwidgets.tennis.experiments.summaries import Pairing, Summary
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.examples import EXAMPLES, is_allowed
from cardwidgets.tennis.rules.house_questions import HouseQuestion
from cardwidgets.tennis.rules.house_rules import Rules, check_rules, own_questions
from cardwidgets.tennis.rules.verdicts import compare

# What each set of rules may spend, for each game that is asked for. Counting moves ends most
# endless runs at the same place on any machine. The clock is for slow ones, and slow questions.
_MOVES_A_GAME, _SECONDS_A_GAME, _FEWEST_PAID_FOR = 750, 0.025, 200
_ENDLESS = MOST_MOVES // 5  # The shots of a stopped rally. Fewer, and the game was merely long.
_IDLE = HouseQuestion("Nothing?", lambda _shot: 0)


class Estimate(NamedTuple):
    """A `value` from some games, and its 95% `interval`. Either is `nan` with too few games."""

    value: float
    interval: Interval

    def differs_from(self, other: "Estimate") -> bool:
        """Whether the two intervals lie apart, so that luck is no likely cause."""
        return self.interval[1] < other.interval[0] or other.interval[1] < self.interval[0]


class Trial(NamedTuple):
    """How `steady` played against itself under one set of rules.

    Attributes:
        games: The `Simulation`. It holds fewer games than were asked for if they ran very long.
        rally_length: Shots in a rally, in the games that ended. It is `nan` if none did.
        game_length: Moves in a game, in the same games.
        server_share: The share of the points that the server won.
        unfinished: The share of the games that were stopped at 5,000 moves.
    """

    games: Simulation
    rally_length: Estimate
    game_length: Estimate
    server_share: Estimate
    unfinished: Estimate

    @property
    def endless(self) -> int:
        """How many games were stopped in a rally that had gone on for 1,000 shots or more."""
        return sum(game.open_rally >= _ENDLESS for game in self.games.summaries)

    @property
    def stopped(self) -> str:
        """What became of the games that did not end, as a clause, or `""` if all ended."""
        games, unfinished = self.games.games, self.games.unfinished
        if not unfinished:
            return ""
        what = "the rally never ended" if self.endless == unfinished else "play never ended"
        return what if unfinished == games else f"{what} in {unfinished:,} of {games:,} games"


@dataclass(frozen=True, repr=False)
class RuleChange:
    """The result of `compare_rules`. In a notebook it draws itself.

    Attributes:
        old: The rules before.
        new: The rules after.
        broken_examples: For each printed example that `new` breaks, by its number from 1, the
            verdicts `before` and `after`, or `None` if its cards are forbidden.
        flips: How many verdicts change (`changed` of `pairs`), and the `smallest` that do.
        before: The `rally_length`, `game_length`, `server_share` and `unfinished` share under
            `old`, each with a `value` and an `interval`, and the `games` that they come from.
        after: The same under `new`.
        games: How many games were asked for.
        untested: The names of the changed rules that made no difference to any move. The games
            say nothing about those.
    """

    old: Rules
    new: Rules
    broken_examples: dict[int, Flip | None]
    flips: Flips
    before: Trial
    after: Trial
    games: int
    untested: tuple[str, ...] = ()

    @property
    def tested(self) -> bool:
        """Whether any of the changed rules made a difference to a move."""
        return len(self.untested) < len(_changed(self.old, self.new))

    def __repr__(self) -> str:
        broken, flips = counted(len(self.broken_examples), "printed example"), self.flips
        rallies = f"before, {_rallies(self.before)}; after, {_rallies(self.after)}"
        if self.untested:
            untested = f"not tested in play: {', '.join(self.untested)}"
            rallies = f"{rallies}; {untested}" if self.tested else untested
        played = min(self.before.games.games, self.after.games.games)
        cut = f", from only {played:,} of {self.games:,} games" if played < self.games else ""
        return (
            f"<RuleChange: {broken} broken, {flips.changed:,} of {flips.pairs:,} verdicts "
            f"flipped; {rallies}{cut}>"
        )

    _repr_html_ = drawn_by("rule_changes.rule_change_picture")


def _rallies(trial: Trial) -> str:
    if not trial.games.games:
        return "no game was played"
    return trial.stopped or f"rallies of {trial.rally_length.value:.1f} shots"


def compare_rules(
    new: Rules,
    old: Rules | None = None,
    games: int = 200,
    seed: seeds.Seed | None = 1,
    *,
    progress: bool = True,
) -> RuleChange:
    """What a change of rules does: to the printed examples, to other verdicts and to the game.

    The bot `steady` plays itself on the same deals under each set of rules. If `let_draws` changes,
    it also calls a let whenever it holds fewer cards than the other player. Where games run very
    long, it stops early and says so: each set gets 750 moves and 25 ms for every game asked for,
    and never less than for 200.

    Args:
        new: The rules to try.
        old: The rules to compare them with. By default, the usual ones.
        games: How many games to play under each.
        seed: A number or text. The same seed gives the same deals.
        progress: Whether to show a progress bar.
    """
    if new is None:
        raise CardError("compare_rules needs the rules to try, such as Rules(extra_cards=2).")
    new, old = check_rules(new), check_rules(old)
    games, seed = check_games(games), seeds.check_seed(seed)
    with progress_bar(2 * games, "game", progress) as advance:
        broken = dict(_broken(old, new))
        flips = flips_between(old, new)
        lets = old.let_draws != new.let_draws
        before, after = (_played(rules, games, seed, lets, advance) for rules in (old, new))
        untested = tuple(_untested(before, after, lets))
    return RuleChange(old, new, broken, flips, _trial(before), _trial(after), games, untested)


def _changed(old: Rules, new: Rules) -> list[str]:
    return [name for name in declared(new) if getattr(old, name) != getattr(new, name)]


def _untested(before: Simulation, after: Simulation, lets: bool) -> Iterator[str]:
    """A rule was never used if the games go move for move the same with it put back as it was."""
    old, new = before.rules, after.rules

    def games(rules: Rules) -> Iterable[Summary]:
        # Under any house question `steady` chooses otherwise between equal cards, so all get one.
        if (own_questions(old) or own_questions(new)) and not own_questions(rules):
            rules = replace(rules, questions=[*rules.questions, _IDLE])
        played = next((each for each in (before, after) if each.rules == rules), None)
        return played.summaries if played else _games(rules, after.games, after.seed, lets)

    changed = _changed(old, new)
    if _same_moves(games(old), games(new)):
        yield from changed
        return
    for name in changed if len(changed) > 1 else ():
        try:
            without = replace(new, **{name: getattr(old, name)})
        except CardError:  # It cannot change alone, as with the cards dealt and those discarded.
            continue
        if _same_moves(games(without), games(new)):
            yield name


def _same_moves(some: Iterable[Summary], others: Iterable[Summary]) -> bool:
    """It stops at the first difference. With no game to compare, nothing was seen to differ."""
    return all(a.fingerprint == b.fingerprint for a, b in zip(some, others, strict=False))


def _broken(old: Rules, new: Rules) -> Iterator[tuple[int, Flip | None]]:
    for number, pair in enumerate(EXAMPLES, start=1):
        if not is_allowed(pair, new):
            yield number, None
        elif (after := compare(*pair, new)).result != "second":
            yield number, Flip(compare(*pair, old if is_allowed(pair, old) else None), after)


class _OutOfTime(KeyboardInterrupt):
    """An interruption is the one thing that is never taken for a bot's fault."""


def _is_behind(view: View) -> bool:
    return len(view.hand) < view.opponent_cards


def _pairing(rules: Rules, seed: int | str, lets: bool) -> Pairing:
    steady = check_bot("steady")._replace(wants_let=_is_behind if lets else None)
    one, other = check_bots([steady, steady])
    return Pairing((one, other), seed, rules)


def _games(rules: Rules, games: int, seed: int | str, lets: bool) -> Iterator[Summary]:
    """The games in order, until they have had their share of moves or of time."""
    match, paid_for = _pairing(rules, seed, lets), max(games, _FEWEST_PAID_FOR)
    moves, deadline = _MOVES_A_GAME * paid_for, clock() + _SECONDS_A_GAME * paid_for
    one, other = match.bots

    def watched(view: View) -> Any:
        if view.step % 4 < 2 and clock() > deadline:
            raise _OutOfTime
        return one.shot(view)

    timed = match._replace(bots=(one._replace(shot=watched), other._replace(shot=watched)))
    with suppress(_OutOfTime):
        for number in range(games):
            summary = timed.play(timed.deal(number), number)[0]
            yield summary
            if (moves := moves - summary.moves) <= 0:
                return


def _played(
    rules: Rules, games: int, seed: int | str, lets: bool, advance: Callable[[int], object]
) -> Simulation:
    summaries: list[Summary] = []
    for summary in _games(rules, games, seed, lets):
        summaries.append(summary)
        advance(1)
    advance(games - len(summaries))
    match = _pairing(rules, seed, lets)
    names = match.bots[0].name, match.bots[1].name
    return Simulation(names, seed, rules, tuple(summaries), "", match)


def _trial(played: Simulation) -> Trial:
    games = played.summaries
    # The length of a game that was stopped is only where it was stopped.
    ended = [game for game in games if game.winner is not None]
    low, high = share_interval(played.unfinished, len(games))
    return Trial(
        played,
        _ratio([(game.shots, sum(game.points)) for game in ended]),
        _ratio([(game.moves, 1) for game in ended]),
        _ratio([(game.server_points, sum(game.points)) for game in games], highest=1),
        Estimate(played.unfinished / len(games) if games else nan, (low, high)),
    )


def _ratio(games: Sequence[tuple[int, int]], highest: float = float("inf")) -> Estimate:
    """One total over another. A game's rallies share their hands, so whole games are the trials."""
    count, below = len(games), sum(under for _, under in games)
    value = sum(over for over, _ in games) / below if below else nan
    if sum(under > 0 for _, under in games) < 2:
        return Estimate(value, (nan, nan))
    spread = sum((over - value * under) ** 2 for over, under in games) * count / (count - 1)
    # Student's t, nearly: a few games need a wider interval.
    t = Z_95 + 2.4 / (count - 1) + 3 / (count - 1) ** 2 + 5.4 / (count - 1) ** 4
    reach = t * sqrt(spread) / below
    return Estimate(value, (max(0, value - reach), min(highest, value + reach)))
