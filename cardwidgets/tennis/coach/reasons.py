"""Why one move is rated above another, in the players' words.

Nothing here judges a move. The difference between two merits is a sum, and its largest parts are
the reasons given.
"""

from collections import Counter
from enum import StrEnum

from cardwidgets.core.words import counted, listed, spelled
from cardwidgets.tennis.cards import ACE, FACE
from cardwidgets.tennis.chances import chance_among
from cardwidgets.tennis.coach.evaluation import Scales, Weighed, alike, figures_of
from cardwidgets.tennis.coach.factors import Factors
from cardwidgets.tennis.hierarchy import decide
from cardwidgets.tennis.history import Action

_CLOSE = "There is next to nothing between this and the other moves."
_LOW = "keeps the rally low"
_FAINT = 0.3  # A second reason is given only if it weighs this much of the first.
_NOTICEABLE = 0.03  # The least difference between two chances of a return that is worth telling.


class Theme(StrEnum):
    """What two moves can differ in."""

    ACES = "aces"
    FACES = "faces"
    NUMBERS = "numbers"
    CARDS = "cards"
    MOVE = "move"
    PACE = "pace"


_THEMES = {
    **dict.fromkeys(("first_ace", "more_aces"), Theme.ACES),
    **dict.fromkeys(("highest_number", "next_number", "other_numbers"), Theme.NUMBERS),
    "faces": Theme.FACES,
    "own_cards": Theme.CARDS,
    "glut": Theme.PACE,
}


def advantages(scales: Scales, move: Weighed, other: Weighed) -> dict[Theme, float]:
    """How much of the merit that `move` has over `other` is due to each theme, the most first."""
    found = dict.fromkeys(Theme, 0.0)
    sides = Factors(*move.factors), Factors(*other.factors)
    for name, weight, ours, theirs in zip(Factors._fields, scales.weights, *sides, strict=True):
        theme = _THEMES.get(name, Theme.MOVE)
        # Conceding and letting draw cards, so the size of the hand belongs to the move itself.
        if theme is Theme.CARDS and move.action is not other.action:
            theme = Theme.MOVE
        found[theme] += weight * (ours - theirs)
    return dict(sorted(found.items(), key=lambda item: -item[1]))


class Contrast:
    """The words for what speaks for `move` rather than `other`."""

    def __init__(self, scales: Scales, move: Weighed, other: Weighed) -> None:
        self._scales, self._move, self._other = scales, move, other
        found = [
            (weight, theme, words)
            for theme, weight in advantages(scales, move, other).items()
            if weight > 1e-9 and (words := self._words(theme))
        ]
        told = [entry for entry in found[:2] if entry[0] >= _FAINT * found[0][0]]
        self.themes = [theme for _, theme, _ in told]
        # Each is a clause after "this": what is good about `move`, and bad about `other`.
        self.praise = [words[0] for _, _, words in told]
        self.blame = [words[1] for _, _, words in told]

    def _words(self, theme: Theme) -> tuple[str, str] | None:
        saved = Counter(self._other.kinds) - Counter(self._move.kinds)
        spends = "throws away" if self._other.action is Action.DISCARD else "spends"
        if theme is Theme.ACES and saved[ACE]:
            ace = "your Ace" if sum(c.is_ace for c in self._scales.view.hand) == 1 else "an Ace"
            if not self._scales.unseen.faces:
                return f"keeps {ace} for later", f"{spends} {ace}"
            return f"keeps {ace} for their next face", f"{spends} {ace}, your answer to a face"
        if theme is Theme.FACES and (more := saved[FACE]):
            faces = "a face card" if more == 1 else counted(more, "face card")
            return f"saves {faces} for later", f"{spends} {faces} that you could save for later"
        if theme is Theme.NUMBERS and (kept := [k for k in saved.elements() if ACE < k < FACE]):
            numbers = listed(kept) if len(kept) < 4 else "number cards"
            return f"keeps your {numbers} for later", f"{spends} your {numbers}"
        if theme is Theme.CARDS and len(self._move.kinds) < len(self._other.kinds):
            few, many = len(self._move.kinds), len(self._other.kinds)
            return (
                f"uses {counted(few, 'card')} rather than {spelled(many)}",
                f"uses {counted(many, 'card')} when you draw only one back",
            )
        if theme is Theme.PACE:
            return "helps to end a long rally", "lets a long rally drag on"
        return self._about_the_move() if theme is Theme.MOVE else self._riddance(theme)

    def _riddance(self, theme: Theme) -> tuple[str, str] | None:
        """Now and then a hand is better without a card."""
        shed = Counter(self._move.kinds) - Counter(self._other.kinds)
        if theme is Theme.NUMBERS and (low := [kind for kind in shed if ACE < kind < 6]):
            return f"gets rid of a low {min(low)}", f"leaves you holding a low {min(low)}"
        return None

    def _about_the_move(self) -> tuple[str, str]:
        ours, theirs = self._move.action, self._other.action
        if ours is Action.CONCEDE:
            return (
                "gives up one point to build a bigger hand for the next ones",
                "fights for one point, when conceding it would build a bigger hand",
            )
        if ours is Action.LET:
            return (
                "brings in new cards, which help you more than them",
                "misses the new cards from a let, which help you more than them",
            )
        if theirs is Action.CONCEDE:
            return "keeps you in the fight for this point", "gives away a point worth fighting for"
        if theirs is Action.LET:
            return "gives them no new cards", "hands them new cards, which help them more than you"
        easy, hard = (return_odds(self._scales, move) for move in (self._other, self._move))
        if hard == 0 < easy:
            return "cannot be returned, whatever they hold", "gives them a chance to return it"
        if easy - hard >= _NOTICEABLE:
            return (
                f"is harder to return ({_hands(hard)}, not {percent(easy)})",
                f"is easier to return ({_hands(easy)}, not {percent(hard)})",
            )
        number = self._scales.view.rules.number
        if decide(*(figures_of(m.kinds, number) for m in (self._move, self._other)))[1] > 0:
            return "should cost them more to return", "lets them return cheaply"
        return _LOW, "raises the rally for little gain"


def return_odds(scales: Scales, move: Weighed) -> float:
    """The share of the hands that they could hold which return this shot."""
    view = scales.view
    shot = figures_of(move.kinds, view.rules.number)
    return float(chance_among(view.unseen, view.opponent_cards, shot, view.rules))


def _hands(share: float) -> str:
    return f"{percent(share)} of their possible hands can"


def percent(chance: float) -> str:
    """`39%`. Only certainty reads as 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def reason(scales: Scales, move: Weighed, other: Weighed | None) -> str:
    """What to say about `move`, beside `other`. With no other, it is the only move."""
    if move.wins:
        return "This wins the game: no hand that they could hold returns it."
    if other is None:
        return _only_move(scales, move)
    if move.loses:
        return "This gives them the last point that they need, and the game."
    if other.wins:
        return "This misses a shot that wins the game for certain."
    if other.loses:
        return "This keeps the game alive: they need only one more point."
    good, bad = Contrast(scales, move, other), Contrast(scales, other, move)
    main, against = (good.praise, bad.blame)
    if alike(move, other) and alike(other, move):
        sides = [*main[:1], *against[:1]]
        return f"This {', but it '.join(sides)}. It is a close call." if sides else _CLOSE
    if move.merit < other.merit:
        main, against = against, main
    if not main:
        return "No one thing decides: many small differences add up."
    aside = f" It {against[0]}, but that counts for less." if against else ""
    return f"This {', and it '.join(main)}.{aside}"


def _only_move(scales: Scales, move: Weighed) -> str:
    if move.action is Action.CONCEDE:
        lack = "Nothing in your hand returns this shot" if scales.view.table else "You hold no card"
        return f"{lack}, so you have to concede."
    if move.action is Action.DISCARD:
        return "There is nothing to choose between the cards that you may discard."
    return "There is no other kind of shot in your hand."


_IDEAS = {
    Theme.ACES: "Hold on to what can answer a face.",
    Theme.FACES: "Save as many face cards as you can.",
    Theme.NUMBERS: "Part with the number cards that you will miss least.",
    Theme.CARDS: "You draw only one card back, so use few.",
    Theme.MOVE: "Look for a shot that gives them trouble.",
    Theme.PACE: "You hold plenty of cards, so you can afford to attack.",
}


def idea(scales: Scales, best: Weighed, other: Weighed | None) -> str:
    """A nudge towards `best` that does not name its cards."""
    if best.wins:
        return "One of your shots cannot be returned, and it wins the game."
    if other is None:
        return _only_move(scales, best)
    if best.action is Action.CONCEDE:
        return "You could return this. Is one point worth the cards that it would cost?"
    if best.action is Action.LET:
        return "Before you serve, ask who would gain more from two new cards."
    if other.action is Action.CONCEDE:
        return "This point is worth fighting for, and you do hold a return."
    if other.action is Action.LET:
        return "New cards would help them more than you, so get on with the serve."
    contrast = Contrast(scales, best, other)
    themes = contrast.themes
    if contrast.praise[:1] == [_LOW]:
        return "There is no need to hit hard here."
    return _IDEAS[themes[0]] if themes else "Think about the hand that you will be left with."
