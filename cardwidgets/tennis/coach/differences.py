"""What sets two shots, or two discards, apart.

The gap between two merits is a sum, and its largest part is told. A part has words only where the
cards and the rules in force bear them out.
"""

from collections import Counter

from cardwidgets.core.enums import Word
from cardwidgets.core.trials import percent
from cardwidgets.core.words import counted, spelled
from cardwidgets.tennis.coach.evaluation import Evaluator, RatedMove
from cardwidgets.tennis.coach.factors import Factors
from cardwidgets.tennis.coach.wording import Words, how_many, named
from cardwidgets.tennis.coach.worth import PLAIN
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.rules.cards import ACE, DECK, FACE, Card, spell
from cardwidgets.tennis.rules.explanations import a_card
from cardwidgets.tennis.rules.hierarchy import Figures, decide

_NOTICEABLE = 0.05  # The least difference between two chances that is worth telling.
_HANDS = "of the hands that they might hold"


class Theme(Word):
    """What two moves of one action can differ in. The first three are roles, as in `worth.py`."""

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
_SMALL_THINGS = Words(
    "No one thing decides it, but this is slightly better for you.",
    "No one thing decides it, but this is worse for you.",
    "Think about the hand that you will be left with.",
)


def advantages(evaluator: Evaluator, move: RatedMove, other: RatedMove) -> dict[Theme, float]:
    """How much of the merit that `move` has over `other` is due to each theme, the most first."""
    found = dict.fromkeys(Theme, 0.0)
    sides = Factors(*move.factors), Factors(*other.factors)
    for name, weight, ours, theirs in zip(Factors._fields, evaluator.weights, *sides, strict=True):
        found[_THEMES.get(name, Theme.SHOT)] += weight * (ours - theirs)
    # What is left over is the chance of winning the game outright.
    found[Theme.SHOT] += move.merit - other.merit - sum(found.values())
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def difference(evaluator: Evaluator, better: RatedMove, worse: RatedMove) -> Words:
    """Why `better` is rated above `worse`, where both are shots or both are discards."""
    themes = [theme for theme, gain in advantages(evaluator, better, worse).items() if gain > 1e-9]
    return next(filter(None, map(_Pair(evaluator, better, worse).words, themes)), _SMALL_THINGS)


class _Pair:
    def __init__(self, evaluator: Evaluator, better: RatedMove, worse: RatedMove) -> None:
        self._evaluator, self._better, self._worse = evaluator, better, worse
        self._hand, self._valued = evaluator.view.hand, evaluator.valuation
        self._discarding = better.action is Action.DISCARD
        self._spends = "throws away" if self._discarding else "spends"

    def words(self, theme: Theme) -> Words | None:
        tell = {
            Theme.ACES: self._aces,
            Theme.FACES: self._faces,
            Theme.NUMBERS: self._plain,
            Theme.CARDS: self._cards,
            Theme.SHOT: self._shot,
            Theme.PACE: self._pace,
        }
        return tell[theme]()

    def _only_in(self, move: RatedMove, other: RatedMove, role: int) -> list[Card]:
        """The cards of this role that `move` spends, and `other` keeps."""
        sort_of, also = self._valued.sort_of, other.cards
        matched, found = Counter(map(sort_of, also)), []
        for card in sorted(move.cards, key=lambda card: card not in also):
            matched[sort_of(card)] -= 1
            if matched[sort_of(card)] < 0 and self._valued.worth[card].role == role:
                found.append(card)
        return found

    def _saved(self, role: int) -> list[Card]:
        return self._only_in(self._worse, self._better, role)

    def _used(self, role: int) -> list[Card]:
        return self._only_in(self._better, self._worse, role)

    def _swap(self, role: int) -> Words | None:
        """The better move spends a weaker card of this role in place of a stronger one."""
        reach = self._valued.reach
        strong = max(self._saved(role), key=reach.__getitem__, default=None)
        weak = min(self._used(role), key=reach.__getitem__, default=None)
        if strong is None or weak is None or reach[strong] <= reach[weak]:
            return None
        kept, lower = named([strong], self._hand), a_card(weak)
        if self._valued.suits_count:
            kept, lower = f"your {strong}", f"your {weak}"
        why = f"which can return more single cards than {lower} can"
        return Words(
            f"This keeps {kept}, {why}.",
            f"This {self._spends} {kept}, {why}.",
            "Keep a stronger card for later.",
        )

    def _aces(self) -> Words | None:
        if len(saved := self._saved(ACE)) <= len(self._used(ACE)):
            return self._swap(ACE)
        aces, aim = named(saved, self._hand), "That keeps an Ace for later."
        if not self._evaluator.unseen.faces:
            return Words(f"This keeps {aces} for later.", f"This {self._spends} {aces}.", aim)
        return Words(
            f"This keeps {aces} for their next face card, since an Ace beats a face card.",
            f"This {self._spends} {aces}, which you could keep to beat a face card.",
            aim,
        )

    def _faces(self) -> Words | None:
        used, wasted = (move.kinds.count(FACE) for move in (self._better, self._worse))
        if not (saved := self._saved(FACE)) or wasted <= used:
            return self._swap(FACE)
        faces = named(saved, self._hand)
        blame = f"This {self._spends} {faces}, which you could save for a harder shot."
        if used:
            blame = (
                f"This {self._spends} {counted(wasted, 'face card')} rather than {spelled(used)}."
            )
        if self._discarding:
            praise = f"This keeps {faces}, and a face card beats any number card."
        elif used or ACE in self._better.kinds:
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
        return Words(praise, blame, "That keeps a face card for later.")

    def _plain(self) -> Words | None:
        if swap := self._swap(PLAIN):
            return swap
        saved, used, reach = self._saved(PLAIN), self._used(PLAIN), self._valued.reach
        if len(saved) > len(used):
            kept = named(saved, self._hand)
            return Words(
                f"This keeps {kept} to return later shots with.",
                f"This {self._spends} {kept}, which you could keep for later shots.",
                "Keep what you can for later shots.",
            )
        weak = min(used, key=reach.__getitem__, default=None)
        if weak is None or 2 * reach[weak] >= len(DECK):
            return None
        card = f"your {weak}" if self._valued.suits_count else a_card(weak)
        return Words(
            f"This gets rid of {card}, which cannot return most single cards.",
            f"This leaves you holding {card}, which cannot return most single cards.",
            "Get rid of a weak card.",
        )

    def _cards(self) -> Words | None:
        evaluator, few, many = self._evaluator, len(self._better.kinds), len(self._worse.kinds)
        more, fewer = evaluator.left_after(few), evaluator.left_after(many)
        if self._discarding or more <= fewer or few >= many:
            return None
        drawn = evaluator.draws_after(many)
        back = f"only {counted(drawn, 'card')}" if drawn else "no card"
        return Words(
            f"You draw {back} back for playing {spelled(many)}, so playing {spelled(few)} leaves "
            f"you {counted(more, 'card')} instead of {how_many(fewer)}.",
            f"This uses {counted(many, 'card')} and you draw {back} back, which leaves you "
            f"{counted(fewer, 'card')} instead of {spelled(more)}.",
            "A bigger shot would leave you with fewer cards.",
        )

    def _pace(self) -> Words | None:
        if len(self._better.kinds) <= len(self._worse.kinds):
            return None
        return Words(
            "With so many cards in play, small shots could go on and on, so use some up.",
            "This leaves so many cards in play that the rally may go on and on.",
            "There are plenty of cards in play, so you can play a big shot.",
        )

    def _shot(self) -> Words | None:
        """A shot is praised for the trouble that it gives only if that counted for it."""
        evaluator, ours, theirs = self._evaluator, self._better.shot, self._worse.shot
        if ours is None or theirs is None:
            return None
        if evaluator.replies.exact and (words := self._trouble(ours, theirs)):
            return words
        if decide(ours, theirs, evaluator.view.rules)[1] >= 0:
            return None
        soft, hard = spell(self._better.cards), spell(self._worse.cards)
        return Words(
            f"This shot is weaker than {hard}, so their reply may be easier for you to return.",
            f"This shot is stronger than {soft}, so their reply may be harder for you to return.",
            "You do not need a stronger shot.",
        )

    def _trouble(self, ours: Figures, theirs: Figures) -> Words | None:
        evaluator, replies = self._evaluator, self._evaluator.replies
        hard, easy = replies.cost(ours), replies.cost(theirs)
        if hard.stuck - easy.stuck >= _NOTICEABLE:
            wins = f"This wins the {'game' if evaluator.needs[0] == 1 else 'point'} at once against"
            return Words(
                f"{wins} {percent(hard.stuck)} {_HANDS}, instead of {percent(easy.stuck)}.",
                f"{wins} {percent(easy.stuck)} {_HANDS}, and another shot does against "
                f"{percent(hard.stuck)}.",
                "Make it one that they may not be able to return.",
            )
        if hard.many - easy.many >= _NOTICEABLE:
            pile = ours.size + evaluator.view.rules.extra_cards
            costly, cheap = (replies.needing(shot, pile) / replies.total for shot in (ours, theirs))
            if costly - cheap >= _NOTICEABLE:
                need = f"{_HANDS} can return this only with {spelled(pile)} cards or more"
                return Words(
                    f"This may cost them a lot: {percent(costly)} {need}, instead of "
                    f"{percent(cheap)}.",
                    f"This may cost them little: {percent(cheap)} {need}, against "
                    f"{percent(costly)} for another shot.",
                    "Make it one that may cost them many cards.",
                )
        few, most = (replies.with_one_number(shot) / replies.total for shot in (ours, theirs))
        if most - few < _NOTICEABLE or not self._valued.faces_guard:
            return None
        odds = f"{_HANDS} can return this with one number card"
        return Words(
            f"This may cost them better cards: {percent(few)} {odds}, instead of {percent(most)}.",
            f"This makes it easy for them: {percent(most)} {odds}, against {percent(few)} for "
            "another shot.",
            "Make it harder for them to return with one number card.",
        )
