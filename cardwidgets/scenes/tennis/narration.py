"""The sentence for each step of a tennis game: what happened, and why it was allowed."""

from collections.abc import Container, Iterable, Mapping
from functools import partial
from typing import NamedTuple, TypedDict

from cardwidgets.core.games import history_of
from cardwidgets.core.words import capitalised, counted, listed, say, spelled
from cardwidgets.tennis.play.game import Game, standing
from cardwidgets.tennis.play.history import Action
from cardwidgets.tennis.play.positions import Phase, earned_by, is_deal, room_for
from cardwidgets.tennis.play.views import view_of
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import Verdict, compare

_SERVES_NEXT = "Now {server} {server:gets|get} to serve."
_COIN = "A coin flip makes {server} the first server."


class Secret(TypedDict):
    """Words that name cards of `seat`, and what to say when that hand is hidden."""

    seat: int
    shown: str
    hidden: str


class Narration(NamedTuple):
    """A headline, the sentences after it, and the verdict on a return."""

    headline: str
    details: list[str | Secret]
    verdict: Verdict | None = None


def narrate_shot(player: str, shot: Shot, verdict: Verdict | None) -> Narration:
    """A serve, a return or a fault. `verdict` compares the shot on the table with this one."""
    if verdict is None:
        return Narration(
            say("{who} {who:serves|serve} {shot}.", who=player, shot=shot),
            ["Any shot will do as a serve."],
        )
    names = {"who": player, "table": verdict.first, "shot": shot}
    if verdict.is_return:
        headline = say("{who} {who:returns|return} {table} with {shot}.", **names)
        return Narration(headline, [f"{capitalised(verdict.reason)}."], verdict)
    headline = say("Fault! {who's} {shot} is no return.", **names)
    return Narration(headline, [verdict.explanation], verdict)


def details_for(details: Iterable[str | Secret], seats: Container[int | None]) -> str:
    """The details as one text, for someone who sees the hands of `seats`."""
    parts = (
        part
        if isinstance(part, str)
        else part["shown"]
        if part["seat"] in seats
        else part["hidden"]
        for part in details
    )
    return " ".join(filter(None, parts))


def narrate_step(game: Game, step: int) -> Narration:
    """Move number `step` of a game, or its start for 0."""
    history = history_of(game)
    if step == 0:
        return _start(game)
    seat, action, _, _ = history.moves[step - 1]
    player, before, after = game.players[seat], *history.positions[step - 1 : step + 1]
    if action is Action.DISCARD:
        return _discard(game, step)
    if action is Action.CONCEDE:
        return _concession(game, step)
    if action is Action.LET:
        draws = game.rules.let_draws
        then = "Both draw, and then" if draws else "By house rule nobody draws, and"
        rule = say(
            "The server may do this once a round. {then} {who} must serve.", then=then, who=player
        )
        headline = say("{who} {who:calls|call} a let.", who=player)
        return Narration(headline, [rule, *_draws(game, step, {seat: draws, 1 - seat: draws})])
    assert after.table is not None
    verdict = compare(before.table, after.table, game.rules) if before.table else None
    headline, details, _ = narrate_shot(player, after.table, verdict)
    earned = {seat: earned_by(len(after.table), game.rules)}
    return Narration(headline, [*details, *_draws(game, step, earned)], verdict)


def _start(game: Game) -> Narration:
    aim = f"The first to {counted(game.rules.points_to_win, 'point')} wins."
    start, rules = history_of(game).positions[0], game.rules
    if not is_deal(start, rules):
        return Narration("The game starts here.", [standing(game.at(0)), aim])
    then = f"Each will discard {spelled(rules.opening_discards)} of them."
    if not rules.opening_discards:
        then = say(_COIN, server=game.players[start.server])
    return Narration(f"Each player is dealt {counted(rules.opening_cards, 'card')}.", [then, aim])


def _discard(game: Game, step: int) -> Narration:
    history = history_of(game)
    seat, _, cards, _ = history.moves[step - 1]
    before, after = history.positions[step - 1 : step + 1]
    tell = partial(say, who=game.players[seat], server=game.players[after.server])
    which = Secret(seat=seat, shown=tell("{who} chose {cards}.", cards=listed(cards)), hidden="")
    some = "a card" if len(cards) == 1 else counted(len(cards), "card")
    headline = tell("{who} {who:discards|discard} {cards}.", cards=some)
    if before.phase is Phase.DISCARD:
        rule = f"The loser of a round gives up {spelled(len(cards))} of the cards just drawn."
        if len(cards) < game.rules.loser_discards:
            rule = "The loser drew too few cards to keep any of them."
        return Narration(headline, [rule, which, tell(_SERVES_NEXT)])
    rule = f"Each player starts by giving up {spelled(len(cards))}, face down."
    details: list[str | Secret] = [rule, which]
    if after.phase is Phase.SERVE:
        details.append(tell(_COIN))
    return Narration(headline, details)


def _concession(game: Game, step: int) -> Narration:
    before, after = history_of(game).positions[step - 1 : step + 1]
    loser, winner, names = before.turn, 1 - before.turn, game.players
    tell = partial(say, who=names[loser], other=names[winner], table=before.table)
    why: str | Secret = tell("{who} {who:has|have} no card to serve.")
    if before.table is not None:
        view = view_of(before, loser, game.rules)
        shot = next(view.legal_shots(), None)
        shown = tell("{who} had nothing that could return {table}.")
        if not view.lists_every_shot:
            shown = tell("{who} did not return {table}.")
        if shot is not None:
            shown = tell(
                "{who} could have returned {table} with {shot}, but chose not to.", shot=shot
            )
        hidden = "Whoever can't or won't return a shot loses the round."
        why = Secret(seat=loser, shown=shown, hidden=hidden)
    if after.phase is Phase.OVER:
        headline = "{who} {who:concedes|concede}, and {other} {other:wins|win} the game {score}!"
        return Narration(tell(headline, score=f"{after.score[winner]}–{after.score[loser]}"), [why])
    details = [why, _draws_after_a_round(game.rules)]
    due = {winner: game.rules.winner_draws, loser: game.rules.loser_draws}
    details += _draws(game, step, due, quietly=True)
    if after.phase is Phase.SERVE:
        details.append(say(_SERVES_NEXT, server=names[after.server]))
    headline = "{who} {who:concedes|concede}, so {other} {other:wins|win} the round and a point."
    return Narration(tell(headline), details)


def _draws_after_a_round(rules: Rules) -> str:
    loser = spelled(rules.loser_draws) if rules.loser_draws else "none"
    limit = f", but no draw takes a hand past {rules.hand_limit}" if rules.hand_limit else ""
    return f"The winner draws {counted(rules.winner_draws, 'card')} and the loser {loser}{limit}."


def _draws(
    game: Game, step: int, due: Mapping[int, int], *, quietly: bool = False
) -> list[str | Secret]:
    """What each seat drew of those `due`. `quietly` says nothing of a hidden draw."""
    history = history_of(game)
    details: list[str | Secret] = []
    if history.shuffled_at(step):
        details.append("The deck ran out, so the discards were shuffled into a new one.")
    for seat, count in due.items():
        player, cards = game.players[seat], history.drawn_at(step, seat)
        draws = partial(say, "{who} {who:draws|draw} {cards}.", who=player)
        hidden = "" if quietly else draws(cards=counted(len(cards), "card"))
        if cards:
            details.append(Secret(seat=seat, shown=draws(cards=listed(cards)), hidden=hidden))
        is_full = not room_for(1, len(history.positions[step].hands[seat]), game.rules)
        if len(cards) < count and is_full:
            details.append(say("{who's} hand is full.", who=player))
        elif count and not cards:
            details.append(say("No card is left for {who} to draw.", who=player))
    return details
