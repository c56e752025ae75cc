"""Random mixes of every house rule and of invented questions, against the plain reading."""

import re
from fractions import Fraction
from itertools import combinations, islice, permutations
from random import Random

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.tennis.bots import bot as bots
from cardwidgets.tennis.bots.steady import cheapest_shot
from cardwidgets.tennis.rules.cards import parse_cards
from cardwidgets.tennis.rules.chances import chance_among
from cardwidgets.tennis.rules.cycles import cycles
from cardwidgets.tennis.rules.hierarchy import figures
from cardwidgets.tennis.rules.turnarounds import turnarounds
from tests.tennis import by_hand

# Half have only built-in questions, and so the fast search.
MIXES = [by_hand.random_rules(Random(seed), (0, 1, 0, 3)[seed % 4]) for seed in range(24)]
every_mix = pytest.mark.parametrize("rules", MIXES, ids=range(len(MIXES)))


def invents(rules):
    return any(not isinstance(question, str) for question in rules.questions)


def a_shot(random, rules, most=5, deck=by_hand.DECK):
    while True:
        cards = random.sample(deck, random.randint(1, most))
        if by_hand.is_shot(cards, rules):
            return cards


def result(first, second, rules):
    if by_hand.beats(first, second, rules):
        return "first"
    return "second" if by_hand.beats(second, first, rules) else "match"


def positions(rules, count, most=7):
    random = Random(repr(rules))
    for number in range(count):
        table = a_shot(random, rules, 4) if number % 6 else None
        rest = [card for card in by_hand.DECK if card not in (table or ())]
        hand = random.sample(rest[:24] if rules.one_suit else rest, random.randint(1, most))
        yield hand, table, tennis.Game.from_position((hand, ""), table, rules=rules).view(0)


@every_mix
def test_verdicts(rules):
    random = Random(1)
    for _ in range(60):
        first, second = a_shot(random, rules), a_shot(random, rules)
        verdict = tennis.compare(first, second, rules)
        assert verdict.result == result(first, second, rules)
        assert verdict.is_return == by_hand.is_legal(second, first, rules)
        answers = [len({*by_hand.scores(q, first, second, rules)}) == 2 for q in rules.questions]
        decided = answers.index(True) if any(answers) else len(answers)
        trace = ["no"] * decided + ["decides"] + ["not-reached"] * len(answers)
        assert [question.answer for question in verdict.questions] == trace[: len(answers)]
        if verdict.result != result(first, second, tennis.Rules()):
            assert verdict.source == "house rule"
            assert " would " in verdict.other_reading


@every_mix
def test_legal_minimal_and_cheapest_shots(rules):
    name = (lambda cards: tuple(sorted(map(str, cards)))) if invents(rules) else by_hand.kinds
    for hand, table, view in positions(rules, 18):
        legal = by_hand.legal(hand, table, rules)
        lookup = set(legal)
        minimal = [shot for shot in legal if lookup.isdisjoint(by_hand.parts(shot)[:-1])]
        for found, expected in ((list(view.legal_shots()), legal), (view.minimal_shots(), minimal)):
            assert sorted(map(name, found)) == sorted(set(map(name, expected)))
            assert all(by_hand.is_legal(shot.cards, table, rules) for shot in found)
        steady, cheapest = cheapest_shot(view), min(legal, key=by_hand.steady_order, default=None)
        assert (steady and by_hand.kinds(steady)) == (cheapest and by_hand.kinds(cheapest))
        assert not steady or by_hand.is_legal(steady.cards, table, rules)


def test_a_minimal_shot_can_be_long_when_size_is_not_asked_first():
    rules = tennis.Rules(questions=["number", "extra-cards"], extra_cards=1)
    view = tennis.Game.from_position(("2 2 2 2 3", ""), "10", rules=rules).view(0)
    assert [by_hand.ranks(shot) for shot in view.minimal_shots()] == [["3", "2", "2", "2", "2"]]


def test_twelve_cards_are_searched_exactly_and_more_say_that_they_are_not():
    odd = ["2♣", "4♦", "5♥", "7♠", "9♣", "10♦"]
    only = tennis.HouseQuestion("Those six?", lambda shot: list(map(str, shot)) == odd)
    rules = tennis.Rules(questions=[only], allow_match=False)
    hand = [*odd, "3♣", "6♣", "8♣", "J♣", "Q♣", "K♣"]
    view = tennis.Game.from_position((hand, ""), "2♠", rules=rules).view(0)
    assert view.lists_every_shot
    assert list(view.legal_shots()) == view.minimal_shots() == [tennis.Shot(odd)]
    assert not tennis.Game.from_position(([*hand, "A♣"], ""), rules=rules).view(0).lists_every_shot


@pytest.mark.parametrize("one_suit", [False, True])
def test_a_huge_hand_is_searched_within_the_bound(one_suit):
    calls = []
    longer = tennis.HouseQuestion("Longer?", lambda shot: calls.append(shot) or len(shot))
    rules = tennis.Rules(questions=[longer], one_suit=one_suit)
    table = by_hand.DECK[1:9]
    view = tennis.Game.from_position((by_hand.DECK[9:], ""), table, rules=rules).view(0)
    shots = list(view.legal_shots())
    assert len(calls) < 9000
    assert len(shots[0]) == 8
    assert sum(len(shot) == 8 for shot in shots) >= 100
    assert all(by_hand.is_shot(shot.cards, rules) and len(shot) >= 8 for shot in shots)


@every_mix
def test_chances(rules):
    random = Random(2)
    table = a_shot(random, rules, 3)
    rest = [card for card in by_hand.DECK if card not in table]
    pool, size = (rest, 2) if invents(rules) else (random.sample(rest, 10), random.randint(2, 5))
    good = {part for n in range(size) for part in combinations(pool, n + 1)}
    good = {part for part in good if by_hand.is_legal(part, table, rules)}
    hands = [not good.isdisjoint(by_hand.parts(hand)) for hand in combinations(pool, size)]
    if invents(rules):
        assert tennis.return_chance(table, 2, rules) == Fraction(sum(hands), len(hands))
        with pytest.raises(cw.CardError, match="exact chance is known only for a hand of up to 3"):
            tennis.return_chance(table, 5, rules)
    else:
        found = chance_among(parse_cards(pool), size, figures(parse_cards(table), rules), rules)
        assert found == Fraction(sum(hands), len(hands))


@every_mix
def test_turnarounds(rules):
    random = Random(3)
    for _ in range(4):
        shots = [a_shot(random, rules, 3), a_shot(random, rules, 3)]
        before = result(*shots, rules)
        offers = turnarounds(tennis.compare(*shots, rules))

        def turns(side, cards, shots=shots, before=before):
            changed = [cards if place == side else shots[place] for place in (0, 1)]
            return by_hand.is_shot(cards, rules) and result(*changed, rules) not in (
                before,
                "match",
            )

        assert all(turns(offer.side, offer.shot.cards) for offer in offers)
        edits = (
            (side, cards)
            for side, shot in enumerate(shots)
            for kept in (shot, *map(list, combinations(shot, len(shot) - 1)))
            for cards in (kept, *([*kept, new] for new in by_hand.DECK if new not in shot))
        )
        if not rules.one_suit and any(cards and turns(side, cards) for side, cards in edits):
            assert offers
            assert not any(" and " in offer.words or " two " in offer.words for offer in offers)


@every_mix
def test_cycles(rules):
    random = Random(4)
    shots = list({tennis.Shot(a_shot(random, rules, 4)): None for _ in range(7)})
    expected = {
        frozenset(three)
        for three in permutations(shots, 3)
        if all(by_hand.beats(three[i - 1].cards, three[i].cards, rules) for i in range(3))
    }
    assert {frozenset(v.first for v in cycle) for cycle in cycles(shots, rules)} == expected


@every_mix
def test_the_deal_the_draws_and_the_record(rules):
    game = tennis.Game(5, rules=rules)
    sizes, spare = [rules.opening_cards] * 2, 52 - 2 * rules.opening_cards
    assert game.phase == ("opening" if rules.opening_discards else "serve")
    table, server = 0, game.server

    def draw(seat, count):
        nonlocal spare
        drawn = 0
        while drawn < count and spare and sizes[seat] < (rules.hand_limit or 99):
            sizes[seat], spare, drawn = sizes[seat] + 1, spare - 1, drawn + 1
        return drawn

    for _ in by_hand.play_at_random(game, Random(6), 60):
        seat, action, cards, _ = game.moves[-1]
        sizes[seat] -= len(cards)
        if action == "discard":
            spare += len(cards)
            server = game.server if server is None else server
        elif action == "let":
            draw(seat, rules.let_draws)
            draw(1 - seat, rules.let_draws)
        elif action == "play":
            spare, table = spare + table, len(cards)
            draw(seat, len(cards) if rules.shot_draws == "as-played" else rules.shot_draws)
        elif not game.is_over:
            spare, table, server = spare + table, 0, 1 - server
            draw(1 - seat, rules.winner_draws)
            discards = min(draw(seat, rules.loser_draws), rules.loser_discards)
            assert game.phase == ("discard" if discards else "serve")
        assert [len(hand) for hand in game.hands] == sizes
        assert game.phase != "serve" or game.turn == server
    assert by_hand.facts(cw.loads(game.to_text(), rules)) | {"seed": 5} == by_hand.facts(game)


@every_mix
def test_bots_play_legally_and_concede_only_as_they_may(rules):
    for names in (("steady", "random"), ("strong", "gentle")):
        game, seated = tennis.Game(7, rules=rules), list(map(bots.check_bot, names))
        for _ in range(25):
            if game.is_over:
                break
            hand, table, bot = game.hands[game.turn], game.table, seated[game.turn]
            bots.take_turn(game, bot)
            _, action, cards, _ = game.moves[-1]
            if action == "play":
                assert by_hand.is_legal(cards, table and table.cards, rules)
            if action == "concede" and bot.name in ("steady", "random") and len(hand) < 10:
                assert not by_hand.legal(hand, table and table.cards, rules)


@every_mix
def test_the_coach_advises_legal_moves(rules):
    for hand, table, view in islice(positions(rules, 8, most=6), 8):
        advice = tennis.advise(view)
        shots = [option.cards for option in advice.options if option.action == "play"]
        assert all(by_hand.is_legal(cards, table, rules) for cards in shots)
        assert bool(shots) == bool(by_hand.legal(hand, table, rules))
        said = " ".join([advice.idea, *(option.reason for option in advice.options)])
        assert (
            rules.shot_draws == 1
            or rules.hand_limit
            or not re.search("only one (card )?back", said)
        )
        assert not invents(rules) or "%" not in said


@every_mix
def test_the_coach_calls_a_win_certain_only_when_it_is(rules):
    random, last = Random(8), rules.points_to_win - 1
    cards = random.sample(by_hand.DECK, 52)
    hands, discards = (cards[:6], cards[6:8]), cards[14:]
    game = tennis.Game.from_position(hands, None, 0, (last, 0), discards=discards, rules=rules)
    for option in tennis.advise(game.view(0)).options:
        if option.action == "play":
            could = any(by_hand.legal(h, option.cards, rules) for h in combinations(cards[6:14], 2))
            assert option.chance < 1 if could else invents(rules) or option.chance == 1
