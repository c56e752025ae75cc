import copy
import pickle
import random as global_random
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardwidgets as cw
from cardwidgets.tennis import Game, Rules, Shot, play_out
from tests.tennis import by_hand
from tests.tennis.by_hand import DECK, facts, play_at_random


def text(cards):
    return " ".join(map(str, cards))


def dealt():
    """The deck in order: Ana holds A♣ to 7♣, and Ben 8♣ to K♣ and A♦."""
    return Game(stack=DECK, first_server=1)


def opened():
    game = dealt()
    game.discard("2 3")
    game.discard("8 9")
    return game


def test_the_opening():
    game = dealt()
    assert list(map(text, game.hands)) == ["A♣ 2♣ 3♣ 4♣ 5♣ 6♣ 7♣", "8♣ 9♣ 10♣ J♣ Q♣ K♣ A♦"]
    assert (game.phase, game.turn, game.server, game.winner) == ("opening", 0, None, None)
    game.discard("2♣ 3♣")
    assert (game.phase, game.turn, game.server, game.view(1).server) == ("opening", 1, None, None)
    game.discard(["8", 9])
    assert (game.phase, game.turn, game.server) == ("serve", 1, 1)
    assert [text(game.view(seat).seen) for seat in (0, 1)] == ["2♣ 3♣", "8♣ 9♣"]


def test_the_coin_falls_both_ways():
    servers = [play_out(Game(seed=n, rules=Rules(1))).at(2).server for n in range(60)]
    assert 18 < sum(servers) < 42


def test_a_let_is_once_a_round_and_the_server_draws_first():
    game = opened()
    game.let()
    assert [text(hand[5:]) for hand in game.hands] == ["4♦ 5♦", "2♦ 3♦"]
    assert (game.phase, game.turn, game.view(1).may_let) == ("serve", 1, False)
    with pytest.raises(cw.IllegalMoveError, match="already called a let"):
        game.let()
    game.play("10")
    game.concede()
    game.discard(game.drawn[0])
    game.let()
    assert game.moves[-1].seat == 0


def test_a_round():
    game = opened()
    game.play("10")
    assert (text(game.hands[1]), game.table, game.turn) == ("J♣ Q♣ K♣ A♦ 2♦", Shot("10♣"), 0)
    game.play("4 7")
    assert text(game.hands[0]) == "A♣ 5♣ 6♣ 3♦"
    assert sorted(map(str, game.discards)) == ["10♣", "2♣", "3♣", "8♣", "9♣"]
    game.concede()
    assert (game.score, game.table, game.phase, game.turn) == ((1, 0), None, "discard", 1)
    assert (text(game.hands[0][4:]), text(game.drawn)) == ("4♦", "5♦ 6♦ 7♦")
    assert (text(game.view(1).drawn), game.view(0).drawn) == ("5♦ 6♦ 7♦", ())
    game.discard("6")
    assert text(game.hands[1]) == "J♣ Q♣ K♣ A♦ 2♦ 5♦ 7♦"
    assert (game.phase, game.turn, game.server, game.drawn) == ("serve", 0, 0, ())


@pytest.mark.parametrize("loser", [0, 1])
def test_the_serve_alternates_whoever_won(loser):
    game = Game.from_position(("2", "3"), "K", turn=loser, first_server=0)
    game.concede()
    game.discard(game.drawn[0])
    assert game.server == 1


@pytest.mark.parametrize(("rules", "score"), [(Rules(), (2, 4)), (Rules(points_to_win=3), (2, 2))])
def test_the_game_stops_at_the_last_point(rules, score):
    game = Game.from_position(("2", "3"), "K", score=score, rules=rules)
    deck = game.deck
    game.concede()
    assert (game.is_over, game.winner, game.turn, game.deck) == (True, 1, None, deck)
    with pytest.raises(cw.IllegalMoveError, match="the game is over"):
        game.play("2")


def test_an_empty_deck_is_refilled_from_the_discards_and_the_old_shot():
    game = Game.from_position((DECK[:25], DECK[25:49]), DECK[49], discards=DECK[50:])
    game.play("K♣")
    assert sorted(map(str, (*game.deck, game.hands[0][-1]))) == ["J♠", "K♠", "Q♠"]
    assert (game.discards, game.table) == ((), Shot("K♣"))


def test_with_both_piles_empty_a_player_draws_what_there_is():
    game = Game.from_position((DECK[:26], DECK[26:]))
    game.let()
    game.play("2♣ 3♣")
    assert list(map(len, game.hands)) == [24, 26]
    short = game.at(2)
    short.concede()
    assert (short.phase, len(short.drawn), len(short.hands[0])) == ("discard", 1, 25)
    game.undo()
    game.play("2♣")
    game.concede()
    assert (game.phase, game.turn, list(map(len, game.hands))) == ("serve", 1, [26, 26])


def test_only_a_server_with_no_cards_may_concede():
    game = Game.from_position(("", "3"))
    game.concede()
    assert game.score == (0, 1)
    with pytest.raises(cw.IllegalMoveError, match="Ana must serve"):
        Game.from_position(("2", "3")).concede()


def test_a_bare_card_is_the_first_that_fits():
    game = Game.from_position(("K♦ K♣ 6♥ 6♣", "2"))
    game.play("K K♦")
    assert game.table == Shot("K♣ K♦")
    suited = Game.from_position(("K♦ K♣ 6♥ 6♣", "2"), "4 3", rules=Rules(one_suit=True))
    suited.play("K 6")
    assert suited.table == Shot("K♣ 6♣")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (
            lambda g: g.play("K 6"),
            "Ana's K♣ 6♣ is not good enough. J♣ Q♣ beats K♣ 6♣: it has two face",
        ),
        (lambda g: g.play("Q J"), "Ana does not hold Q."),
        (lambda g: g.play("K K"), "does not hold another K"),
        (lambda g: g.play("A K"), "an Ace cannot go with a face"),
        (lambda g: g.play("Kx"), '"Kx"'),
        (lambda g: g.play("A", caption=3), "A caption must be text"),
        (lambda g: g.let(), "Ana must return the shot or concede"),
        (lambda g: g.discard("K"), "Nobody can discard now"),
        (lambda g: g.undo(), "no move to undo"),
        (lambda g: g.view(2), "from 0 to 1"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(move, words):
    game = Game.from_position(("K 6 A", "2"), "J Q")
    before = facts(game)
    with pytest.raises(cw.CardError, match=re.escape(words)):
        move(game)
    assert facts(game) == before


def test_discards_are_checked():
    with pytest.raises(cw.IllegalMoveError, match="two cards, not 1"):
        dealt().discard("2")
    game = Game.from_position(("K", "2"), "A", stack="3 4 5 6")
    game.concede()
    with pytest.raises(cw.IllegalMoveError, match=r"just drawn \(4♣, 5♣ or 6♣\), not K"):
        game.discard("K")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Game(stack="K♣ K♣"), "only one K♣"),
        (lambda: Game(first_server=2), "first_server"),
        (lambda: Game(players="Ana"), "two names"),
        (lambda: Game(players=("Ana", " ")), "empty"),
        (lambda: Game(players=("Ana", "x" * 101)), "at most 100"),
        (lambda: Game(players=("Ana", "B\nen")), "control character"),
        (lambda: Game(seed=[1]), "number or text"),
        (lambda: Game(rules="quick"), "tennis.Rules"),
        (lambda: Game.from_position("K 6"), "one hand for each seat"),
        (lambda: Game.from_position(("K♣", "2"), "K♣"), "only one K♣"),
        (lambda: Game.from_position(("K", "2"), "A Q"), "an Ace cannot"),
        (lambda: Game.from_position(("K", "2"), score=(5, 0)), "from 0 to 4"),
        (lambda: Game.from_position(("K", "2"), turn=0, first_server=1), "server's turn"),
    ],
)
def test_an_impossible_start_is_refused(make, words):
    with pytest.raises(cw.CardError, match=words):
        make()


def test_a_seed_fixes_the_game_and_leaves_the_global_generator_alone():
    state = global_random.getstate()
    assert Game(seed="ana").deck == Game(seed="ana").deck != Game(seed="ben").deck
    assert Game(seed=7).deck == Game(seed=7.0).deck == Game(seed="7").deck != Game(seed=-7).deck
    assert Game().deck != Game().deck
    assert global_random.getstate() == state


@settings(max_examples=30)
@given(st.integers(), st.sampled_from(by_hand.EVERY_HOUSE_RULE), st.sampled_from([3, 40]))
def test_cards_are_conserved_and_undo_is_exact(seed, house, points):
    rules = Rules(points, house.number, house.allow_match, house.one_suit, house.ace_with_numbers)
    game = Game(seed=seed, rules=rules)
    past = [facts(game)]
    for _ in play_at_random(game, Random(seed), 150):
        piles = (*game.hands, game.deck, game.discards, game.table or ())
        assert sorted(str(card) for pile in piles for card in pile) == sorted(DECK)
        past.append(facts(game))
    assert facts(copy.deepcopy(game)) == facts(pickle.loads(pickle.dumps(game))) == past[-1]
    whole = copy.copy(game)
    for step in reversed(range(len(past) - 1)):
        game.undo()
        assert facts(game) == facts(whole.at(step)) == past[step]


@settings(max_examples=50)
@given(st.permutations(DECK), st.randoms(use_true_random=False))
def test_a_view_does_not_depend_on_hidden_cards(deck, random):
    # Ana sees her deal, Ben's serve and her own draw. All else is moved around.
    fixed = {*range(7), 9, 15}
    loose = iter(random.sample([c for i, c in enumerate(deck) if i not in fixed], 43))
    other = [card if index in fixed else next(loose) for index, card in enumerate(deck)]
    views = []
    for stack in (deck, other):
        game = Game(seed=1, stack=stack, first_server=1)
        game.discard(stack[:2])
        game.discard(stack[7:9])
        game.play(stack[9])
        views.append(game.view(0))
    assert views[0] == views[1]
    assert views[0].unseen == views[1].unseen
    assert pickle.dumps(views[0]) == pickle.dumps(views[1])
    assert views[0].random.random() == views[1].random.random()
