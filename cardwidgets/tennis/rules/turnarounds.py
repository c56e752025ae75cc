"""The smallest changes to one of two shots that would turn a verdict around."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cardwidgets.core.errors import CardError
from cardwidgets.core.words import counted
from cardwidgets.tennis.rules.cards import Card, Cards, Suit, card_of
from cardwidgets.tennis.rules.explanations import a_card
from cardwidgets.tennis.rules.hierarchy import (
    Result,
    Rule,
    decide,
    figures,
    rule_of,
    winning_margin,
)
from cardwidgets.tennis.rules.house_rules import Rules, own_questions, parse_shot
from cardwidgets.tennis.rules.notation import RANKS
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import Verdict

MOST_OFFERED = 4
_MOST_MEASURED = 4_000  # Under house questions, the changes of two cards that are tried.
# Low numbers first, and an Ace last, so that the gentlest change is the one offered.
_TRIED = (*RANKS[1:], "A")


class Turnaround(NamedTuple):
    """`side` (0 or 1) becomes `shot`, and then `rule` decides the other way."""

    words: str
    side: int
    shot: Shot
    rule: Rule


class _Edit(NamedTuple):
    """One card goes, one comes, or both."""

    old: Card | None
    new: Card | None


class _Change(NamedTuple):
    side: int
    cards: Cards
    edits: tuple[_Edit, ...] = ()
    words: str = ""  # For a change of too many cards to name.


def turnarounds(verdict: Verdict) -> list[Turnaround]:
    """Changes after which the loser wins or, for a match, somebody does.

    They change one card if that is enough, else two. Shots further apart than that gain or lose
    as few cards as it takes, or the winner is replaced. Under some house rules none is found.
    """
    loser, rules = int(verdict.result is Result.FIRST), verdict.rules
    shots = verdict.first, verdict.second
    starts = [_Change(side, shots[side].cards) for side in (loser, 1 - loser)]
    ones = [change for start in starts for change in _one_card(start, rules)]
    twos = islice(_two_cards(ones, verdict), _MOST_MEASURED if own_questions(rules) else None)
    return (
        _that_work(iter(ones), verdict)
        or _that_work(twos, verdict)
        or _first_a_side(_that_work(_many_cards(*starts), verdict))
    )


def _first_a_side(found: list[Turnaround]) -> list[Turnaround]:
    return list({change.side: change for change in reversed(found)}.values())[::-1]


def _that_work(changes: Iterator[_Change], verdict: Verdict) -> list[Turnaround]:
    """The first change for each side and rule, as each of those teaches something else."""
    found: dict[tuple[int, Rule], Turnaround] = {}
    rules, shots = verdict.rules, (verdict.first, verdict.second)
    unchanged = figures(verdict.second, rules), figures(verdict.first, rules)
    for side, cards, edits, words in changes:
        if own_questions(rules) and not _as_shot(cards, verdict):
            continue  # Someone's own measure is shown only real shots.
        changed, other = figures(cards, rules), unchanged[side]
        question, lead = decide(changed, other, rules)
        was_winning = verdict.result is (Result.FIRST, Result.SECOND)[side]
        if lead == 0 or (lead > 0) == was_winning:
            continue
        rule = rule_of(question, *((changed, other) if lead > 0 else (other, changed)))
        if (side, rule) not in found and (shot := _as_shot(cards, verdict)):
            words = words or _in_words(edits, shots[side].cards, rules)
            found[side, rule] = Turnaround(words, side, shot, rule)
    return list(found.values())[:MOST_OFFERED]


def _in_words(edits: tuple[_Edit, ...], cards: Cards, rules: Rules) -> str:
    """`change the 6 to a 7`, `take away both Kings`. Only a house question needs the suits."""

    def name(card: Card | None) -> str:
        if card is None:
            return ""
        return card.name if own_questions(rules) else card_of(card.rank, None).name

    held, phrases = [name(card) for card in cards], []
    named = [(name(old), name(new)) for old, new in edits]
    for old, new in dict.fromkeys(named):
        twice = named.count((old, new)) > 1
        gone = f"the {old}" if held.count(old) == 1 else f"one {old}"
        come = f"the {new}" if " of " in new else new and a_card(Card(new))
        if twice:
            gone, come = f"{'both' if held.count(old) == 2 else 'two'} {old}s", f"two {new}s"
        phrases.append(
            f"change {gone} to {come}"
            if old and new
            else f"add {come}"
            if new
            else f"take away {gone}"
        )
    return " and ".join(phrases)


def _as_shot(cards: Cards, verdict: Verdict) -> Shot | None:
    try:
        return parse_shot(cards, verdict.rules)
    except CardError:
        return None


def _one_card(start: _Change, rules: Rules) -> Iterator[_Change]:
    side, cards, before, _ = start
    new = [_fresh(rank, cards) for rank in _TRIED]
    if own_questions(rules) and any(card.suit for card in cards):
        others = (card_of(rank, suit) for rank in _TRIED for suit in Suit)
        new += [card for card in others if card not in cards and card not in new]
    for card in new:
        yield _Change(side, (*cards, card), (*before, _Edit(None, card)))
    for index in {_sort_of(card, rules): index for index, card in enumerate(cards)}.values():
        left, old, right = cards[:index], cards[index], cards[index + 1 :]
        if len(cards) > 1:
            yield _Change(side, left + right, (*before, _Edit(old, None)))
        for card in sorted(new, key=lambda c: abs(c.kind - old.kind)):
            yield _Change(side, (*left, card, *right), (*before, _Edit(old, card)))


def _sort_of(card: Card, rules: Rules) -> int:
    """The same number for cards that the rules cannot tell apart."""
    return id(card) if own_questions(rules) else card.kind


def _two_cards(ones: list[_Change], verdict: Verdict) -> Iterator[_Change]:
    """Two changes alter the count by two at most, so shots further apart are not searched."""
    rules, margin = verdict.rules, winning_margin(verdict.rules)
    if margin is None or abs(len(verdict.first) - len(verdict.second)) <= margin + 1:
        distinct = {
            (one.side, *sorted(_sort_of(card, rules) for card in one.cards)): one
            for one in ones[::-1]
        }
        for one in reversed(distinct.values()):
            yield from _one_card(one, rules)


def _many_cards(loser: _Change, winner: _Change) -> Iterator[_Change]:
    cards = loser.cards
    high = [] if any(card.is_ace for card in cards) else ["J", "Q", "K"]
    for rank in [*high, *RANKS[9:0:-1]] * len(Suit):
        if sum(card.rank == rank for card in cards) < len(Suit):
            cards += (_fresh(rank, cards),)
            added = counted(len(cards) - len(loser.cards), "card")
            yield _Change(loser.side, cards, words=f"add {added}")
    weakest = sorted(winner.cards, key=lambda card: (card.is_ace, card.kind))
    for gone in range(1, len(weakest)):
        yield _Change(
            winner.side, tuple(weakest[:-gone]), words=f"take away {counted(gone, 'card')}"
        )
    for card in (_fresh(rank, ()) for rank in ("2", "J", "A")):
        yield _Change(winner.side, (card,), words=f"play just {a_card(card)}")


def _fresh(rank: str, cards: Cards) -> Card:
    """A card of this rank to join `cards`: in their suit if it is free, and bare if they are."""
    suit = next((card.suit for card in cards if card.suit), None)
    choices = (card_of(rank, other) for other in ((suit, *Suit) if suit else ()))
    return next((card for card in choices if card not in cards), card_of(rank, None))
