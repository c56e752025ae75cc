"""The questions of the hierarchy. Each compares two shots, marks the cards and explains itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from cardwidgets.core.enums import Word
from cardwidgets.core.words import capitalised, counted, plural, spelled
from cardwidgets.tennis.rules.cards import Cards
from cardwidgets.tennis.rules.house_questions import HouseQuestion, measured


class Number(Word):
    """The two ways to read a shot's number. Both fit all eight printed examples."""

    SUM = "sum"
    HIGHEST = "highest"


class Rule(Word):
    """The rule that decided between two shots.

    `three-more-cards` keeps its name under any `extra_cards`.
    """

    THREE_MORE_CARDS = "three-more-cards"
    ACE_BEATS_FACES = "ace-beats-faces"
    FACE_BEATS_NUMBERS = "face-beats-numbers"
    MORE_FACES = "more-faces"
    FACE_WITH_NUMBER = "face-with-number"
    HIGHER_NUMBER_WITH_FACES = "higher-number-with-faces"
    ACE_IS_LOW = "ace-is-low"
    HIGHER_NUMBER = "higher-number"
    MATCH = "match"
    HOUSE_QUESTION = "house-question"

    @property
    def words(self) -> str:
        """The rule as a player would say it, under the usual rules."""
        return _WORDS[self]


_WORDS = {
    Rule.THREE_MORE_CARDS: "Three extra cards win",
    Rule.ACE_BEATS_FACES: "An Ace beats faces",
    Rule.FACE_BEATS_NUMBERS: "A face beats numbers",
    Rule.MORE_FACES: "More faces win",
    Rule.FACE_WITH_NUMBER: "A face with a number beats a face alone",
    Rule.HIGHER_NUMBER_WITH_FACES: "With equal faces, the higher number wins",
    Rule.ACE_IS_LOW: "Against numbers, an Ace is low",
    Rule.HIGHER_NUMBER: "The higher number wins",
    Rule.MATCH: "Equal shots match",
    Rule.HOUSE_QUESTION: "A house question decides",
}


class Figures(NamedTuple):
    """All that the questions ask of a shot. `measures` has one for each house question."""

    size: int
    aces: int
    faces: int
    number: int
    measures: tuple[float, ...] = ()


class Criterion(ABC):
    """One question, as it is asked under some rules. It asks the same wherever it stands.

    Attributes:
        name: What `Rules.questions` calls it.
        text: What is asked.
        title: Its name among the choices of a prediction.
        tag: Its name in a list of moves.
        who_wins: What follows from a yes, on the rules card.
    """

    name: str
    text: str
    title: str
    tag: str
    who_wins: str

    @abstractmethod
    def lead(self, first: Figures, second: Figures) -> int:
        """Above 0 the first shot wins, below 0 it loses, and at 0 the next question is asked."""

    @abstractmethod
    def rule(self, winner: Figures, loser: Figures) -> Rule:
        """The name of the rule, when this question decides."""

    @abstractmethod
    def marks(self, cards: Cards, shot: Figures) -> Cards:
        """The cards that its answer turns on."""

    @abstractmethod
    def shows(self, cards: Cards, shot: Figures) -> str:
        """What a shot has for this question, in a word or two."""

    @abstractmethod
    def reason(self, winner: Figures, loser: Figures) -> str:
        """Why it decides, as a clause in which "it" is the winner. It is true in any order."""

    def words(self, rule: Rule) -> str:
        """One of its rules, as a player would say it."""
        return rule.words


class ExtraCards(Criterion):
    """Has one shot enough extra cards?"""

    name, tag = "extra-cards", "extra cards"

    def __init__(self, enough: int) -> None:
        self.enough = enough
        self.text = f"{capitalised(spelled(enough))} or more extra cards?"
        self.title = capitalised(counted(enough, "extra card"))
        self.who_wins = "They win."

    def lead(self, first: Figures, second: Figures) -> int:
        extra = first.size - second.size
        return extra if abs(extra) >= self.enough else 0

    def rule(self, winner: Figures, loser: Figures) -> Rule:
        return Rule.THREE_MORE_CARDS

    def marks(self, cards: Cards, shot: Figures) -> Cards:
        return cards

    def shows(self, cards: Cards, shot: Figures) -> str:
        return f"{shot.size} {plural(shot.size, 'card')}"

    def reason(self, winner: Figures, loser: Figures) -> str:
        count = f"it has {counted(winner.size, 'card')} against {spelled(loser.size)}"
        return f"{count}, and {spelled(self.enough)} or more extra cards win"

    def words(self, rule: Rule) -> str:
        return f"{self.title} wins" if self.enough == 1 else f"{self.title} win"


class AceAgainstFace(Criterion):
    """Has one shot an Ace, and the other a face?"""

    name, text, title, tag = "ace", "An Ace against a face card?", "Ace beats faces", "Ace"
    who_wins = "The Ace wins."

    def lead(self, first: Figures, second: Figures) -> int:
        return (first.aces and second.faces) - (second.aces and first.faces)

    def rule(self, winner: Figures, loser: Figures) -> Rule:
        return Rule.ACE_BEATS_FACES

    def marks(self, cards: Cards, shot: Figures) -> Cards:
        return tuple(card for card in cards if card.is_ace or card.is_face)

    def shows(self, cards: Cards, shot: Figures) -> str:
        return "Ace" if shot.aces else "face" if shot.faces else "neither"

    def reason(self, winner: Figures, loser: Figures) -> str:
        return f"it has an Ace against {counted(loser.faces, 'face card')}, and the Ace wins"


class MoreFaces(Criterion):
    """Has one shot more face cards?"""

    name, text, title, tag = "faces", "More face cards?", "More faces", "face"
    who_wins = "They win, whichever faces they are."

    def lead(self, first: Figures, second: Figures) -> int:
        return first.faces - second.faces

    def rule(self, winner: Figures, loser: Figures) -> Rule:
        return Rule.MORE_FACES if loser.faces else Rule.FACE_BEATS_NUMBERS

    def marks(self, cards: Cards, shot: Figures) -> Cards:
        return tuple(card for card in cards if card.is_face)

    def shows(self, cards: Cards, shot: Figures) -> str:
        return f"{shot.faces or 'no'} {plural(shot.faces, 'face')}"

    def reason(self, winner: Figures, loser: Figures) -> str:
        against = spelled(loser.faces) if loser.faces else "none"
        return f"it has {counted(winner.faces, 'face card')} against {against}"


class HigherNumber(Criterion):
    """Has one shot the higher number?"""

    name, text, title, tag = "number", "A higher number?", "Higher number", "higher"
    who_wins = "It wins. An Ace counts 1."

    def __init__(self, number: Number | str) -> None:
        self._adds = number == Number.SUM

    def lead(self, first: Figures, second: Figures) -> int:
        return first.number - second.number

    def rule(self, winner: Figures, loser: Figures) -> Rule:
        if winner.faces != loser.faces:
            return Rule.HIGHER_NUMBER
        if loser.faces:
            return Rule.HIGHER_NUMBER_WITH_FACES if loser.number else Rule.FACE_WITH_NUMBER
        all_aces = loser.aces == loser.size
        return Rule.ACE_IS_LOW if all_aces and not winner.aces else Rule.HIGHER_NUMBER

    def marks(self, cards: Cards, shot: Figures) -> Cards:
        least = 1 if self._adds else max(1, shot.number)
        return tuple(card for card in cards if card.number >= least)

    def shows(self, cards: Cards, shot: Figures) -> str:
        terms = adding(cards) if self._adds else ""
        return f"{terms} = {shot.number}" if terms else str(shot.number or "no number")

    def reason(self, winner: Figures, loser: Figures) -> str:
        return f"it has the higher number, {winner.number} against {loser.number or 'none'}"


class Invented(Criterion):
    """Has one shot the higher measure? Its own is at `place` among a shot's measures."""

    who_wins = "The higher measure wins."

    def __init__(self, question: HouseQuestion, place: int) -> None:
        self._question, self._place = question, place
        self.text = self.title = question.text
        self.name, self.tag = f"“{question.text}”", "house question"

    def lead(self, first: Figures, second: Figures) -> int:
        ours, theirs = first.measures[self._place], second.measures[self._place]
        return (ours > theirs) - (ours < theirs)

    def rule(self, winner: Figures, loser: Figures) -> Rule:
        return Rule.HOUSE_QUESTION

    def marks(self, cards: Cards, shot: Figures) -> Cards:
        """Those without which it would measure otherwise, or else all. A shot at 0 has none."""
        whole = shot.measures[self._place]
        rests = ((card, cards[:at] + cards[at + 1 :]) for at, card in enumerate(cards))
        needed = tuple(c for c, rest in rests if rest and measured(self._question, rest) != whole)
        return needed or (cards if whole else ())

    def shows(self, cards: Cards, shot: Figures) -> str:
        value = shot.measures[self._place]
        if isinstance(value, bool):
            return "yes" if value else "no"
        return f"{value:.12g}" if isinstance(value, float) else str(value)

    def reason(self, winner: Figures, loser: Figures) -> str:
        scores = f"{self.shows((), winner)} against {self.shows((), loser)}"
        return f"it wins the house question {self.name} with {scores}"

    def words(self, rule: Rule) -> str:
        return f"The house question {self.name} decides"


# In the usual order, each made from the rules' `extra_cards` and `number`.
BUILT_IN: dict[str, Callable[[int, Number | str], Criterion]] = {
    ExtraCards.name: lambda extra_cards, _: ExtraCards(extra_cards),
    AceAgainstFace.name: lambda *_: AceAgainstFace(),
    MoreFaces.name: lambda *_: MoreFaces(),
    HigherNumber.name: lambda _, number: HigherNumber(number),
}


def adding(cards: Cards) -> str:
    """`6 + 7`, where the sum is short enough to help."""
    terms = [str(card.number) for card in cards if card.number]
    return " + ".join(terms) if 1 < len(terms) <= 4 else ""
