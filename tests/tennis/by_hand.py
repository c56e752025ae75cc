"""The rules written out again the slow, plain way, for the engine to be checked against."""

from itertools import combinations, product

from cardwidgets import tennis

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
FACES = {"J", "Q", "K"}
DECK = [rank + suit for suit in "♣♦♥♠" for rank in RANKS]
EVERY_HOUSE_RULE = [
    tennis.Rules(5, number, *switches)
    for number in ("sum", "highest")
    for switches in product((True, False), repeat=3)
]


def ranks(cards):
    return [str(card).rstrip("♣♦♥♠") for card in cards]


def kinds(cards):
    return tuple(sorted("F" if rank in FACES else rank for rank in ranks(cards)))


def is_shot(cards, rules):
    held = set(ranks(cards))
    if "A" in held and (held & FACES or (len(held) > 1 and not rules.ace_with_numbers)):
        return False
    return not rules.one_suit or len({str(card)[-1] for card in cards}) == 1


def beats(one, other, rules):
    one, other = ranks(one), ranks(other)
    if abs(len(one) - len(other)) > 2:
        return len(one) > len(other)
    if "A" in one and FACES & set(other):
        return True
    if "A" in other and FACES & set(one):
        return False

    def standing(shot):
        values = [RANKS.index(rank) + 1 for rank in shot if rank not in FACES]
        number = sum(values) if rules.number == "sum" else max(values, default=0)
        return len(shot) - len(values), number

    return standing(one) > standing(other)


def is_legal(cards, table, rules):
    if not is_shot(cards, rules):
        return False
    if table is None or beats(cards, table, rules):
        return True
    return rules.allow_match and not beats(table, cards, rules)


def parts(cards):
    return [part for size in range(1, len(cards) + 1) for part in combinations(cards, size)]


def legal(hand, table, rules):
    return [part for part in parts(hand) if is_legal(part, table, rules)]


def steady_order(cards):
    prices = sorted({"A": 19, "F": 21}.get(kind) or int(kind) + 6 for kind in kinds(cards))
    return sum(prices), len(prices), prices


def play_at_random(game, random, moves):
    """Lets, cheap concessions and big shots, so that hands swell and the piles run dry."""
    for _ in range(moves):
        if game.is_over:
            return
        view = game.view(game.turn)
        shots = [shot for shot, _ in zip(view.legal_shots(), range(40), strict=False)]
        if game.phase == "opening":
            game.discard(random.sample(view.hand, 2))
        elif game.phase == "discard":
            game.discard(random.choice(view.drawn))
        elif view.may_let and random.random() < 0.7:
            game.let()
        elif not shots or (game.phase == "return" and random.random() < 0.3):
            game.concede()
        else:
            game.play(random.choice(shots))
        yield game


def facts(game):
    """All that a game shows of itself."""
    names = (
        "players rules seed moves phase turn server winner hands score table deck discards drawn"
    )
    return {name: getattr(game, name) for name in names.split()}
