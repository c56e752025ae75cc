"""What happens next in a game of 4 Card!?"""

import re
from functools import partial

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import NotationError
from cardwidgets.core.players import DEFAULT_PLAYERS, SEATS
from cardwidgets.core.words import counted, quoted
from cardwidgets.fourcard.play.game import Game
from cardwidgets.fourcard.play.positions import Phase
from cardwidgets.fourcard.rules import explanations
from cardwidgets.fourcard.rules.cards import HAND_SIZE, Card, parse_card
from cardwidgets.fourcard.rules.house_rules import Rules
from cardwidgets.fourcard.rules.notation import split_round
from cardwidgets.fourcard.rules.scoring import Outcome, meet
from cardwidgets.quiz.questions.kinds.what_next.question import Option, WhatNext, is_allowed
from cardwidgets.quiz.questions.question import Pile

NAMED = re.compile(r"(?:4|four) ?card\b!?[ ,]*", re.IGNORECASE)
_ROUND = re.compile(r"game ([0-9]{1,12})[ ,]+(?:after )?round ([0-9]{1,3})")
_FACE_DOWN = (None,) * HAND_SIZE


def named(text: str) -> WhatNext:
    """`deal`, `pick`, or the end of a round in a seeded game: `game 7, round 5`."""
    text = text.lower().strip(" .")
    if text in ("deal", "pick"):
        return _deal() if text == "deal" else _pick()
    if match := _ROUND.fullmatch(text):
        return _after_round(int(match[1]), int(match[2]))
    raise NotationError(
        f'After "4 card", write "deal", "pick" or "game 7, round 5", not {quoted(text)}.'
    )


def _deal() -> WhatNext:
    game = Game(seed=0)
    size, sees = len(game.hands[0]), bool(game.view(0).hand)
    return WhatNext(
        "4 card deal",
        "deal",
        setting="A game of 4 Card! begins, and the deck has been shuffled.",
        prompt="What does each player get?",
        piles=[Pile("The deck", (None,))],
        options=[
            Option("four-unseen", "Four cards, laid face down unseen", size == 4 and not sees),
            Option("four-seen", "Four cards, to look at in secret", sees, "Nobody may look."),
            Option("one", "One card, laid face down unseen", size == 1, "One is too few."),
            Option("half", "Half of the deck", not game.deck, "Most of the deck waits for later."),
        ],
        explanation=f"Each player gets {counted(size, 'card')} and lays them face down without "
        "looking, so the game is mostly luck.",
    )


def _pick() -> WhatNext:
    game = Game(seed=0, stack="square 1, x 1, x 2, x 3, square 2, circle 1, circle 2, circle 3")
    looks = bool(game.view(0).hand)
    game.pick(0, 0)
    early = bool(game.view(1).firsts)
    game.pick(1, 0)
    turned = len(game.rounds[0].sides[0])
    return WhatNext(
        "4 card pick",
        "pick",
        setting="In 4 Card!, Ana and Ben each have four cards face down.",
        piles=[Pile(name, _FACE_DOWN) for name in game.players],
        options=[
            Option(
                "together",
                "Each picks one unseen, and they turn up together",
                turned == 1 and not early and not looks,
            ),
            Option("in-turn", "Ana turns one up, and then Ben picks", early, "Nobody goes first."),
            Option("look", "Each looks, and plays their best card", looks, "Nobody may look."),
            Option("all", "Each turns up all four", turned == 4, "A round starts with one card."),
        ],
        explanation="Both pick one card without looking, and turn them up together.",
    )


def _after_round(seed: int, number: int) -> WhatNext:
    game = Game(seed=seed)
    whole_number("The round", number, 1, len(game.deal) // (2 * HAND_SIZE))
    left = 0
    while len(game.rounds) < number:
        left, seat = len(game.deck), game.waiting[0]
        if game.phase is Phase.PICK:
            game.pick(seat, 0)
        else:
            game.declare(seat, game.rules.deck.faces[-1])
    (first, second), (ours, theirs), last = game.players, game.score, game.rounds[-1]
    dealt = (left - len(game.deck)) // 2
    not_yet = "The game goes on while the deck lasts." if left else "Look at the totals again."
    options = [
        Option("new-cards", "Each gets four new cards", dealt == 4, "There are no cards to deal."),
        Option("first-wins", f"{first} wins the game", game.winner == 0, not_yet),
        Option("second-wins", f"{second} wins the game", game.winner == 1, not_yet),
    ]
    if left:
        options.append(Option("one-card", "Each gets one new card", dealt == 1, "One is too few."))
        explanation = "The deck is not used up yet, so both players get four new cards."
    else:
        drawn = game.winner is None
        options.append(Option("draw", "The game is a draw", drawn, "The totals are not equal."))
        explanation = f"The deck is used up, so the totals decide. {game.summary}"
    return WhatNext(
        f"4 card game {seed}, round {number}",
        "next-round" if left else "highest-total",
        setting=f"A round of 4 Card! has just been scored. In all, {first} has {ours} and "
        f"{second} has {theirs}. The deck holds {counted(left, 'card')}.",
        piles=[Pile(name, side) for name, side in zip(game.players, last.sides, strict=True)],
        options=options,
        explanation=explanation,
        ruling="Our ruling: equal totals are a draw." if not left and ours == theirs else "",
    )


def first_cards(text: str, rules: Rules) -> WhatNext:
    """The first cards have been turned up: `square 2 against circle 3`."""
    one, other = (parse_card(side, rules.deck) for side in split_round(text))
    players, said = DEFAULT_PLAYERS, [f"a {c}" if c.is_wild else str(c) for c in (one, other)]
    rule, options, explanation, ruling = (
        _wild(one, other, rules)
        if one.is_undeclared or other.is_undeclared
        else _meeting(one, other, rules)
    )
    return WhatNext(
        f"{one} against {other}",
        rule,
        setting=f"In 4 Card!, {players[0]} turns up {said[0]} and {players[1]} turns up {said[1]}.",
        piles=[
            Pile(players[0], (one, *_FACE_DOWN[1:])),
            Pile(players[1], (other, *_FACE_DOWN[1:])),
        ],
        options=options,
        explanation=explanation,
        rules=rules,
        ruling=ruling,
    )


def _wild(one: Card, other: Card, rules: Rules) -> tuple[str, list[Option], str, str]:
    if one.is_wild and other.is_wild:
        raise NotationError('Give one wild or blank and one plain card: "wild against square 3".')
    seat = int(other.is_wild)
    spare = [face for face in rules.deck.faces if face not in (one, other)]
    game = Game(seed=0, rules=rules, stack=[one, *spare[: HAND_SIZE - 1], other])
    for picker in SEATS:
        game.pick(picker, 0)
    free = all(is_allowed(partial(game.at(2).declare, seat, face)) for face in rules.deck.faces)
    name, kind = game.players[seat], (one, other)[seat].kind
    asked = game.phase is Phase.DECLARE
    options = [
        Option("any-card", f"{name} chooses its shape and its number", asked and free),
        Option("any-shape", f"{name} chooses only its shape", not free, "And its number too."),
        Option("wins", f"{name} scores 4 at once", game.score[seat] == 4, "It is not scored yet."),
        Option("nothing", f"The {kind} counts as 0", not asked, "It is far better than that."),
    ]
    explanation = (
        f"A {kind} is whichever shape and number from {rules.deck.numbers_in_words} its player "
        "wants. Then the round is scored as usual."
    )
    return "wild", options, explanation, ""


def _meeting(one: Card, other: Card, rules: Rules) -> tuple[str, list[Option], str, str]:
    meeting = meet(one, other, rules)
    notes, outcome = explanations.meeting_notes(meeting, rules, one.number), meeting.outcome
    scorers = sum(map(bool, meeting.points)) if meeting.points else None
    why_not = "That needs the same shape." if not meeting.same_shape else "Neither is higher."
    options = [
        Option("higher", "Only the higher number scores", outcome is Outcome.SAME_SHAPE, why_not),
        Option(
            "follow-up",
            "They turn up their other cards, and the last ones score",
            outcome is Outcome.FOLLOW_UP,
            "There is no follow-up here.",
        ),
        Option("both", "Each scores their own number", scorers == 2, "These do not both score."),
        Option("nobody", "Nobody scores this round", scorers == 0, "Somebody will score."),
    ]
    explanation = explanations.first_cards(one, other, meeting)
    rule = notes[0].name if notes else str(outcome)
    return rule, options, explanation, " ".join(map(str, notes))
