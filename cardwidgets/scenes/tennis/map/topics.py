"""The things to look at on a map. Each draws only its own few arrows, and has one sentence."""

from collections.abc import Iterable, Sequence
from typing import Literal, NotRequired, TypedDict

from cardwidgets.core.words import capitalised, counted, listed, spelled
from cardwidgets.scenes.tennis.map.arrows import Arrow, Arrows, key
from cardwidgets.tennis.rules.cards import in_words
from cardwidgets.tennis.rules.cycles import Cycle, counts_cards, cycles
from cardwidgets.tennis.rules.hierarchy import Result, Rule, in_usual_order
from cardwidgets.tennis.rules.house_rules import house_rules
from cardwidgets.tennis.rules.shots import Shot

_MOST_NAMED = 3
_CYCLES = ("face-cycle", "count-cycle", "house-cycle")


class ArrowGroup(TypedDict):
    """The keys of some arrows, under a heading."""

    heading: str
    keys: list[str]


class Topic(TypedDict):
    """One thing to look at.

    Attributes:
        id: Stays the same when shots are added or the rules change.
        name: The words on its button, unless it is reached through a shot.
        puzzle: Stands for a cycle's name, which would give away that no shot is the best.
        question: Stands for the headline and the words until every arrow has been guessed.
        shots: A cycle's shots, in order.
        closing: What is said at a cycle's last arrow.
        cycle: The id of the plainest cycle through a shot.
    """

    id: str
    kind: Literal["changes", "ring", "cycle", "shot"]
    headline: str
    words: str
    question: str
    groups: list[ArrowGroup]
    name: NotRequired[str]
    puzzle: NotRequired[str]
    shots: NotRequired[list[str]]
    closing: NotRequired[str]
    cycle: NotRequired[str]


def topics(arrows: Arrows) -> list[Topic]:
    """The tour in order, and then each shot with the plainest cycle through it."""
    found = cycles(arrows.shots, arrows.rules)
    tour = [_changes(arrows)] if house_rules(arrows.rules) else []
    tour.append(_ring(arrows))
    firsts = [(kind, cycle) for kind in _CYCLES for cycle in _first_of(kind, found)]
    for number, (kind, cycle) in enumerate(firsts, start=1):
        tour.append({**_cycle(kind, cycle), "name": _name(cycle), "puzzle": f"Puzzle {number}"})
    for shot in arrows.shots:
        tour.append(_shot(shot, arrows))
        through = [c[i:] + c[:i] for c in found for i in range(3) if c[i].first == shot]
        if through:
            tour[-1]["cycle"] = name = f"through {shot}"
            tour.append(_cycle(name, through[0]))
    return tour + [
        Topic(id=str(shot), kind="shot", headline=why, words="", question="", groups=[])
        for shot, why in arrows.barred.items()
    ]


def _kind(cycle: Cycle) -> str:
    if any(verdict.rule is Rule.HOUSE_QUESTION for verdict in cycle):
        return "house-cycle"
    return "count-cycle" if counts_cards(cycle) else "face-cycle"


def _name(cycle: Cycle) -> str:
    """It goes by what decides its arrows, which house rules can change."""
    extra = cycle[0].rules.extra_cards
    by_ace = any(verdict.rule is Rule.ACE_BEATS_FACES for verdict in cycle)
    return {
        "face-cycle": "Cycle: Ace, face, number" if by_ace else "A cycle",
        "count-cycle": f"Cycle: {capitalised(spelled(extra))} more card{'s' * (extra > 1)}",
        "house-cycle": "Cycle: A house question",
    }[_kind(cycle)]


def _first_of(kind: str, found: Iterable[Cycle]) -> list[Cycle]:
    return [cycle for cycle in found if _kind(cycle) == kind][:1]


def _ring(arrows: Arrows) -> Topic:
    shots = arrows.shots
    pairs = [(a, b) for a, b in zip(shots, shots[1:] + shots[:1], strict=True) if a != b]
    unbeaten = [shot for shot in shots if not arrows.around(shot)[1]]
    words = "So there is no best shot."
    if not in_usual_order(arrows.rules):
        words = "So none of these is the best."
    if not pairs:
        headline, words = "There are too few shots to compare.", "Try another house rule."
    elif all(b in arrows.around(a)[0] for a, b in pairs):
        headline = "Each shot beats the next, all the way round."
    elif not unbeaten:
        headline = "Every shot here loses to another."
    else:
        headline = f"Nothing on this map beats {listed(map(in_words, unbeaten), 'or')}."
        words = "Can you think of a shot that would?"
    keys = list(dict.fromkeys(key(*pair) for pair in pairs))
    return {
        "id": "ring",
        "kind": "ring",
        "name": "All the shots",
        "headline": headline,
        "words": words,
        "question": "Is one of these shots the best?",
        "groups": [{"heading": "Round the map", "keys": keys}],
    }


def _cycle(topic: str, cycle: Cycle) -> Topic:
    headline = (
        ", which beats ".join([cycle[0].headline, *(in_words(v.second) for v in cycle[1:])]) + "."
    )
    keys = [key(verdict.first, verdict.second) for verdict in cycle]
    shots = [str(verdict.first) for verdict in cycle]
    return {
        "id": topic,
        "kind": "cycle",
        "headline": headline,
        "words": "That is a cycle, like rock, paper, scissors: none of the three is the best.",
        "question": f"Which is the best: {' or '.join(sorted(in_words(v.first) for v in cycle))}?",
        "groups": [{"heading": "The three arrows", "keys": keys}],
        "shots": shots,
        "closing": f"We are back at {in_words(cycle[0].first)}: a cycle!",
    }


def _shot(shot: Shot, arrows: Arrows) -> Topic:
    beaten, winners, equals = arrows.around(shot)
    matches = f" It matches {_named(equals)}." if equals else ""
    headings = ("What beats it", winners), ("What it beats", beaten), ("What matches it", equals)
    return {
        "id": str(shot),
        "kind": "shot",
        "headline": f"{in_words(shot)} beats {_named(beaten)}.",
        "words": f"It loses to {_named(winners)}.{matches}",
        "question": f"Which shots does {in_words(shot)} beat?",
        "groups": [
            {"heading": heading, "keys": [key(shot, other) for other in others]}
            for heading, others in headings
        ],
    }


def _changes(arrows: Arrows) -> Topic:
    changed = [arrow for arrow in arrows.all if arrow.change]
    effects = [_barring(list(arrows.barred))] if arrows.barred else []
    effects += _effects(changed)
    rules = house_rules(arrows.rules)
    headline = f"House rule{'s' * (len(rules) > 1)}: {'; '.join(rules)}."
    return {
        "id": "changes",
        "kind": "changes",
        "name": "What changes",
        "headline": headline,
        "words": " ".join(effects) or "That changes nothing among these shots.",
        "question": f"{headline} Who wins now?",
        "groups": [{"heading": "Arrows that change", "keys": [arrow.key for arrow in changed]}],
    }


def _barring(barred: Sequence[Shot]) -> str:
    if len(barred) == 1:
        return f"{in_words(barred[0])} is no longer a shot."
    return f"{capitalised(_named(barred))} are no longer allowed."


def _effects(changed: Sequence[Arrow]) -> Iterable[str]:
    if len(changed) > 1:
        yield f"It changes {counted(len(changed), 'pair')} of shots here."
    for arrow in changed if len(changed) == 1 else ():
        now = f"Now {arrow.verdict.headline}."
        if arrow.verdict.result is Result.MATCH and not arrow.verdict.is_return:
            now = f"{arrow.verdict.headline}, so now neither returns the other."
        yield f"{now} {arrow.change}"


def _named(shots: Sequence[Shot]) -> str:
    if len(shots) > _MOST_NAMED:
        return f"{spelled(len(shots))} of these shots"
    return listed(map(in_words, shots)) or "none of these shots"
