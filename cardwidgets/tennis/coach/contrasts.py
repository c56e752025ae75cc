"""The one difference that matters most between a better move and a worse one, in a sentence.

Nothing here judges a move. The gap between two merits is a sum, and its largest part is told.
"""

from collections import Counter
from typing import NamedTuple

from cardwidgets.core.enums import Word
from cardwidgets.core.words import capitalised, counted, listed, spelled
from cardwidgets.tennis.cards import ACE, FACE, Card
from cardwidgets.tennis.coach.evaluation import Evaluator, RatedMove
from cardwidgets.tennis.coach.factors import Factors, outlook_of
from cardwidgets.tennis.hierarchy import decide, figures, returns
from cardwidgets.tennis.history import Action

_NOTICEABLE = 0.05  # The least difference between two chances that is worth telling.


class Theme(Word):
    """What two moves of one action can differ in."""

    ACES = "aces"
    FACES = "faces"
    NUMBERS = "numbers"
    CARDS = "cards"
    SHOT = "shot"
    PACE = "pace"


_THEMES = {
    **dict.fromkeys(("first_ace", "more_aces", "ace_shot"), Theme.ACES),
    **dict.fromkeys(("faces", "face_shot", "face_comes_back"), Theme.FACES),
    **dict.fromkeys(("highest_number", "next_number", "other_numbers"), Theme.NUMBERS),
    **dict.fromkeys(("own_cards", "card_lead", "cards_lost", "first_card_lost"), Theme.CARDS),
    "glut": Theme.PACE,
}


class Words(NamedTuple):
    """What is good about the better move, what is bad about the worse, and a hint with no cards."""

    praise: str
    blame: str
    idea: str


_SMALL_THINGS = Words(
    "No one thing decides it, but this leaves you slightly better placed.",
    "No one thing decides it, but this leaves you worse placed.",
    "Think about the hand that you will be left with.",
)
_WINS = Words(
    "This wins the game: no hand that they could hold returns it.",
    "This misses a shot that wins the game for certain.",
    "One of your shots cannot be returned, and it wins the game.",
)
_LOSES = Words(
    "They need only one more point, so conceding would lose the game.",
    "This gives them the last point that they need, and the game.",
    "They need only one more point, and you do hold a return.",
)


def percent(chance: float) -> str:
    """`39%`. Only certainty reads as 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def advantages(evaluator: Evaluator, move: RatedMove, other: RatedMove) -> dict[Theme, float]:
    """How much of the merit that `move` has over `other` is due to each theme, the most first."""
    found = dict.fromkeys(Theme, 0.0)
    sides = Factors(*move.factors), Factors(*other.factors)
    for name, weight, ours, theirs in zip(Factors._fields, evaluator.weights, *sides, strict=True):
        found[_THEMES.get(name, Theme.SHOT)] += weight * (ours - theirs)
    # What is left over is the chance of winning the game outright.
    found[Theme.SHOT] += move.merit - other.merit - sum(found.values())
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def contrast(evaluator: Evaluator, better: RatedMove, worse: RatedMove) -> Words:
    """Why `better` is rated above `worse`."""
    if better.wins:
        return _WINS
    if worse.loses:
        return _LOSES
    if better.action is Action.LET or worse.action is Action.LET:
        return _about_a_let(evaluator, is_good=better.action is Action.LET)
    if better.action is Action.CONCEDE:
        return _for_conceding(evaluator, worse)
    if worse.action is Action.CONCEDE:
        return _for_returning(evaluator, better)
    themes = [theme for theme, gain in advantages(evaluator, better, worse).items() if gain > 1e-9]
    return next(filter(None, map(_Pair(evaluator, better, worse).words, themes)), _SMALL_THINGS)


def _about_a_let(evaluator: Evaluator, *, is_good: bool) -> Words:
    view, (own, theirs) = evaluator.view, evaluator.draws_for(Action.LET)
    held, they_hold = len(view.hand), view.opponent_cards
    idea = "Before you serve, ask who would gain more from a let."
    hands = f"You hold {counted(held, 'card')} and they hold {spelled(they_hold)}"
    if not own:
        said = "A let would bring you no cards here."
    elif is_good and held < they_hold:
        said = f"{hands}, so the new cards from a let help you more than them."
    elif is_good:
        said = _what_a_let_brings(evaluator, own)
    elif theirs and held > they_hold:
        said = f"{hands}, so the new cards from a let would help them more than you."
    elif theirs:
        said = (
            "A let gives them new cards too, and it is easier to win a point against "
            f"{counted(they_hold, 'card')} than against {spelled(they_hold + theirs)}."
        )
    else:
        said = "Your hand is good enough without the new cards from a let."
    return Words(said, said, idea)


def _what_a_let_brings(evaluator: Evaluator, draws: int) -> str:
    """A hand that is short of faces and Aces gains the most."""
    view, new = evaluator.view, counted(draws, "new card")
    guards = [card for card in view.hand if card.is_face or card.is_ace]
    if len(guards) > 1 or not (
        evaluator.unseen.faces and outlook_of(view.rules).face_beats_numbers
    ):
        return f"A let adds {new} to your hand, which gives you more ways to return a hard shot."
    if not guards:
        return f"You hold no face card or Ace, and the {new} from a let may bring you one."
    only = capitalised(_named(evaluator, guards))
    return f"{only} is your only face card or Ace, and the {new} from a let may bring another."


def _for_conceding(evaluator: Evaluator, shot: RatedMove) -> Words:
    held, size = len(evaluator.view.hand), len(shot.kinds)
    left, kept = _left_after(evaluator, shot), held + evaluator.draws_for(Action.CONCEDE)[0]
    cost = counted(size, "card") if size > 1 else _named(evaluator, list(shot.cards))
    idea = "You could return this. Is one point worth the cards that it would cost?"
    if kept <= left:
        praise = f"Returning would cost {cost}, which you will need more than this one point."
        return Words(praise, f"This spends {cost}, which you need more than this point.", idea)
    return Words(
        f"Returning would cost {cost} and leave you holding {spelled(left)}, but giving up one "
        f"point lets you start the next with {counted(kept, 'card')}.",
        f"This spends {cost} and leaves you holding only {spelled(left)}, which is too high a "
        "price for one point.",
        idea,
    )


def _for_returning(evaluator: Evaluator, shot: RatedMove) -> Words:
    assert shot.shot
    view, size = evaluator.view, len(shot.kinds)
    stuck = evaluator.replies.cost(shot.shot).stuck
    idea = "This point is worth fighting for, and you do hold a return."
    if stuck == 1:
        why = "no hand that they could hold returns it"
        if not view.opponent_cards:
            why = "they have no cards to return it with"
        blame = "This gives away a point that one of your shots would win for certain."
        return Words(f"This wins the point for certain, because {why}.", blame, idea)
    if stuck >= 0.4 and evaluator.replies.exact:
        odds = f"{percent(stuck)} of the hands that they might hold"
        prize = "game" if evaluator.needs[0] == 1 else "point"
        return Words(
            f"This may well win the {prize}: {odds} cannot return it.",
            f"This gives away a point, when you hold a shot that {odds} cannot return.",
            idea,
        )
    left, cards = _left_after(evaluator, shot), counted(size, "card")
    if left >= len(view.hand):
        praise = f"It takes only {cards}, which your draw replaces, so do not give up the point."
        numbers = (figures([card], view.rules) for card in view.hand if ACE < card.kind < FACE)
        table = figures(view.table or (), view.rules)
        if shot.kinds in ((FACE,), (ACE,)) and not any(
            returns(n, table, view.rules) for n in numbers
        ):
            praise = (
                f"This is the moment for {_named(evaluator, list(shot.cards))}: you hold no number "
                "card that returns the shot alone, and conceding would give them a point."
            )
        return Words(
            praise,
            "This gives away a point, when a return would leave your hand as big as it is now.",
            idea,
        )
    return Words(
        f"This costs {cards} and leaves you holding {spelled(left)}, which is a smaller loss than "
        f"letting them come within {counted(evaluator.needs[1] - 1, 'point')} of winning.",
        f"This gives away a point, when a return would cost you only {cards}.",
        idea,
    )


class _Pair:
    """Two shots, or two discards. A theme has no words if the cards do not bear it out."""

    def __init__(self, evaluator: Evaluator, better: RatedMove, worse: RatedMove) -> None:
        self._evaluator, self._better, self._worse = evaluator, better, worse
        self._outlook = outlook_of(evaluator.view.rules)
        self._discarding = better.action is Action.DISCARD
        self._spends = "throws away" if self._discarding else "spends"

    def words(self, theme: Theme) -> Words | None:
        tell = {
            Theme.ACES: self._aces,
            Theme.FACES: self._faces,
            Theme.NUMBERS: self._numbers,
            Theme.CARDS: self._cards,
            Theme.SHOT: self._shot,
            Theme.PACE: self._pace,
        }
        return tell[theme]()

    def _saved(self, lowest: int, highest: int) -> list[Card]:
        """The cards of these kinds that only the worse move spends."""
        spent, saved = Counter(self._better.kinds), []
        for card in sorted(self._worse.cards, key=lambda card: card not in self._better.cards):
            spent[card.kind] -= 1
            if spent[card.kind] < 0 and lowest <= card.kind <= highest:
                saved.append(card)
        return saved

    def _aces(self) -> Words | None:
        if not (saved := self._saved(ACE, ACE)):
            return None
        aces, spends = _named(self._evaluator, saved), self._spends
        if not (self._evaluator.unseen.faces and self._outlook.ace_beats_face):
            idea = "Hold on to your Aces."
            return Words(f"This keeps {aces} for later.", f"This {spends} {aces}.", idea)
        return Words(
            f"This keeps {aces} for their next face card, since an Ace beats faces.",
            f"This {spends} {aces}, which you could keep to beat a face card.",
            "Hold on to what can beat a face card.",
        )

    def _faces(self) -> Words | None:
        if not (saved := self._saved(FACE, FACE)):
            return None
        faces, used = _named(self._evaluator, saved), self._better.kinds.count(FACE)
        blame = f"This {self._spends} {faces}, which you could save for a harder shot."
        if used:
            spent = f"{counted(used + len(saved), 'face card')} rather than {spelled(used)}"
            blame = f"This {self._spends} {spent}."
        if self._discarding and self._outlook.face_beats_numbers:
            praise = f"This keeps {faces}, and a face card beats any number card."
        elif self._discarding or used or ACE in self._better.kinds:
            praise = f"This saves {faces} for a shot that needs a face card."
        elif self._evaluator.view.table is None:
            praise = (
                f"Any card will do for a serve, so save {faces} for a shot that is hard to return."
            )
        else:
            enough = "Numbers are" if len(self._better.kinds) > 1 else "A number is"
            praise = (
                f"{enough} enough here, so save {faces} for a shot that your numbers cannot return."
            )
        return Words(praise, blame, "Save your face cards for when you need them.")

    def _numbers(self) -> Words | None:
        saved = self._saved(ACE + 1, FACE - 1)
        instead = [k for k in Counter(self._better.kinds) - Counter(self._worse.kinds) if k < FACE]
        low = min((kind for kind in instead if kind > ACE), default=FACE)
        high = max(saved, key=lambda card: card.kind, default=None)
        idea = "Part with the number cards that you will miss least."
        if high and low < high.kind:
            kept, lower = _named(self._evaluator, [high]), _one(str(low))
            return Words(
                f"This keeps {kept}, which can return more shots later than {lower} can.",
                f"This {self._spends} {kept}, which can return more shots later than a lower card.",
                idea,
            )
        if saved:
            kept = _named(self._evaluator, saved)
            blame = f"This {self._spends} {kept}, which you will want for later shots."
            return Words(f"This keeps {kept} to return later shots with.", blame, idea)
        if low < 6:
            praise = f"This gets rid of {_one(str(low))}, which can return very few shots."
            return Words(praise, f"This leaves you holding a weak {low}.", idea)
        return None

    def _cards(self) -> Words | None:
        evaluator, few, many = self._evaluator, len(self._better.kinds), len(self._worse.kinds)
        more, fewer = (_left_after(evaluator, move) for move in (self._better, self._worse))
        if self._discarding or more <= fewer:
            return None
        drawn = evaluator.draws_after(many)
        back = f"only {counted(drawn, 'card')}" if drawn else "no card"
        return Words(
            f"You draw {back} back, so playing {spelled(few)} rather than {spelled(many)} leaves "
            f"you {counted(more, 'card')} instead of {spelled(fewer)}.",
            f"This uses {counted(many, 'card')} and you draw {back} back, so your hand shrinks to "
            f"{counted(fewer, 'card')}.",
            f"You draw {back} back, so use few.",
        )

    def _pace(self) -> Words:
        return Words(
            "You both hold so many cards that small shots would go on and on, so use some up.",
            "This leaves you both with so many cards that the rally may go on and on.",
            "You hold plenty of cards, so you can afford to attack.",
        )

    def _shot(self) -> Words | None:
        """A shot is praised for the trouble that it gives only if that counted for it."""
        evaluator, ours, theirs = self._evaluator, self._better.shot, self._worse.shot
        if ours is None or theirs is None or not evaluator.replies.exact:
            return None
        hard, easy = evaluator.replies.cost(ours), evaluator.replies.cost(theirs)
        if hard.stuck - easy.stuck >= _NOTICEABLE:
            prize = "game" if evaluator.needs[0] == 1 else "point"
            odds = "of the hands that they might hold"
            return Words(
                f"This wins the {prize} at once against {percent(hard.stuck)} {odds}, instead of "
                f"{percent(easy.stuck)}.",
                f"This wins the {prize} at once against {percent(easy.stuck)} {odds}, and another "
                f"shot does against {percent(hard.stuck)}.",
                f"Look for a shot that they may not be able to return, to win the {prize}.",
            )
        if hard.many - easy.many >= _NOTICEABLE:
            return Words(
                f"With {percent(hard.many)} of the hands that they might hold, they could return "
                "this only by spending a pile of cards.",
                "This lets them return it cheaply, when another shot could cost them many cards.",
                "Look for a shot that is costly to return.",
            )
        if easy.number - hard.number >= _NOTICEABLE:
            odds = "of the hands that they might hold can return this with one number card"
            return Words(
                f"This may draw out their better cards: {percent(hard.number)} {odds}, instead of "
                f"{percent(easy.number)}.",
                f"This makes it easy for them: {percent(easy.number)} {odds}, and only "
                f"{percent(hard.number)} can do that to another shot.",
                "Look for a shot that one number card is unlikely to return.",
            )
        if decide(ours, theirs, evaluator.view.rules)[1] < 0:
            return Words(
                "Their reply has to be good enough for your shot, so a lower shot brings back an "
                "easier one.",
                "Their reply has to be good enough for your shot, so this high one brings back a "
                "harder one.",
                "There is no need to hit hard here.",
            )
        return None


def _left_after(evaluator: Evaluator, shot: RatedMove) -> int:
    size = len(shot.kinds)
    return len(evaluator.view.hand) - size + evaluator.draws_after(size)


def _named(evaluator: Evaluator, cards: list[Card]) -> str:
    """`your 8`, `an 8` if the hand holds another, `two 8s`, `three face cards`."""
    if len(cards) > 1 and all(card.is_face for card in cards):
        return counted(len(cards), "face card")
    if len(cards) > 3:
        return counted(len(cards), "Ace" if cards[0].is_ace else "number card")
    held, names = Counter(card.rank for card in evaluator.view.hand), []
    for rank, count in Counter(card.rank for card in cards).items():
        name = Card(rank).name
        one = f"your {name}" if held[rank] == 1 else _one(name)
        names.append(one if count == 1 else counted(count, name))
    return listed(names)


def _one(name: str) -> str:
    return f"{'an' if name in ('Ace', '8') else 'a'} {name}"
