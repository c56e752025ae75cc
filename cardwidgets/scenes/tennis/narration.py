"""The sentence for each node of a game or a rally: what happened, and why it was allowed."""

from collections.abc import Container, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from cardwidgets.core.words import capitalised, counted, listed, say, spelled
from cardwidgets.tennis.play.game import Game, standing
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import Phase, earned_by, is_deal, room_for
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.cards import in_words
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.tennis.rules.verdicts import Verdict

_SERVES_NEXT = "Now {server} {server:gets|get} to serve."
_COIN = "A coin flip makes {server} the first server."


class Secret(NamedTuple):
    """Words that name cards of `seat`, and what to say when that hand is hidden."""

    seat: int
    shown: str
    hidden: str


class Narration(NamedTuple):
    """A headline, the sentences after it, and the verdict on a return."""

    headline: str
    details: list[str | Secret]
    verdict: Verdict | None = None


def narrate(node: Node) -> Narration:
    """The move that led here, or the start."""
    if not node.step:
        return _start(node) if node.position.has_hands else _empty_court(node)
    (seat, action, cards, _), rules = node.move, node.setup.rules
    if action is Action.DISCARD:
        return _discard(node)
    if action is Action.CONCEDE:
        return _concession(node) if node.position.has_hands else _rally_conceded(node)
    if action is Action.LET:
        draws, player = rules.let_draws, node.parent.player
        then = "Both draw, and then" if draws else "By house rule nobody draws, and"
        rule = say(
            "The server may do this once a round. {then} {who} must serve.", then=then, who=player
        )
        headline = say("{who} {who:calls|call} a let.", who=player)
        return Narration(headline, [rule, *_draws(node, {seat: draws, 1 - seat: draws})])
    headline, details, verdict = narrate_shot(node)
    drawn = _draws(node, {seat: earned_by(len(cards), rules)}) if node.position.has_hands else []
    return Narration(headline, [*details, *drawn], verdict)


def narrate_shot(node: Node) -> Narration:
    """A serve, a return or a fault, with no word of what it drew."""
    tell = partial(say, who=node.parent.player, shot=node.position.table)
    if (verdict := node.verdict) is None:
        return Narration(tell("{who} {who:serves|serve} {shot}."), ["Any shot will do as a serve."])
    if verdict.is_return:
        headline = tell("{who} {who:returns|return} {table} with {shot}.", table=verdict.first)
        return Narration(headline, [f"{capitalised(verdict.reason)}."], verdict)
    return Narration(
        tell("Fault! {who's} {shot} is not good enough."), [verdict.explanation], verdict
    )


def details_for(details: Iterable[str | Secret], seats: Container[int]) -> str:
    """The details as one text, for someone who sees the hands of `seats`."""

    def told(part: str | Secret) -> str:
        if isinstance(part, str):
            return part
        return part.shown if part.seat in seats else part.hidden

    return " ".join(filter(None, map(told, details)))


def _empty_court(node: Node) -> Narration:
    server, other = node.setup.players
    rule = "Then {who} must return it with a shot that beats it, and so on, in turns."
    if node.setup.rules.allow_match:
        rule = "Then {who} must return it with a shot at least as good, and so on, in turns."
    return Narration(say("{who} {who:is|are} about to serve.", who=server), [say(rule, who=other)])


def _rally_conceded(node: Node) -> Narration:
    last, winner = in_words(node.parent.move.cards), node.parent.parent.player
    why = f"Nobody returned {last}. Whoever can't or won't return a shot loses the round."
    headline = "{who} {who:concedes|concede}, so {other} {other:wins|win} the round."
    return Narration(say(headline, who=node.parent.player, other=winner), [why])


def _start(node: Node) -> Narration:
    start, rules = node.position, node.setup.rules
    aim = f"The first to {counted(rules.points_to_win, 'point')} wins."
    if not is_deal(start, rules):
        return Narration("The game starts here.", [standing(Game._from_node(node)), aim])
    then = f"Each will discard {spelled(rules.opening_discards)} of them."
    if not rules.opening_discards:
        then = say(_COIN, server=node.setup.players[start.server])
    return Narration(f"Each player is dealt {counted(rules.opening_cards, 'card')}.", [then, aim])


def _discard(node: Node) -> Narration:
    (seat, _, cards, _), before, after = node.move, node.parent.position, node.position
    tell = partial(say, who=node.setup.players[seat], server=node.setup.players[after.server])
    which = Secret(seat=seat, shown=tell("{who} chose {cards}.", cards=listed(cards)), hidden="")
    some = "a card" if len(cards) == 1 else counted(len(cards), "card")
    headline = tell("{who} {who:discards|discard} {cards}.", cards=some)
    if before.phase is Phase.DISCARD:
        rule = f"The loser of a round discards {spelled(len(cards))} of the cards just drawn."
        if len(cards) < node.setup.rules.loser_discards:
            rule = "The loser drew too few cards to keep any of them."
        return Narration(headline, [rule, which, tell(_SERVES_NEXT)])
    rule = f"Each player first discards {spelled(len(cards))}, face down."
    details: list[str | Secret] = [rule, which]
    if after.phase is Phase.SERVE:
        details.append(tell(_COIN))
    return Narration(headline, details)


def _concession(node: Node) -> Narration:
    before, after = node.parent.position, node.position
    loser, winner, names = before.turn, 1 - before.turn, node.setup.players
    tell = partial(say, who=names[loser], other=names[winner], table=before.table)
    why: str | Secret = tell("{who} {who:has|have} no card to serve.")
    if before.table is not None:
        view = node.parent.view(loser)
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
    details = [why, _draws_after_a_round(node.setup.rules)]
    due = {winner: node.setup.rules.winner_draws, loser: node.setup.rules.loser_draws}
    details += _draws(node, due, quietly=True)
    if after.phase is Phase.SERVE:
        details.append(say(_SERVES_NEXT, server=names[after.server]))
    headline = "{who} {who:concedes|concede}, so {other} {other:wins|win} the round and a point."
    return Narration(tell(headline), details)


def _draws_after_a_round(rules: Rules) -> str:
    loser = spelled(rules.loser_draws) if rules.loser_draws else "none"
    limit = f", but no draw takes a hand past {rules.hand_limit}" if rules.hand_limit else ""
    return f"The winner draws {counted(rules.winner_draws, 'card')} and the loser {loser}{limit}."


def _draws(node: Node, due: Mapping[int, int], *, quietly: bool = False) -> list[str | Secret]:
    """What each seat drew of those `due`. `quietly` says nothing of a hidden draw."""
    details: list[str | Secret] = []
    if node.shuffled:
        details.append("The deck ran out, so the discards were shuffled into a new one.")
    for seat, count in due.items():
        player, cards = node.setup.players[seat], node.drawn(seat)
        draws = partial(say, "{who} {who:draws|draw} {cards}.", who=player)
        hidden = "" if quietly else draws(cards=counted(len(cards), "card"))
        if cards:
            details.append(Secret(seat=seat, shown=draws(cards=listed(cards)), hidden=hidden))
        is_full = not room_for(1, len(node.position.hands[seat]), node.setup.rules)
        if len(cards) < count and is_full:
            details.append(say("{who's} hand is full.", who=player))
        elif count and not cards:
            details.append(say("No card is left for {who} to draw.", who=player))
    return details
