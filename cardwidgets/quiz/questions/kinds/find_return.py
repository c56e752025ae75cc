"""Find a return in this hand."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import combinations

from cardwidgets.core.errors import CardError, IllegalShotError, NotationError
from cardwidgets.quiz.questions.kinds.which_wins import topic_of
from cardwidgets.quiz.questions.misconceptions import misled_by
from cardwidgets.quiz.questions.question import Choice, Kind, Mark, Pile, Question
from cardwidgets.tennis.play.rally_notation import is_pass
from cardwidgets.tennis.rules.cards import (
    DECK,
    Cards,
    CardsLike,
    has_ace_with_face,
    in_words,
    parse_cards,
    refuse_impossible,
    spell,
    spell_plainly,
    take,
)
from cardwidgets.tennis.rules.hierarchy import in_usual_order, winning_margin
from cardwidgets.tennis.rules.house_rules import Rules, own_questions, parse_shot
from cardwidgets.tennis.rules.returns import minimal_shots, playable_together
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.trying import EXACT_HAND
from cardwidgets.tennis.rules.verdicts import Answer, Verdict, compare

LARGEST_HAND = 15
_MOST_TRIES = 20
NO_RETURN, SOME_RETURN = "no return", "a return"


class FindReturn(Question):
    """A shot and a hand. An answer is some of the cards, as in `play J Q`, or `no return`."""

    kind = Kind.RETURN
    prompt = "Find a return in this hand, if there is one."
    choices = (Choice(SOME_RETURN, "There is a return"), Choice(NO_RETURN, "There is no return"))

    def __init__(self, table: CardsLike, hand: CardsLike, rules: Rules) -> None:
        self.rules, self.table, self.hand = rules, parse_shot(table, rules), parse_cards(hand)
        most = EXACT_HAND if own_questions(rules) else LARGEST_HAND
        if not 1 <= len(self.hand) <= most:
            raise NotationError(f"A question's hand holds 1 to {most} cards, not {len(self.hand)}.")
        refuse_impossible([*self.table, *self.hand])
        if rules.one_suit and not all(card.suit for card in self.hand):
            raise NotationError("With one_suit, every card in the hand needs its suit.")
        self._set_line(f"{spell_plainly(self.table)} from {spell_plainly(self.hand)}", rules)
        self.setting = (
            f"{in_words(self.table)} is on the table, and you hold {in_words(self.hand)}."
        )
        self.piles = Pile("On the table", self.table.cards), Pile("Your hand", self.hand)
        self.best = self._best_try()
        self.rule = "no-ace-with-face" if self._tempts_to_mix() else topic_of(self.best)

    def answers(self) -> Iterator[str]:
        yield NO_RETURN
        for size in range(1, len(self.hand) + 1):
            yield from (f"play {spell_plainly(cards)}" for cards in combinations(self.hand, size))

    @cached_property
    def solution(self) -> Mark:
        """A right answer, with its explanation: a return of the fewest cards, if there is one."""
        return self._play(self.best.second.cards) if self.best.is_return else self._no_return()

    def some_returns(self) -> list[Shot]:
        """Returns of which no part is one too, the smallest first. A large hand holds more."""
        if own_questions(self.rules):  # They must be asked about the cards as they were typed.
            found = minimal_shots(self.hand, self.table, self.rules)
            return list(dict.fromkeys(found))[:_MOST_TRIES]
        # The engine's search takes real cards, and a typed hand may have no suits.
        real = take(self.hand, DECK)
        assert isinstance(real, tuple)  # One deck holds them, as was checked.
        shots = minimal_shots(real, self.table, self.rules)[:_MOST_TRIES]
        return [Shot([self.hand[i] for i in sorted(map(real.index, shot))]) for shot in shots]

    def _best_try(self) -> Verdict:
        """A smallest return, on printed rules if one is; or else the shot that comes closest."""
        if found := self.some_returns():
            fewest = min(map(len, found))
            smallest = [shot for shot in found if len(shot) == fewest]
            printed = (verdict for verdict in map(self._try, smallest) if not verdict.rulings)
            return next(printed, None) or self._try(smallest[0])
        tries = [*self._strongest()] or [Shot(card) for card in self.hand]
        return max(map(self._try, tries), key=_closeness)

    def _strongest(self) -> Iterator[Shot]:
        for cards in playable_together(self.hand, self.rules):
            for group in (
                [card for card in cards if not card.is_ace],
                [card for card in cards if not card.is_face],
                [card for card in cards if not card.is_face and not card.is_ace],
                [card for card in cards if card.is_ace],
            ):
                with suppress(CardError):  # A group may be empty, or no shot by house rule.
                    yield parse_shot(group, self.rules)

    def _tempts_to_mix(self) -> bool:
        """Whether the whole hand would win on its size, if only it were a shot."""
        margin = winning_margin(self.rules)
        is_long = margin is not None and len(self.hand) - len(self.table) >= margin
        return is_long and has_ace_with_face(self.hand) and not self.best.is_return

    def _try(self, shot: Shot) -> Verdict:
        return compare(self.table, shot, self.rules)

    def _mark(self, code: str) -> Mark:
        if code == NO_RETURN or is_pass(code):
            return self._no_return()
        if code == SOME_RETURN:
            right = self.solution
            return Mark(code, self.choices[0].words, self.best.is_return, right.explanation)
        cards = take(parse_cards(code.removeprefix("play").upper()), self.hand)
        if not isinstance(cards, tuple):
            raise CardError(f"The hand is {spell(self.hand)}: it has no {cards} to play.")
        if not cards:
            raise CardError(f'Choose at least one card, or answer "{NO_RETURN}".')
        return self._play(cards)

    def _play(self, cards: Cards) -> Mark:
        code, words = f"play {spell_plainly(cards)}", f"Play {in_words(cards)}"
        try:
            shot = parse_shot(cards, self.rules)
        except IllegalShotError as error:
            broken = "no-ace-with-face" if has_ace_with_face(cards) else ""
            return Mark(code, words, False, str(error), broken_rule=broken)
        verdict = self._try(shot)
        ruling = verdict.other_reading
        if verdict.is_return:
            return Mark(code, words, True, verdict.explanation, None, ruling, verdict)
        said, belief = (
            f"{in_words(shot)} is not good enough. {verdict.explanation}",
            misled_by(shot, self.table, self.rules),
        )
        return Mark(code, words, False, said, belief, ruling, verdict, topic_of(verdict))

    def _no_return(self) -> Mark:
        best, belief = self.best, None
        if best.is_return:
            lead, belief = "There is a return.", misled_by(self.table, best.second, self.rules)
        elif self._tempts_to_mix():
            lead = (
                "The whole hand is no shot, because an Ace cannot go with a face card. "
                f"The best try is {in_words(best.second)}."
            )
        else:
            lead = f"Even the best try, {in_words(best.second)}, fails."
            if not in_usual_order(self.rules):  # More cards may then be worse.
                lead = "No shot from this hand is good enough. For example,"
        words, explanation = self.choices[1].words, f"{lead} {best.explanation}"
        right = not best.is_return
        return Mark(NO_RETURN, words, right, explanation, belief, best.other_reading, best)


def _closeness(verdict: Verdict) -> tuple[int, int]:
    """A shot comes closer the more of the questions it survives."""
    return sum(question.answer is Answer.NO for question in verdict.questions), len(verdict.second)
