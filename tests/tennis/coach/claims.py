"""Each sentence that the coach can say, and what must be so for it to be true.

A sentence that is not listed here fails.
"""

# ruff: noqa: E501  A sentence stays whole, so that it can be searched for.

import re
from functools import cache

from tests.tennis import by_hand
from tests.tennis.coach.facts import (
    NoShot,
    aces_matter,
    count,
    faces_matter,
    gains,
    guards,
    holding,
    is_made_of,
    is_weak,
    judgement,
    meant,
    of_sort,
    only_numbers,
    reach,
    saved,
    saved_exactly,
    shown,
    swaps,
)

HANDS = "of the hands that they might hold"

# Each test takes the better move, the worse move, and what the pattern caught. `#` is a count,
# `%` a percentage and `~` any words.
PRAISE = {
    "This wins the game: no hand that they could hold returns it": lambda b, w: (
        b.needs == 1 == b.stuck
    ),
    "Both win the game: no hand that they could hold returns either": lambda b, w: (
        b.needs == 1 == b.stuck == w.stuck
    ),
    "They need only one more point, so conceding would lose the game": lambda b, w: w.after.is_over,
    "This keeps ~ for their next face card, since an Ace beats a face card": lambda b, w, x: (
        saved(x, b, w) and aces_matter(b) and of_sort("face card", b.view.unseen)
    ),
    "This keeps ~, and a face card beats any number card": lambda b, w, x: (
        saved(x, b, w) and faces_matter(b)
    ),
    "This keeps ~, which can return more single cards than ~ can": swaps,
    "This keeps ~ (?:for later|to return later shots with)": lambda b, w, x: saved(x, b, w),
    "This saves ~ for a shot that needs a face card": lambda b, w, x: (
        saved(x, b, w) and faces_matter(b)
    ),
    "Any card will do for a serve, so save ~ for a shot that is hard to return": lambda b, w, x: (
        saved(x, b, w) and faces_matter(b) and not b.view.table
    ),
    "(A number is|Numbers are) enough here, so save ~ for a shot that your numbers cannot return": lambda b, w, n, x: (
        saved(x, b, w)
        and faces_matter(b)
        and only_numbers(b)
        and (len(b.cards) == 1) == (n[0] == "A")
    ),
    "This gets rid of ~, which cannot return most single cards": is_weak,
    "You draw (?:only )?# cards? back for playing #, so playing # leaves you # cards? instead of #": lambda b, w, *n: (
        [*map(count, n)] == [w.drew, len(w.cards), len(b.cards), b.holds, w.holds]
        and b.holds > w.holds
    ),
    "With so many cards in play, small shots could go on and on, so use some up": lambda b, w: (
        b.holds < w.holds and w.holds + w.they_hold > 13
    ),
    f"This wins the (game|point) at once against % {HANDS}, instead of %": lambda b, w, *x: (
        x == (b.prize, shown(b.stuck), shown(w.stuck)) and b.stuck > w.stuck
    ),
    f"This may cost them a lot: % {HANDS} can return this only with # cards or more, instead of %": lambda b, w, p, n, q: (
        (p, q) == (shown(b.needing(n)), shown(w.needing(n))) and b.needing(n) > w.needing(n)
    ),
    f"This may cost them better cards: % {HANDS} can return this with one number card, instead of %": lambda b, w, *x: (
        x == (shown(b.one_number), shown(w.one_number))
        and b.one_number < w.one_number
        and faces_matter(b)
    ),
    "This shot is weaker than ~, so their reply may be easier for you to return": lambda b, w, x: (
        {*x.split()} == {*w.cards} and by_hand.beats(w.cards, b.cards, b.rules)
    ),
    "Conceding keeps ~, which you may need more than this one point": lambda b, w, x: (
        b.action == "concede" and saved(x, b, w)
    ),
    "Returning with ~ would leave you holding # cards?, but conceding one point lets you start the next with #": lambda b, w, x, left, kept: (
        {*x.split()} == {*w.cards} and w.holds == count(left) < count(kept) == b.holds
    ),
    "This wins the point for certain, because no hand that they could hold returns it": lambda b, w: (
        b.stuck == 1
    ),
    "This wins the point for certain, because they have no cards to return it with": lambda b, w: (
        b.they_hold == 0
    ),
    f"This may win the (game|point): % {HANDS} cannot return it": lambda b, w, *x: (
        x == (b.prize, shown(b.stuck))
    ),
    "This costs # cards? and leaves you holding #, but conceding would let them come within # points? of winning": lambda b, w, *n: (
        [*map(count, n)] == [len(b.cards), b.holds, b.they_need - 1]
    ),
    "It takes # cards?, which your draw replaces, so do not concede": lambda b, w, n: (
        count(n) == len(b.cards) <= b.drew
    ),
    "Now is the time for ~: you hold no number card that returns the shot alone, and conceding would give them a point": lambda b, w, x: (
        meant(x, b.cards) and not any(len(s) == 1 and of_sort("number card", s) for s in b.legal)
    ),
    "No one thing decides it, but this is slightly better for you": judgement,
    "The coach can find no difference that matters": judgement,
    "It is close: this is about as good as any other move": judgement,
    "The coach sees no difference between the cards that you may discard": judgement,
    "Nothing in your hand returns this shot, so you have to concede": lambda b, w: not b.legal,
    "You hold no card, so you have to concede": lambda b, w: not b.hand and not b.view.may_let,
    "Any other shot would spend the same kind of card, or more cards": lambda b, w: all(
        len(s) > len(b.cards) or by_hand.kinds(s) == by_hand.kinds(b.cards) for s in b.legal
    ),
}
LETS = {
    "You hold # cards? and they hold #, so the new cards from a let help you more than them": lambda b, w, *n: (
        holding(b, *n) and len(b.hand) < b.view.opponent_cards and gains(b)[0] >= gains(b)[1]
    ),
    "You hold # cards? and they hold #, so the new cards from a let would help them more than you": lambda b, w, *n: (
        holding(w, *n) and len(b.hand) > b.view.opponent_cards and gains(w)[0] <= gains(w)[1]
    ),
    "A let adds # new cards? to your hand, which gives you more shots to choose from": lambda b, w, n: (
        b.action == "let" and b.drew == count(n) > 0
    ),
    "You hold no ~, and the # new cards? from a let may bring you one": lambda b, w, x, n: (
        guards(b, x) == [] and b.drew == count(n) and of_sort("face card", b.view.unseen)
    ),
    "~ is your only ~, and the # new cards? from a let may bring another": lambda b, w, card, x, n: (
        len(meant(card, guards(b, x) or [])) == 1 == len(guards(b, x)) and b.drew == count(n)
    ),
    "A let gives them new cards too, so they would have # cards? instead of #": lambda b, w, after, now: (
        w.they_hold == count(after) > count(now) == w.view.opponent_cards
    ),
    "A let would bring you no cards here": lambda b, w: w.action == "let" and not w.drew,
    "A let brings you no cards here, but you can still make any move after it": lambda b, w: (
        b.action == "let" and not b.drew
    ),
    "Your hand is good enough without the new cards from a let": lambda b, w: (
        w.action == "let" and w.drew
    ),
}
BLAME = {
    "This misses a shot that wins the game for certain": lambda b, w: (
        b.action == "play" and b.needs == 1 == b.stuck and (w.action != "play" or w.stuck < 1)
    ),
    "This gives them the last point that they need, and the game": lambda b, w: w.after.is_over,
    "This (?:spends|throws away) ~, which you could keep to beat a face card": lambda b, w, x: (
        saved(x, b, w) and aces_matter(b)
    ),
    "This (?:spends|throws away) ~, which you could save for a harder shot": lambda b, w, x: (
        saved(x, b, w) and faces_matter(b)
    ),
    "This (?:spends|throws away) # face cards rather than #": lambda b, w, *n: (
        [*map(count, n)] == [len(of_sort("face card", m.cards)) for m in (w, b)] and faces_matter(b)
    ),
    "This (?:spends|throws away) ~, which can return more single cards than ~ can": swaps,
    "This (?:spends|throws away) ~, which you (?:could keep for later shots|may need more than this point)": lambda b, w, x: (
        saved(x, b, w)
    ),
    r"This (?:spends|throws away) (\w+ Aces?)": lambda b, w, x: saved(x, b, w),
    "This leaves you holding ~, which cannot return most single cards": is_weak,
    "This uses # cards and you draw (?:only )?# cards? back, which leaves you # cards? instead of #": lambda b, w, *n: (
        [*map(count, n)] == [len(w.cards), w.drew, w.holds, b.holds] and b.holds > w.holds
    ),
    "This leaves so many cards in play that the rally may go on and on": lambda b, w: (
        w.holds + w.they_hold > 13
    ),
    f"This wins the (game|point) at once against % {HANDS}, and another shot does against %": lambda b, w, *x: (
        x == (b.prize, shown(w.stuck), shown(b.stuck))
    ),
    f"This may cost them little: % {HANDS} can return this only with # cards or more, against % for another shot": lambda b, w, p, n, q: (
        b.action == "play" and (p, q) == (shown(w.needing(n)), shown(b.needing(n)))
    ),
    f"This makes it easy for them: % {HANDS} can return this with one number card, against % for another shot": lambda b, w, *x: (
        x == (shown(w.one_number), shown(b.one_number))
    ),
    "This shot is stronger than ~, so their reply may be harder for you to return": lambda b, w, x: (
        {*x.split()} == {*b.cards} and by_hand.beats(w.cards, b.cards, b.rules)
    ),
    "This leaves you holding # cards?, but conceding one point would let you start the next with #": lambda b, w, left, kept: (
        b.action == "concede" and w.holds == count(left) < count(kept) == b.holds
    ),
    "This gives away a point that one of your shots would win for certain": lambda b, w: (
        b.action == "play" and b.stuck == 1
    ),
    f"This gives away a point, when you hold a shot that % {HANDS} cannot return": lambda b, w, p: (
        p == shown(b.stuck)
    ),
    "This gives away a point, when you could return the shot with # cards?": lambda b, w, n: (
        b.action == "play" and len(b.cards) == count(n)
    ),
    "This gives away a point, when a return would not shrink your hand": lambda b, w: (
        b.action == "play" and b.holds >= len(b.hand)
    ),
    "No one thing decides it, but this is worse for you": judgement,
}
IDEAS = {
    "Look for a shot of ~": lambda b, w, x: b.action == "play" and is_made_of(b, x),
    "Discard ~": lambda b, w, x: b.action == "discard" and is_made_of(b, x),
    "Think about calling a let": lambda b, w: b.action == "let",
    "Ask yourself what it would do for your hand": lambda b, w: b.action == "let",
    "Think about conceding the point": lambda b, w: b.action == "concede",
    "You do not need a let": lambda b, w: b.action != "let" and b.view.may_let,
    "You could return this, but is one point worth the cards that it would cost": lambda b, w: (
        b.action == "concede" and b.legal
    ),
    "This point is worth fighting for": lambda b, w: b.action == "play",
    "They need only one more point, so do not concede": lambda b, w: (
        b.they_need == 1 and b.action != "concede"
    ),
    "The right one cannot be returned, and it wins the game": lambda b, w: b.needs == 1 == b.stuck,
    "That keeps an Ace for later": lambda b, w: of_sort("Ace", b.kept) and aces_matter(b),
    "That keeps a face card for later": lambda b, w: (
        of_sort("face card", b.kept) and faces_matter(b)
    ),
    "Keep a stronger card for later": lambda b, w: (
        max(reach(c, b.rules) for c in b.kept) > min(reach(c, b.rules) for c in b.cards)
    ),
    "Keep what you can for later shots": lambda b, w: b.kept,
    "Get rid of a weak card": lambda b, w: any(reach(card, b.rules) < 26 for card in b.cards),
    "A bigger shot would leave you with fewer cards": lambda b, w: (
        len(w.cards) > len(b.cards) and w.holds < b.holds
    ),
    "There are plenty of cards in play, so you can play a big shot": lambda b, w: (
        len(b.cards) > len(w.cards)
    ),
    "You do not need a stronger shot": lambda b, w: by_hand.beats(w.cards, b.cards, b.rules),
    "Make it one that they may not be able to return": lambda b, w: b.stuck > 0,
    "Make it one that may cost them many cards": lambda b, w: b.needing(str(len(b.cards) + 1)) > 0,
    "Make it harder for them to return with one number card": lambda b, w: (
        b.one_number < w.one_number
    ),
    "Think about the hand that you will be left with": judgement,
    "Another move is just as good": judgement,
}
PRICES = {
    "It gave away the (game|point)": lambda b, w, x: (
        w.action == "concede" and w.after.is_over == (x == "game")
    ),
    "The other player's chance of returning ~ would have been %": lambda b, w, x, p: (
        {*x.split()} == {*b.cards} and p == shown(1 - b.stuck) and b.stuck > 0
    ),
    "The other player's chance of a return was % instead of %": lambda b, w, *x: (
        x == (shown(1 - w.stuck), shown(1 - b.stuck)) and w.stuck < b.stuck
    ),
    "It left # cards? in hand instead of #": lambda b, w, left, kept: (
        w.holds == count(left) < count(kept) == b.holds
    ),
    "It gave the other player # new cards?": lambda b, w, n: (
        w.action == "let" and gains(w)[1] == count(n)
    ),
    "It gave up ~ instead of ~": lambda b, w, x, y: (
        saved_exactly(x, b, w) and saved_exactly(y, w, b)
    ),
    r"It gave up ((?:\w+[♣♦♥♠] ?)+)": lambda b, w, x: saved_exactly(x, b, w),
    "It held back ~": lambda b, w, x: saved_exactly(x, w, b),
}


@cache
def _compiled(pattern):
    return re.compile(pattern.replace("#", r"(\w+)").replace("%", r"(\d+%)").replace("~", "(.+?)"))


def _holds(claim, *arguments):
    try:
        return claim(*arguments)
    except NoShot:
        return False


def check(text, claims, pairs):
    """Every sentence is true of one of these pairs of moves. It gives the patterns that it met."""
    met = set()
    for sentence in re.split(r"[.?](?: |$)", text)[:-1]:
        found = ((pattern, _compiled(pattern).fullmatch(sentence)) for pattern in claims)
        pattern, match = next(((p, m) for p, m in found if m), (None, None))
        assert match, f"Nothing checks: {sentence}"
        assert any(_holds(claims[pattern], *pair, *match.groups()) for pair in pairs), sentence
        met.add(pattern)
    assert met, text
    return met
