"""The words for a decision that `hierarchy` has made. Nothing here decides anything.

Each question gives its own reason. When they stand in the usual order more can be said, and the
reason ends by tackling the mistake that a newcomer is likeliest to make with these cards.
"""

from cardwidgets.core.words import counted, listed, spelled
from cardwidgets.tennis.rules.cards import Card, card_of, in_words
from cardwidgets.tennis.rules.hierarchy import Result, Rule, figures, in_usual_order
from cardwidgets.tennis.rules.house_rules import Number, Rules
from cardwidgets.tennis.rules.notation import RANKS
from cardwidgets.tennis.rules.questions import Criterion, adding
from cardwidgets.tennis.rules.shots import Shot


def outcome(first: Shot, second: Shot, result: Result, *, would: bool = False) -> str:
    """`J Q beats K 6`, or with `would`, `J Q would beat K 6`."""
    if result is Result.MATCH:
        return f"{in_words(first)} {'would match' if would else 'matches'} {in_words(second)}"
    winner, loser = (first, second) if result is Result.FIRST else (second, first)
    return f"{in_words(winner)} {'would beat' if would else 'beats'} {in_words(loser)}"


def reason(question: Criterion | None, winner: Shot, loser: Shot, rules: Rules) -> str:
    """Why `winner` wins by `question`, as a clause in which "it" is the winner."""
    if question is None:
        return _match(winner, loser, rules)
    counts = figures(winner, rules), figures(loser, rules)
    plain = question.reason(*counts)
    return (
        _for_newcomers(question.rule(*counts), plain, winner, loser, rules)
        if in_usual_order(rules)
        else plain
    )


def _for_newcomers(rule: Rule, plain: str, winner: Shot, loser: Shot, rules: Rules) -> str:
    faces = [len(_faces(shot)) for shot in (winner, loser)]
    numbers = f"{_number(winner, rules)} against {_number(loser, rules)}"
    equal_faces = f"each has {counted(faces[0], 'face card')}"
    too_few = _too_few_extra(winner, loser, rules)
    match rule:
        case Rule.THREE_MORE_CARDS:
            return f"{plain}, {_even_against(loser)}"
        case Rule.ACE_BEATS_FACES:
            beaten = "any face card"
            if faces[1] > 1:
                beaten = f"face cards, even {spelled(faces[1])} of them"
            elif _faces(loser)[0].rank == "K":
                beaten = "any face card, even a King"
            return f"an Ace beats {beaten}{_no_say(loser) or too_few}"
        case Rule.FACE_BEATS_NUMBERS:
            return f"even one face card beats plain numbers{_no_say(loser)}{too_few}"
        case Rule.MORE_FACES:
            return f"{plain}{_no_say(loser) or _rank(winner, loser)}"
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
    return plain


def a_card(card: Card) -> str:
    """`a King`, `an 8`."""
    name = card_of(card.rank, None).name
    return f"{'an' if card.rank in ('A', '8') else 'a'} {name}"


def _match(first: Shot, second: Shot, rules: Rules) -> str:
    then = "either returns the other"
    if not rules.allow_match:
        then = "by house rule neither returns the other"
    if not in_usual_order(rules):
        return f"no question tells them apart, so {then}"
    _, _, faces, number, _ = figures(first, rules)
    same = f"both have the number {number}" if number else "neither has a number"
    if _adding(first, rules) or _adding(second, rules):
        same = f"both come to {number}"
    if faces:
        same = f"each has {counted(faces, 'face card')} and {same}"
    ranks = [sorted(card.rank for card in _faces(shot)) for shot in (first, second)]
    if ranks[0] != ranks[1]:
        return f"{same}, so {then}; Jack, Queen and King are equal"
    extra = _too_few_extra(first, second, rules) or _too_few_extra(second, first, rules)
    return f"{same}, so {then}{_low_ace(first) or _low_ace(second) or extra}"


def _faces(shot: Shot) -> list[Card]:
    """Its face cards, the highest ranked first."""
    return sorted((card for card in shot if card.is_face), key=lambda c: -RANKS.index(c.rank))


def _adding(shot: Shot, rules: Rules) -> str:
    return adding(shot.cards) if rules.number is Number.SUM else ""


def _number(shot: Shot, rules: Rules) -> str:
    number, terms = figures(shot, rules).number, _adding(shot, rules)
    return f"{number} ({terms})" if terms else str(number)


def _no_say(loser: Shot) -> str:
    numbers = ["Ace" if card.is_ace else card.rank for card in loser if card.number]
    if not numbers:
        return ""
    if len(numbers) == 1:
        return f", so the {numbers[0]} doesn't count"
    return f", so the {listed(numbers) if len(numbers) < 4 else 'numbers'} don't count"


def _rank(winner: Shot, loser: Shot) -> str:
    ours, theirs = _faces(winner)[0], _faces(loser)[0]
    if ours.rank == theirs.rank:
        return ""
    highest = max(ours, theirs, key=lambda card: RANKS.index(card.rank))
    return f"; {a_card(highest)} is no better than any other face"


def _too_few_extra(winner: Shot, loser: Shot, rules: Rules) -> str:
    """Said only of a near miss: after every shot with one card more, it would be noise."""
    extra = len(loser) - len(winner)
    if extra == 0 or extra != rules.extra_cards - 1:
        return ""
    takes = spelled(rules.extra_cards)
    return f"; {in_words(loser)} has {counted(extra, 'extra card')}, but needs {takes}"


def _low_ace(shot: Shot) -> str:
    return "; here an Ace counts only 1" if any(card.is_ace for card in shot) else ""


def _even_against(loser: Shot) -> str:
    best = next((card for card in loser if card.is_ace), None) or next(iter(_faces(loser)), None)
    return f"even against {a_card(best)}" if best else "whatever they are"
