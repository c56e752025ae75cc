"""A change of rules, before and after: the verdicts in cards, and the games as bars."""

from math import isnan

from cardwidgets.core.house_rules import changes_in_words, declared
from cardwidgets.core.words import capitalised, counted, listed, quoted, spelled
from cardwidgets.pictures import markup
from cardwidgets.pictures.markup import Html, felt, joined, sentence, tag
from cardwidgets.pictures.tennis import VERBS, cards_picture
from cardwidgets.pictures.tennis_charts import bar_picture
from cardwidgets.tennis.bots.bot import MOST_MOVES
from cardwidgets.tennis.experiments.flips import Flip, Flips
from cardwidgets.tennis.experiments.rule_changes import Estimate, RuleChange, Trial
from cardwidgets.tennis.rules.hierarchy import Result
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.tennis.rules.verdicts import Verdict

_SMALL = "margin:4px 14px 8px;font-size:13px"


def rule_change_picture(change: RuleChange) -> Html:
    """The rules, the verdicts that change, and how the game plays."""
    rules = f"Before: {_in_words(change.old)}."
    return markup.still(
        sentence(f"After: {_in_words(change.new)}.", rules),
        _examples(change.broken_examples),
        _flips(change.flips),
        _games(change),
    )


def _in_words(rules: Rules) -> str:
    return "; ".join(changes_in_words(rules)) or "the usual rules"


def _examples(broken: dict[int, Flip | None]) -> Html:
    if not broken:
        return sentence("All eight printed examples still hold.")
    verb = "breaks" if len(broken) == 1 else "break"
    headline = f"{capitalised(spelled(len(broken)))} of the eight printed examples {verb}."
    examples = (
        _flip(flip, f"Example {number}. ")
        if flip
        else tag("p", f"Example {number} holds cards that are no longer a shot.", style=_SMALL)
        for number, flip in broken.items()
    )
    return joined([sentence(headline), *examples])


def _flips(flips: Flips) -> Html:
    among = f"pairs of shots of up to {counted(flips.most_cards, 'card')}"
    notes = " Suits may matter here, so they were dealt at random." if flips.sampled_suits else ""
    if flips.barred:
        notes += f" Left out: {counted(flips.barred, 'shot')} that only one set of rules allows."
    if not flips.changed:
        return sentence("No verdict flips", f"among {flips.pairs:,} {among}.{notes}")
    share = flips.changed / flips.pairs
    percent = f"{share:.1%}" if share >= 0.001 else "under 0.1%"
    headline = f"{flips.changed:,} verdict{' flips' if flips.changed == 1 else 's flip'}"
    rest = f"among {flips.pairs:,} {among} ({percent}).{notes} The smallest:"
    return joined([sentence(headline, rest), *map(_flip, flips.smallest)])


def _flip(flip: Flip, label: str = "") -> Html:
    before, after = flip
    first, second = map(cards_picture, (after.first, after.second), after.deciding_cards)
    verb = tag("b", f"now {VERBS[after.result]}", style="display:inline-block;margin:0 10px")
    words = tag("b", f"{label}Before:"), f" {_outcome(before)} ", tag("b", "After:")
    return joined(
        [felt(first, verb, second), tag("p", *words, f" {after.explanation}", style=_SMALL)]
    )


def _outcome(verdict: Verdict) -> str:
    return verdict.explanation if verdict.result is Result.MATCH else f"{verdict.headline}."


def _games(change: RuleChange) -> Html:
    before, after = change.before, change.after
    if change.old == change.new:
        return sentence("The rules are the same,", "so there are no games to compare.")
    if not (before.games.games and after.games.games):
        return sentence("How the game plays: not tested.", "Even the first game took too long.")
    if not change.tested:
        return sentence("How the game plays: not tested.", _never_used(change))
    lets = change.old.let_draws != change.new.let_draws
    notes = [
        f"The bot steady played itself on the same deals, with seed {quoted(after.games.seed)}.",
        "Before and after, it called a let whenever it held fewer cards." if lets else "",
        "The dark line is a 95% interval: where the figure would probably end up after very many "
        f"games. We say that play never ended if it was still going after {MOST_MOVES:,} moves.",
    ]
    cut = [
        f"{name}, games took so long that only {played:,} of {change.games:,} were played."
        for name, played in (("Before", before.games.games), ("After", after.games.games))
        if played < change.games
    ]
    return joined(
        [
            sentence("How the game plays.", " ".join(cut) or f"{change.games:,} games each way."),
            sentence("Partly not tested.", _never_used(change)) if change.untested else Html(""),
            _length("Shots in a rally", change, before.rally_length, after.rally_length),
            _length("Moves in a game", change, before.game_length, after.game_length),
            _measure("The server's points", before.server_share, after.server_share, share=True),
            _measure("Unfinished games", before.unfinished, after.unfinished, share=True),
            tag("p", " ".join(filter(None, notes)), style=_SMALL),
        ]
    )


def _never_used(change: RuleChange) -> str:
    new, games = change.new, min(change.before.games.games, change.after.games.games)
    rules = listed(
        f"“{declared(new)[name].in_words(getattr(new, name))}”" for name in change.untested
    )
    return (
        f"In {counted(games, 'game')} of the bot steady against itself, {rules} never changed a "
        "move. It may matter to other players, so try it at a table."
    )


def _length(name: str, change: RuleChange, before: Estimate, after: Estimate) -> Html:
    """Lengths come from the games that ended, so they are compared only if all did."""
    trials: dict[str, Trial] = {"Before": change.before, "After": change.after}
    stopped = [f"{when}, {trial.stopped}." for when, trial in trials.items() if trial.stopped]
    if not stopped:
        return _measure(name, before, after)
    if any(0 < trial.games.unfinished < trial.games.games for trial in trials.values()):
        stopped.append("The bars leave those games out.")
        if before.differs_from(after):
            stopped.insert(0, f"{_difference(before, after)}, in the games that ended.")
    return _measure(name, before, after, found=" ".join(stopped))


def _measure(
    name: str, before: Estimate, after: Estimate, *, share: bool = False, found: str = ""
) -> Html:
    ends = [end for each in (before, after) for end in (each.value, *each.interval)]
    top = 1 if share else max((end for end in ends if end > 0), default=1) * 1.05
    found = found or ("too few to tell" if any(map(isnan, ends)) else _difference(before, after))
    rows = (_row(*each, top, share) for each in (("Before", before), ("After", after)))
    return tag("div", tag("div", tag("b", f"{name}:"), f" {found}"), *rows, style="margin:8px 14px")


def _difference(before: Estimate, after: Estimate) -> str:
    if before.differs_from(after):
        return "clearly more" if after.value > before.value else "clearly fewer"
    return "none either way" if before.value == after.value == 0 else "any difference could be luck"


def _row(when: str, estimate: Estimate, top: float, share: bool) -> Html:
    value, (low, high) = estimate
    form = "{:.0%}" if share else "{:,.0f}" if value >= 100 else "{:.1f}"
    if isnan(value):
        return tag("div", f"{when}: {'no point was won' if share else 'no game ended'}")
    words = form.format(value)
    if isnan(low):
        low = high = value
    else:
        words += f" ({form.format(low)} to {form.format(high)})"
    bar = bar_picture(value / top, (low / top, high / top), f"{when}: {words}")
    column = "display:inline-block;vertical-align:middle;margin:1px 0"
    return tag(
        "div",
        tag("div", f"{when}: {words}", style=f"{column};width:220px"),
        tag("div", bar, style=f"{column};width:300px;max-width:100%"),
    )
