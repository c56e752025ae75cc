"""A scored round in words. Each sentence is read off the decision; none decides anything."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from cardwidgets.core.players import Players
from cardwidgets.core.words import capitalised, say
from cardwidgets.fourcard.rules.cards import Card
from cardwidgets.fourcard.rules.house_rules import DEFAULT_RULES, Rules, SameNumber, Tie

if TYPE_CHECKING:
    from cardwidgets.fourcard.rules.scoring import Meeting, ScoredRound

OUTCOME_NAMES = {
    "same-shape": "Same shape",
    "tie": "Tie",
    "follow-up": "Follow-up",
    "no-score": "No score",
}


class AnsweredQuestion(NamedTuple):
    """One question of the three, with what each side showed and the answer."""

    text: str
    first: str
    second: str
    answer: str
    decides: bool


class Note(NamedTuple):
    """Something that a result owes to a ruling or a house rule, not to the printed rules."""

    name: str
    text: str
    is_house_rule: bool = False

    def __str__(self) -> str:
        return f"{capitalised(source((self,)))}: {self.text}"


def source(notes: tuple[Note, ...]) -> str:
    """Whose rule a result with these notes is."""
    if any(note.is_house_rule for note in notes):
        return "house rule"
    return "our ruling" if notes else "printed rule"


def headline(points: tuple[int, int], players: Players) -> str:
    """Who scores what."""
    if points[0] == points[1]:
        return f"Both score {points[0]}." if points[0] else "Nobody scores."
    who = players[0] if points[0] else players[1]
    if not all(points):
        return say("{who} {who:scores|score} {points}.", who=who, points=max(points))
    sentence = "{who} {who:scores|score} {first} and {other} {other:scores|score} {second}."
    return say(sentence, who=who, other=players[1], first=points[0], second=points[1])


def first_cards(first: Card, second: Card, meeting: "Meeting") -> str:
    """What two first cards have in common, and what follows from that."""
    if meeting.same_shape and not meeting.same_number:
        low, high = sorted((first.number, second.number))
        fact = f"Both cards show the {first.shape}"
        return f"{fact}, so only the higher number scores: {high} beats {low}."
    if meeting.same_shape:
        fact = f"Both cards are {first.shape} {first.number}"
    elif meeting.same_number:
        fact = f"The {first.number}s match but the shapes do not"
    else:
        fact = (
            f"{capitalised(first.shape)} {first.number} and {second.shape} {second.number} "
            "differ in shape and in number"
        )
    if meeting.points is None:
        return f"{fact}, so there is a follow-up."
    return f"{fact}, so neither is higher." if meeting.same_shape else f"{fact}."


def last_cards(scored: "ScoredRound") -> str:
    """What the follow-up came to."""
    last = [
        f"a {side[-1]} (worth {points})" if side[-1].is_undeclared else str(side[-1])
        for side, points in zip(scored.sides, scored.points, strict=True)
    ]
    return f"Each player scores their own last card: {last[0]} and {last[1]}."


def declarations(firsts: Iterable[Card], players: Players) -> list[str]:
    """What each wild first card was declared as."""
    return [
        say(
            "{who's} {kind} is {face}.",
            who=name,
            kind=card.kind,
            face=f"{card.shape} {card.number}",
        )
        for name, card in zip(players, firsts, strict=True)
        if card.is_wild
    ]


def reason(scored: "ScoredRound") -> str:
    """Why a round scored as it did."""
    firsts = [side[0] for side in scored.sides]
    declared = declarations(firsts, scored.players)
    followed = [last_cards(scored)] if scored.meeting.points is None else []
    return " ".join([*declared, first_cards(firsts[0], firsts[1], scored.meeting), *followed])


def questions(scored: "ScoredRound") -> tuple[AnsweredQuestion, ...]:
    """The three questions, in the order in which they are asked."""
    meeting, (first, second) = scored.meeting, (side[0] for side in scored.sides)
    follows = meeting.points is None
    then = {
        "same-shape": "the higher scores",
        "tie": "a tie",
        "follow-up": "follow-up",
        "no-score": "nobody scores",
    }[scored.outcome]
    shapes = "Yes" if meeting.same_shape else "No"
    numbers = f"{'Yes' if meeting.same_number else 'No'}: {then}"
    last = [str(side[-1]) if follows else "–" for side in scored.sides]
    scores = "Each scores their own" if follows else "Not needed"
    return (
        AnsweredQuestion("Same shape?", first.shape, second.shape, shapes, False),
        AnsweredQuestion(
            "Same number?", str(first.number), str(second.number), numbers, not follows
        ),
        AnsweredQuestion("Which cards come last?", last[0], last[1], scores, follows),
    )


def notes(scored: "ScoredRound") -> tuple[Note, ...]:
    """Each ruling and house rule that a result rests on."""
    found = [*meeting_notes(scored.meeting, scored.rules, scored.sides[0][0].number)]
    if scored.meeting.points is not None:
        return tuple(found)
    ours, theirs = scored.sides
    if scored.rules.look:
        text = "each player looks at their three cards and chooses the last."
        found.append(Note("look", text, is_house_rule=True))
    if ours[-1].is_undeclared or theirs[-1].is_undeclared:
        text = (
            f"a wild or blank that comes last counts as {scored.rules.deck.highest}, the highest "
            "number. The printed rules would let its player ask for less."
        )
        found.append(Note("wild-last", text))
    if any(a.shape and a.shape == b.shape for a, b in zip(ours[1:-1], theirs[1:-1], strict=True)):
        text = (
            "shapes that match during a follow-up score nothing. Others might say the "
            "higher card of such a pair scores."
        )
        found.append(Note("match-on-the-way", text))
    return tuple(found)


def meeting_notes(meeting: "Meeting", rules: Rules, number: int) -> tuple[Note, ...]:
    """The note on the first cards, if the printed rules do not cover them."""
    if not meeting.same_number:
        return ()
    if meeting.same_shape:
        readings = {
            Tie.NOBODY: "nobody scores",
            Tie.BOTH: f"both score {number}",
            Tie.FOLLOW_UP: "there is a follow-up",
        }
        here = readings.pop(Tie(rules.tie))
        text = f"when the cards are equal, {here}. Others might say "
        text += f"{', or '.join(readings.values())}."
        return (Note("tie", text, rules.tie is not DEFAULT_RULES.tie),)
    here, other = "there is a follow-up", "nobody scores"
    if rules.same_number is SameNumber.NOBODY:
        here, other = other, here
    text = f"when only the numbers match, {here}. Others might say {other}."
    return (Note("same-number", text, rules.same_number is not DEFAULT_RULES.same_number),)
