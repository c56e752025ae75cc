"""What happens next in Catgirl Tennis, before a rally has begun?"""

from collections.abc import Callable

from cardwidgets.core.errors import NotationError
from cardwidgets.core.words import counted, spelled
from cardwidgets.quiz.questions.kinds.what_next.question import Option, WhatNext, is_allowed
from cardwidgets.quiz.questions.question import Pile
from cardwidgets.tennis.bots.steady import cheapest_discard
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.rules.cards import in_words, parse_cards, spell_plainly

MOST_SERVED = 8
_SEED = "quiz"


def _opened(game: Game) -> Game:
    for seat in (0, 1):
        game.discard(cheapest_discard(game.view(seat)))
    return game


def _hands(game: Game) -> list[Pile]:
    """Ana's hand, and the backs of Ben's."""
    return [Pile("Ana", game.hands[0]), Pile("Ben", (None,) * len(game.hands[1]))]


def _deal() -> WhatNext:
    before, after = Game(seed=_SEED), _opened(Game(seed=_SEED))
    dealt, kept = len(before.hands[0]), len(after.hands[0])
    gone = dealt - kept
    return WhatNext(
        "deal",
        "opening",
        setting=f"A game begins. Ana and Ben have each drawn {counted(dealt, 'card')}.",
        piles=_hands(before),
        options=[
            Option("discard-2", "Each chooses two cards to discard", gone == 2),
            Option("discard-1", "Each chooses one card to discard", gone == 1, "One is too few."),
            Option("keep", "They keep them all, and one serves", not gone, "Nobody serves yet."),
            Option(
                "swap",
                "Each gives two cards to the other",
                not after.discards,
                "Nothing is swapped.",
            ),
        ],
        explanation=f"Each player chooses {counted(gone, 'card')} to discard, and so starts "
        f"with the {spelled(kept)} they like best.",
    )


def _discards() -> WhatNext:
    game, dealt = _opened(Game(seed=_SEED)), Game(seed=_SEED).hands
    # The same cards are dealt each time, so only the coin can change who serves.
    servers = {_opened(Game(seed=seed, stack=dealt[0] + dealt[1])).server for seed in range(8)}
    return WhatNext(
        "discards",
        "coin",
        setting="A game begins. Ana and Ben have drawn their cards and made their discards.",
        prompt="Who serves first?",
        piles=_hands(game),
        options=[
            Option("coin", "Whoever wins a coin flip", len(servers) == 2),
            Option("first", "Ana, who drew first", servers == {0}, "Drawing first doesn't count."),
            Option("second", "Ben, who drew last", servers == {1}, "Drawing last doesn't count."),
            Option(
                "highest", "Whoever holds the best card", len(servers) == 1, "Hands stay secret."
            ),
        ],
        explanation="A coin flip picks the first server. After that, the serve changes each round.",
    )


def _to_serve() -> Game:
    return Game.from_position(("2c 2d 3h 4s 5d", "Kc Qd 9h 8s Ah"), turn=0, seed=_SEED)


def _serve() -> WhatNext:
    game = _to_serve()
    may_pass = is_allowed(_to_serve().concede)
    may_play_two = is_allowed(lambda: _to_serve().play("2 3"))
    may_swap = is_allowed(lambda: _to_serve().discard("2 2"))
    return WhatNext(
        "serve",
        "serve",
        setting="It is Ana's serve. Ana dislikes this hand, but does not call a let.",
        piles=_hands(game),
        options=[
            Option("one-or-more", "Ana must play one card or more", may_play_two and not may_pass),
            Option("one", "Ana must play exactly one card", not may_play_two, "More will do too."),
            Option("pass", "Ana may give the serve to Ben", may_pass, "A server has to play."),
            Option("swap", "Ana may swap two cards first", may_swap, "There is no swapping."),
        ],
        explanation="The server has to play a shot, and a shot can be one card or several.",
    )


def serving(text: str) -> WhatNext:
    """The server tries to play these cards: `A K`."""
    cards = parse_cards(text)
    if not 2 <= len(cards) <= MOST_SERVED:
        raise NotationError(f'After "serve", name 2 to {MOST_SERVED} cards, not {len(cards)}.')
    game = Game.from_position((cards, ()), turn=0, seed=_SEED)
    allowed = is_allowed(lambda: game.play(cards))
    aces = [card for card in cards if card.is_ace]
    ruled = allowed and 0 < len(aces) < len(cards)
    return WhatNext(
        f"serve {spell_plainly(cards)}",
        "no-ace-with-face",
        setting=f"It is Ana's serve, and Ana wants to play {in_words(cards)}.",
        prompt="Is that a shot?",
        piles=[Pile("Ana's serve", cards)],
        options=[
            Option("allowed", "Yes, these cards may go together", allowed, "They may not."),
            Option(
                "ace-with-face",
                "No, an Ace cannot go with a face card",
                not allowed,
                f"There is no {'face card' if aces else 'Ace'} here.",
            ),
            Option("too-many", "No, a serve is a single card", False, "A serve can be several."),
        ],
        explanation="A shot may hold several cards, but never an Ace together with a face card.",
        ruling="Our ruling: an Ace may go with number cards." if ruled else "",
    )


def _let() -> WhatNext:
    before, after = _to_serve(), _to_serve()
    after.let()
    drew = [len(now) - len(then) for now, then in zip(after.hands, before.hands, strict=True)]
    serves = after.turn if after.phase is Phase.SERVE else None
    seen = (*drew, serves)
    return WhatNext(
        "let",
        "let",
        setting="It is Ana's serve. Before playing, Ana calls a let.",
        piles=_hands(before),
        options=[
            Option("both-draw", "Both draw two cards, then Ana serves", seen == (2, 2, 0)),
            Option(
                "server-draws",
                "Only Ana draws two cards, then serves",
                seen == (2, 0, 0),
                "A let helps the other player too.",
            ),
            Option(
                "serve-changes",
                "Both draw two cards, then Ben serves",
                seen == (2, 2, 1),
                "A let does not give the serve away.",
            ),
            Option("point", "Ben gets a point", after.score == (0, 1), "A let costs no point."),
        ],
        explanation=f"After a let both players draw {counted(drew[0], 'card')}, and the server "
        "still has to serve.",
    )


STARTS: dict[str, Callable[[], WhatNext]] = {
    "deal": _deal,
    "discards": _discards,
    "serve": _serve,
    "let": _let,
}
