"""What a puzzle teaches. An idea is read from the search, and holds for every solution."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from cardwidgets.core.words import counted, listed
from cardwidgets.tennis.play.positions import Position
from cardwidgets.tennis.puzzles.search import Search
from cardwidgets.tennis.rules.cards import Cards
from cardwidgets.tennis.rules.hierarchy import Rule
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import compare, rule_in_words


class Idea(NamedTuple):
    """A short `name`, a `sentence` about this very puzzle, and a `hint` that names no shot."""

    name: str
    sentence: str
    hint: str

    def __str__(self) -> str:
        return f"{self.name}. {self.sentence}"


class Line(NamedTuple):
    """A solution, the cards that it `kept` and `drew`, and all of Shadow's `replies` to it.

    `answers` are the shots that win in time after the `best` of those.
    """

    kept: Cards
    drew: Cards
    replies: list[Shot]
    best: Shot
    answers: list[Shot]


class Proof:
    """A solved position. The `cheapest` return does not solve it."""

    def __init__(
        self, search: Search, start: Position, shots: int, solutions: list[Shot], cheapest: Shot
    ) -> None:
        self.search, self.start, self.shots = search, start, shots
        self.solutions, self.cheapest = solutions, cheapest

    @cached_property
    def lines(self) -> list[Line]:
        """One for each solution, if the puzzle takes more than one shot."""
        return [self._line(solution) for solution in self.solutions]

    @cached_property
    def refutation(self) -> Shot:
        """What stops the cheapest return."""
        return self._defence(self.cheapest)

    def _defence(self, shot: Shot) -> Shot:
        reply = self.search.best_defence(self.search.after(self.start, shot), self.shots - 1)
        assert reply is not None  # The shot would have won at once.
        return reply

    def _line(self, solution: Shot) -> Line:
        search, best = self.search, self._defence(solution)
        played = search.after(self.start, solution)
        kept = tuple(card for card in self.start.hands[0] if card not in solution.cards)
        answers = search.winning_shots(search.after(played, best), self.shots - 1)
        return Line(kept, played.hands[0][len(kept) :], search.every_return(played), best, answers)


_NUMBER = "Go over their number", "Count up the most that Shadow's numbers can make."
_BACKING = "Back up your face", "A face card can take numbers along with it."
_BY_RULE = {
    Rule.THREE_MORE_CARDS: ("Win on size", "Think about how many cards to play."),
    Rule.ACE_BEATS_FACES: ("An Ace for their face", "What stops Shadow's face cards?"),
    Rule.FACE_BEATS_NUMBERS: ("A face for their numbers", "What stops Shadow's numbers?"),
    Rule.MORE_FACES: ("More faces than theirs", "Count the face cards in each hand."),
    Rule.FACE_WITH_NUMBER: _BACKING,
    Rule.HIGHER_NUMBER_WITH_FACES: _BACKING,
    Rule.ACE_IS_LOW: _NUMBER,
    Rule.HIGHER_NUMBER: _NUMBER,
    Rule.MATCH: ("A match is no return", "Shadow has to beat your shot, and not only match it."),
    Rule.HOUSE_QUESTION: ("Use the house question", "Read the house question again."),
}


def idea_in(proof: Proof) -> Idea | None:
    """The first of our ideas that is true of a puzzle."""
    finders = _OF_ONE_SHOT if proof.shots == 1 else _OF_MORE_SHOTS
    return next(filter(None, (find(proof) for find in finders)), None)


def plain_idea(proof: Proof) -> Idea:
    """What can be said of any puzzle."""
    sentence = (
        f"After the cheapest return, {proof.cheapest}, Shadow plays {proof.refutation}, and with "
        "the cards that you have left you cannot win in time."
    )
    return Idea("Look ahead", sentence, "The cheapest return is not the one.")


def _stop_the_threat(proof: Proof) -> Idea | None:
    """The threat stops the most of your other returns, with a face if any face stops one."""
    search, start, stopped = proof.search, proof.start, defaultdict[Cards, list[Shot]](list)
    for shot in search.every_return(start):
        for reply in search.returning(search.every_shot(start.hands[1]), shot):
            stopped[reply.cards].append(shot)
    threat = Shot(max(stopped, key=lambda of: (bool(_faces(of)), len(stopped[of]), -len(of))))
    verdicts = [compare(shot, threat, proof.search.rules) for shot in proof.solutions]
    if len({rule_in_words(verdict) for verdict in verdicts}) > 1:
        return None
    name, hint = _BY_RULE[verdicts[0].rule]
    sentence = (
        f"Shadow could return {stopped[threat.cards][-1]} with {threat}, but not "
        f"{listed(proof.solutions, 'or')}. {rule_in_words(verdicts[0])}."
    )
    return Idea(name, sentence, hint)


def _avoid_the_ace(proof: Proof) -> Idea | None:
    search, start = proof.search, proof.start
    with_faces = [shot for shot in search.every_return(start) if _faces(shot.cards)]

    def falls_to_an_ace(shot: Shot) -> bool:
        replies = search.every_return(search.after(start, shot))
        return any(compare(shot, r, search.rules).rule is Rule.ACE_BEATS_FACES for r in replies)

    if not (with_faces and _aces(start.hands[1]) and all(map(falls_to_an_ace, with_faces))):
        return None
    return Idea(
        "Watch out for their Ace",
        "Shadow's Ace would beat any return with a face card, so you win without one.",
        "What could Shadow do with an Ace?",
    )


def _keep_an_ace(proof: Proof) -> Idea | None:
    def holds(line: Line) -> bool:
        verdicts = (compare(line.best, answer, proof.search.rules) for answer in line.answers)
        is_needed = _needs_one(_aces(line.kept), line.answers)
        return is_needed and all(verdict.rule is Rule.ACE_BEATS_FACES for verdict in verdicts)

    if not all(map(holds, proof.lines)):
        return None
    return Idea(
        "Keep an Ace for their face",
        "Shadow can come back with a face card, and then you need an Ace that you kept.",
        "Which card will you need if Shadow plays a face?",
    )


def _keep_a_face(proof: Proof) -> Idea | None:
    is_tempting = any(_faces(shot.cards) for shot in proof.search.every_return(proof.start))
    if not is_tempting or any(_faces(shot.cards) for shot in proof.solutions):
        return None
    if not all(_needs_one(_faces(line.kept), line.answers) for line in proof.lines):
        return None
    return Idea(
        "Save your face for later",
        "You could start with a face card, but you need one against Shadow's best return.",
        "A face card does not have to go first.",
    )


def _costs(cards: Cards, proof: Proof) -> bool:
    """Whether every return of a solution spends them all, and the cheapest's refutation not."""
    replies = (reply for line in proof.lines for reply in line.replies)
    is_spared = not {*cards} <= {*proof.refutation.cards}
    return is_spared and all({*cards} <= {*reply.cards} for reply in replies)


def _draw_out_an_ace(proof: Proof) -> Idea | None:
    if not _costs(aces := _aces(proof.start.hands[1]), proof):
        return None
    return Idea(
        "Draw out their Ace",
        f"To return your first shot, Shadow has to give up {listed(aces)}.",
        "Can you make Shadow spend an Ace?",
    )


def _draw_out_the_faces(proof: Proof) -> Idea | None:
    if not _costs(faces := _faces(proof.start.hands[1]), proof):
        return None
    return Idea(
        "Draw out their faces",
        f"To return your first shot, Shadow has to give up {listed(faces)}.",
        "Can you make Shadow spend every face card?",
    )


def _make_it_cost(proof: Proof) -> Idea | None:
    fewest = min(len(reply) for line in proof.lines for reply in line.replies)
    if fewest <= len(proof.refutation):
        return None
    return Idea(
        "Make them pay",
        f"It takes Shadow at least {counted(fewest, 'card')} to return your first shot. "
        f"Against {proof.cheapest}, {counted(len(proof.refutation), 'card')} would do.",
        "Which shot costs Shadow more cards to return?",
    )


def _use_the_draw(proof: Proof) -> Idea | None:
    needed = [
        card
        for card in proof.lines[0].drew
        if all(card in line.drew and _needs_one((card,), line.answers) for line in proof.lines)
    ]
    if not needed:
        return None
    return Idea(
        "Plan for your draw",
        f"You need the {needed[0]} that you draw against Shadow's best return, so choose your "
        "first shot with that in mind.",
        "Look at what you will draw. What goes well with it?",
    )


def _needs_one(cards: Cards, shots: list[Shot]) -> bool:
    return all(any(card in shot.cards for card in cards) for shot in shots)


def _aces(cards: Cards) -> Cards:
    return tuple(card for card in cards if card.is_ace)


def _faces(cards: Cards) -> Cards:
    return tuple(card for card in cards if card.is_face)


_Finder = Callable[[Proof], Idea | None]
# The rarest come first, so that a puzzle is named for what is unusual in it.
_OF_ONE_SHOT: tuple[_Finder, ...] = (_avoid_the_ace, _stop_the_threat)
_OF_MORE_SHOTS: tuple[_Finder, ...] = (
    _keep_an_ace,
    _draw_out_an_ace,
    _keep_a_face,
    _draw_out_the_faces,
    _make_it_cost,
    _use_the_draw,
)
