"""The words for a decision that `hierarchy` has made. Nothing here decides anything.

Each reason ends by tackling the mistake that a newcomer is likeliest to make with these cards.
"""

from cardwidgets.core.words import counted, listed, spelled
from cardwidgets.tennis.cards import Card, card_of
from cardwidgets.tennis.hierarchy import EXTRA_CARDS_TO_WIN, Result, Rule, figures
from cardwidgets.tennis.notation import RANKS
from cardwidgets.tennis.rules import Number, Rules
from cardwidgets.tennis.shots import Shot


def outcome(first: Shot, second: Shot, result: Result, *, would: bool = False) -> str:
    """`J Q beats K 6`, or with `would`, `J Q would beat K 6`."""
    if result is Result.MATCH:
        return f"{first} {'would match' if would else 'matches'} {second}"
    winner, loser = (first, second) if result is Result.FIRST else (second, first)
    return f"{winner} {'would beat' if would else 'beats'} {loser}"


def figures_in_words(shot: Shot, rules: Rules) -> tuple[str, str, str, str]:
    """A shot's figure for each of the four questions."""
    size, aces, faces, number = figures(shot, rules.number)
    adding = _adding(shot, rules)
    return (
        f"{size} card{'s' * (size > 1)}",
        "Ace" if aces else "face" if faces else "neither",
        f"{faces or 'no'} face{'s' * (faces != 1)}",
        f"{adding} = {number}" if adding else str(number or "no number"),
    )


def reason(rule: Rule, winner: Shot, loser: Shot, rules: Rules) -> str:
    """Why `winner` wins by `rule`, as a clause in which "it" is the winner."""
    faces = [len(_faces(shot)) for shot in (winner, loser)]
    numbers = f"{_number(winner, rules)} against {_number(loser, rules)}"
    equal_faces = f"each has {counted(faces[0], 'face card')}"
    too_few = _too_few_extra(winner, loser)
    match rule:
        case Rule.THREE_MORE_CARDS:
            count = f"it has {counted(len(winner), 'card')} against {spelled(len(loser))}"
            return f"{count}, and three or more extra cards win, {_even_against(loser)}"
        case Rule.ACE_BEATS_FACES:
            beaten = f"any face card, even {a_card(_faces(loser)[0])}"
            if faces[1] > 1:
                beaten = f"face cards, even {spelled(faces[1])} of them"
            return f"an Ace beats {beaten}{_no_say(loser) or too_few}"
        case Rule.FACE_BEATS_NUMBERS:
            return f"even one face card beats plain numbers{_no_say(loser)}{too_few}"
        case Rule.MORE_FACES:
            mistake = _no_say(loser) or _rank(winner, loser)
            return f"it has {counted(faces[0], 'face card')} against {spelled(faces[1])}{mistake}"
        case Rule.FACE_WITH_NUMBER:
            number = f"its {_number(winner, rules)} beats having no number"
            return f"{equal_faces}, and {number}{_rank(winner, loser)}"
        case Rule.HIGHER_NUMBER_WITH_FACES:
            mistake = _rank(winner, loser) or too_few
            return f"{equal_faces}, so the higher number wins, {numbers}{mistake}"
        case Rule.ACE_IS_LOW:
            return f"with no face card to beat, an Ace counts only 1, so it is {numbers}{too_few}"
        case Rule.HIGHER_NUMBER:
            mistake = _low_ace(loser) or too_few
            return f"with no face cards, the higher number wins, {numbers}{mistake}"
        case Rule.MATCH:
            return _match(winner, loser, rules)


def a_card(card: Card) -> str:
    """`a King`, `an 8`."""
    name = card_of(card.rank, None).name
    return f"{'an' if card.rank in ('A', '8') else 'a'} {name}"


def _match(first: Shot, second: Shot, rules: Rules) -> str:
    _, _, faces, number = figures(first, rules.number)
    same = f"both have the number {number}" if number else "neither has a number"
    if _adding(first, rules) or _adding(second, rules):
        same = f"both come to {number}"
    if faces:
        same = f"each has {counted(faces, 'face card')} and {same}"
    then = "either returns the other"
    if not rules.allow_match:
        then = "by house rule neither returns the other"
    ranks = [sorted(card.rank for card in _faces(shot)) for shot in (first, second)]
    if ranks[0] != ranks[1]:
        return f"{same}, so {then}; Jack, Queen and King are equal"
    extra = _too_few_extra(first, second) or _too_few_extra(second, first)
    return f"{same}, so {then}{_low_ace(first) or _low_ace(second) or extra}"


def _faces(shot: Shot) -> list[Card]:
    """Its face cards, the highest ranked first."""
    return sorted((card for card in shot if card.is_face), key=lambda c: -RANKS.index(c.rank))


def _adding(shot: Shot, rules: Rules) -> str:
    """`6 + 7`, where the sum is short enough to help."""
    terms = [str(card.number) for card in shot if card.number]
    return " + ".join(terms) if rules.number is Number.SUM and 1 < len(terms) <= 4 else ""


def _number(shot: Shot, rules: Rules) -> str:
    number, adding = figures(shot, rules.number)[3], _adding(shot, rules)
    return f"{number} ({adding})" if adding else str(number)


def _no_say(loser: Shot) -> str:
    numbers = [card.rank for card in loser if card.number]
    if not numbers:
        return ""
    if len(numbers) == 1:
        return f", so the {numbers[0]} never gets a say"
    return f", so the {listed(numbers) if len(numbers) < 4 else 'numbers'} never get a say"


def _rank(winner: Shot, loser: Shot) -> str:
    ours, theirs = _faces(winner)[0], _faces(loser)[0]
    if ours.rank == theirs.rank:
        return ""
    highest = max(ours, theirs, key=lambda card: RANKS.index(card.rank))
    return f"; the {card_of(highest.rank, None).name}'s rank doesn't count"


def _too_few_extra(winner: Shot, loser: Shot) -> str:
    """Said only of a near miss: after every shot with one card more, it would be noise."""
    if len(loser) - len(winner) != EXTRA_CARDS_TO_WIN - 1:
        return ""
    return f"; {loser} has two extra cards, but it takes three"


def _low_ace(shot: Shot) -> str:
    return "; here an Ace counts only 1" if any(card.is_ace for card in shot) else ""


def _even_against(loser: Shot) -> str:
    best = next((card for card in loser if card.is_ace), None) or next(iter(_faces(loser)), None)
    return f"even against {a_card(best)}" if best else "whatever they are"
