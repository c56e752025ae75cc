"""The one difference that matters most between a better move and a worse one, in a sentence.

Nothing here judges a move. `differences.py` has the words for two moves of one action.
"""

from cardwidgets.core.trials import percent
from cardwidgets.core.words import capitalised, counted, spelled
from cardwidgets.tennis.coach.differences import difference
from cardwidgets.tennis.coach.evaluation import Evaluator, RatedMove, leads
from cardwidgets.tennis.coach.wording import Words, how_many, named
from cardwidgets.tennis.coach.worth import PLAIN
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.rules.cards import ACE, FACE, spell
from cardwidgets.tennis.rules.hierarchy import figures, returns

_WINS = Words(
    "This wins the game: no hand that they could hold returns it.",
    "This misses a shot that wins the game for certain.",
    "The right one cannot be returned, and it wins the game.",
)
_LOSES = Words(
    "They need only one more point, so conceding would lose the game.",
    "This gives them the last point that they need, and the game.",
    "They need only one more point, so do not concede.",
)
_NO_DIFFERENCE = "The coach can find no difference that matters."


def contrast(evaluator: Evaluator, better: RatedMove, worse: RatedMove) -> Words:
    """Why `better` is rated above `worse`, unless they are level."""
    if better.wins:
        return _WINS
    if not leads(better, worse):
        return Words(_NO_DIFFERENCE, _NO_DIFFERENCE, "Another move is just as good.")
    if worse.loses:
        return _LOSES
    if better.action is Action.LET:
        said = _for_a_let(evaluator)
        return Words(said, said, "Ask yourself what it would do for your hand.")
    if worse.action is Action.LET:
        said = _against_a_let(evaluator)
        return Words(said, said, "You do not need a let.")
    if better.action is Action.CONCEDE:
        return _for_conceding(evaluator, worse)
    if worse.action is Action.CONCEDE:
        return _for_returning(evaluator, better)
    return difference(evaluator, better, worse)


def _hands(evaluator: Evaluator) -> str:
    held, theirs = len(evaluator.view.hand), evaluator.view.opponent_cards
    return f"You hold {counted(held, 'card')} and they hold {how_many(theirs)}"


def _for_a_let(evaluator: Evaluator) -> str:
    """A small hand gains the most, and then one that is short of faces and Aces."""
    view, valued, (own, _) = evaluator.view, evaluator.valuation, evaluator.draws_for(Action.LET)
    if not own:
        return "A let brings you no cards here, but you can still make any move after it."
    if len(view.hand) < view.opponent_cards:
        return f"{_hands(evaluator)}, so the new cards from a let help you more than them."
    new = counted(own, "new card")
    guards = [card for card in view.hand if valued.worth[card].role != PLAIN]
    if len(guards) > 1 or not evaluator.unseen.faces:
        return f"A let adds {new} to your hand, which gives you more shots to choose from."
    guard = "face card or Ace" if valued.aces_guard else "face card"
    if not guards:
        return f"You hold no {guard}, and the {new} from a let may bring you one."
    only = capitalised(named(guards, view.hand))
    return f"{only} is your only {guard}, and the {new} from a let may bring another."


def _against_a_let(evaluator: Evaluator) -> str:
    (own, theirs), they_hold = evaluator.draws_for(Action.LET), evaluator.view.opponent_cards
    if not own:
        return "A let would bring you no cards here."
    if theirs >= own and len(evaluator.view.hand) > they_hold:
        return f"{_hands(evaluator)}, so the new cards from a let would help them more than you."
    if theirs:
        return (
            "A let gives them new cards too, so they would have "
            f"{counted(they_hold + theirs, 'card')} instead of {how_many(they_hold)}."
        )
    return "Your hand is good enough without the new cards from a let."


def _for_conceding(evaluator: Evaluator, shot: RatedMove) -> Words:
    hand, size = evaluator.view.hand, len(shot.kinds)
    left, kept = evaluator.left_after(size), len(hand) + evaluator.draws_for(Action.CONCEDE)[0]
    aim = "You could return this, but is one point worth the cards that it would cost?"
    if kept <= left:
        cost = named(shot.cards, hand)
        praise = f"Conceding keeps {cost}, which you may need more than this one point."
        return Words(praise, f"This spends {cost}, which you may need more than this point.", aim)
    return Words(
        f"Returning with {spell(shot.cards)} would leave you holding {counted(left, 'card')}, but "
        f"conceding one point lets you start the next with {spelled(kept)}.",
        f"This leaves you holding {counted(left, 'card')}, but conceding one point would let you "
        f"start the next with {spelled(kept)}.",
        aim,
    )


def _for_returning(evaluator: Evaluator, shot: RatedMove) -> Words:
    assert shot.shot
    view, size = evaluator.view, len(shot.kinds)
    stuck = evaluator.replies.cost(shot.shot).stuck
    aim = "This point is worth fighting for."
    if stuck == 1:
        why = "no hand that they could hold returns it"
        if not view.opponent_cards:
            why = "they have no cards to return it with"
        blame = "This gives away a point that one of your shots would win for certain."
        return Words(f"This wins the point for certain, because {why}.", blame, aim)
    if stuck >= 0.4 and evaluator.replies.exact:
        odds = f"{percent(stuck)} of the hands that they might hold"
        prize = "game" if evaluator.needs[0] == 1 else "point"
        return Words(
            f"This may win the {prize}: {odds} cannot return it.",
            f"This gives away a point, when you hold a shot that {odds} cannot return.",
            aim,
        )
    left, cards = evaluator.left_after(size), counted(size, "card")
    if left < len(view.hand):
        return Words(
            f"This costs {cards} and leaves you holding {how_many(left)}, but "
            f"conceding would let them come within {counted(evaluator.needs[1] - 1, 'point')} of "
            "winning.",
            f"This gives away a point, when you could return the shot with {cards}.",
            aim,
        )
    praise = f"It takes {cards}, which your draw replaces, so do not concede."
    table, alone = figures(view.table or (), view.rules), evaluator.valuation.alone
    numbers = (alone[card] for card in view.hand if ACE < card.kind < FACE)
    if shot.kinds in ((FACE,), (ACE,)) and not any(returns(n, table, view.rules) for n in numbers):
        praise = (
            f"Now is the time for {named(shot.cards, view.hand)}: you hold no number card that "
            "returns the shot alone, and conceding would give them a point."
        )
    return Words(praise, "This gives away a point, when a return would not shrink your hand.", aim)
