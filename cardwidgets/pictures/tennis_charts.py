"""Results as a table and a chart.

The bars are plain boxes, because an untrusted notebook drops SVG.
"""

from collections.abc import Sequence

from cardwidgets.core.errors import BotError
from cardwidgets.core.house_rules import changes, changes_in_words
from cardwidgets.core.trials import Interval
from cardwidgets.core.words import capitalised, counted, listed, quoted
from cardwidgets.pictures import markup
from cardwidgets.pictures.markup import Html, tag
from cardwidgets.pictures.tennis import game_picture
from cardwidgets.tennis.bots import faults
from cardwidgets.tennis.bots.bot import MOST_MOVES
from cardwidgets.tennis.experiments.simulations import Simulation, Standing
from cardwidgets.tennis.experiments.tournaments import Tournament

_BAR, _TRACK = "#7cc7ab", "#edf0f3"
_KEY = (
    "A bar shows the share of games won. The dark line is its 95% interval: where the share would"
    " probably end up after very many games. The dashes mark one half."
)


def simulation_picture(result: Simulation) -> Html:
    """Who won, whether that could be luck, and the chart."""
    ahead, behind = sorted(result.standings, key=lambda standing: -standing.wins)
    decided = ahead.wins + behind.wins
    if not decided:
        verdict = markup.sentence("No game was won or lost.")
    else:
        clear = ahead.interval[0] > 0.5
        luck = "That could be luck: one half lies within the interval."
        stopped = f" Another {counted(result.unfinished, 'game')} never ended."
        verdict = markup.sentence(
            f"{ahead.bot} won {ahead.wins:,} of {decided:,} against {behind.bot}.",
            ("That is too many to be luck." if clear else luck)
            + (stopped if result.unfinished else ""),
        )
    warning = f"{result.interrupted} {result.unrepeatable}".strip()
    return markup.still(verdict, _chart(result.standings), _notes([result], warning))


def tournament_picture(result: Tournament) -> Html:
    """The standings as a chart, and how each bot did against each other."""
    standings = result.standings
    first, second = standings[:2]
    order = [standing.bot for standing in standings]
    against = {
        (own.bot, other.bot): own
        for match in result.matches
        for own, other in (match.standings, match.standings[::-1])
    }
    grid = [
        [bot, *(_cell(against[bot, other]) if other != bot else "" for other in order)]
        for bot in order
    ]
    level = [standing.bot for standing in standings if standing.share == first.share]
    if not first.wins:
        verdict = markup.sentence("No game was won or lost.")
    elif len(level) > 1:
        verdict = markup.sentence(f"{listed(level)} came level at the top.")
    else:
        close = first.interval[0] <= second.interval[1]
        luck = f"Its lead over {second.bot} could be luck." if close else ""
        verdict = markup.sentence(f"{first.bot} did best.", luck)
    return markup.still(
        verdict,
        _chart(standings),
        _scrolling(markup.table(["Won against", *order], grid)),
        _notes(result.matches, f"{result.interrupted} {result.unrepeatable}".strip()),
        *(_fault(bot, fault, result.forfeits[bot]) for bot, fault in result.faults.items()),
    )


def _fault(bot: str, fault: BotError, games: int) -> Html:
    lost = f"{bot} forfeited {counted(games, 'game')}. The first fault:"
    position = game_picture(fault.game) if isinstance(fault, faults.BotError) else ""
    return tag("div", markup.sentence(lost, str(fault)), tag("div", position, style="margin:14px"))


def _chart(standings: Sequence[Standing]) -> Html:
    rows = [
        [each.bot, f"{each.wins:,}", f"{each.losses:,}", _share(each), _range(each), _bar(each)]
        for each in standings
    ]
    return _scrolling(markup.table(["Bot", "Won", "Lost", "Share", "95% interval", "Chart"], rows))


def _bar(standing: Standing) -> Html:
    share, spoken = standing.share if standing.wins else 0, f"{standing.bot}: {_cell(standing)}"
    return bar_picture(share, standing.interval, spoken, dashes_at=0.5)


def bar_picture(
    share: float, interval: Interval, spoken: str, dashes_at: float | None = None
) -> Html:
    """A bar with its interval, both as shares of the whole width."""

    def box(start: float, end: float, look: str) -> Html:
        place = f"position:absolute;left:{start:.1%};width:{end - start:.1%}"
        return tag("div", style=f"{place};{look}")

    (low, high), ink = interval, markup.INK
    dashes = f"height:20px;border-left:1px dashed {ink}"
    return tag(
        "div",
        box(0, share, f"height:20px;background-color:{_BAR}"),
        "" if dashes_at is None else box(dashes_at, dashes_at, dashes),
        box(low, high, f"top:9px;border-top:2px solid {ink}"),
        *(box(end, end, f"top:4px;height:12px;border-left:2px solid {ink}") for end in (low, high)),
        role="img",
        aria_label=spoken,
        style=f"position:relative;min-width:220px;height:20px;background-color:{_TRACK}",
    )


def _share(standing: Standing) -> str:
    return f"{standing.share:.1%}" if standing.wins + standing.losses else "no games ended"


def _range(standing: Standing) -> str:
    low, high = standing.interval
    return f"{100 * low:.1f}–{high:.1%}" if standing.wins + standing.losses else ""


def _cell(standing: Standing) -> str:
    return f"{_share(standing)} ({_range(standing)})".removesuffix(" ()")


def _scrolling(table: Html) -> Html:
    return tag("div", table, tabindex=0, style="overflow-x:auto;margin-bottom:8px")


def _notes(matches: Sequence[Simulation], warning: str) -> Html:
    rules = matches[0].rules
    notes = [_KEY, f"Seed {quoted(matches[0].seed)}."]
    if house := changes_in_words(rules):
        notes.append(f"House rules: {listed(house)}.")
    if "let_draws" in changes(rules) and not any(g.lets for m in matches for g in m.summaries):
        notes.append("No bot called a let, so that rule was not tested.")
    if stopped := sum(match.unfinished for match in matches):
        games = capitalised(counted(stopped, "game"))
        notes.append(f"{games} reached {MOST_MOVES:,} moves, and counted for neither bot.")
    style = "margin:8px 14px;font-size:13px"
    return tag("p", tag("b", warning), " ", " ".join(notes), style=style)
