import copy
import random
from collections import Counter

import pytest

from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.fourcard import Card, Deck, Game, Rules, play_out, score_round
from tests.fourcard.house import EVERY_RULE

PRINTED = "circle 3, triangle 1, circle 4, x 4, square 3, x 2, triangle 3, square 2"
TWO_WILDS = "wild, x 1, x 2, x 3, blank, circle 1, circle 2, circle 3"


def picked(stack, places=(0, 0), **house):
    game = Game(seed=1, stack=stack, rules=Rules(**house))
    game.pick(0, places[0])
    game.pick(1, places[1])
    return game


@pytest.mark.parametrize("seats", [(0, 1), (1, 0)])
def test_either_seat_picks_first_and_the_rest_turn_in_the_order_dealt(seats):
    game = Game(stack=PRINTED)
    game.pick(seats[0], (1, 3)[seats[0]])
    assert (game.phase, game.waiting, game.rounds) == ("pick", seats[1:], ())
    game.pick(seats[1], (1, 3)[seats[1]])
    assert game.rounds == (
        score_round("triangle 1, circle 3, circle 4, x 4", "square 2, square 3, x 2, triangle 3"),
    )
    assert (game.score, len(game.deck), game.waiting) == ((4, 3), 24, (0, 1))


def test_two_wilds_are_declared_in_secret():
    game = picked(TWO_WILDS)
    other = copy.copy(game)
    assert (game.phase, game.waiting) == ("declare", (0, 1))
    game.declare(1, "circle 4")
    other.declare(1, "x 1")
    assert game.view(0) == other.view(0)
    assert game._repr_html_() == other._repr_html_()
    assert game.view(1).secret == Card("circle 4")
    game.declare(0, "circle 2")
    assert game.score == (0, 4)


def test_a_view_depends_on_no_hidden_card_or_secret_pick():
    game, other = Game(seed=1), Game(seed=2)
    game.pick(1, 0)
    other.pick(1, 3)
    assert game.view(0) == other.view(0)
    assert repr(game.view(0)) == repr(other.view(0))
    assert (str(game), game._repr_html_()) == (str(other), other._repr_html_())


def test_looking_lets_each_choose_the_last_card_in_secret():
    game = picked(PRINTED, (1, 3), look=True)
    assert game.phase == "order"
    assert [str(card) for card in game.view(0).hand] == ["circle 3", "circle 4", "x 4"]
    with pytest.raises(IllegalMoveError, match='do not hold "x 2"'):
        game.choose_last(0, "x 2")
    other = copy.copy(game)
    game.choose_last(0, "circle 3")
    other.choose_last(0, "x 4")
    assert game.view(1) == other.view(1)
    game.choose_last(1, "x 2")
    assert game.score == (3, 2)
    assert [str(card) for card in game.rounds[0].sides[0][1:]] == ["circle 4", "x 4", "circle 3"]


def test_kept_cards_stay_and_each_player_draws_up_to_four():
    game = picked(PRINTED + ", wild, blank", (3, 1), leftovers="keep")
    assert [", ".join(map(str, hand)) for hand in game.hands] == [
        "circle 3, triangle 1, circle 4, wild",
        "square 3, triangle 3, square 2, blank",
    ]
    assert len(game.deck) == 30


@pytest.mark.parametrize(("size", "leftovers", "rounds"), [(15, "discard", 1), (11, "keep", 2)])
def test_a_round_needs_four_cards_each_and_equal_totals_draw(size, leftovers, rounds):
    deck = Deck(["x"], [1], size, wilds=0, blanks=0)
    game = play_out(Game(rules=Rules(deck, leftovers=leftovers)))
    assert (len(game.rounds), game.phase, game.waiting, game.winner) == (rounds, "over", (), None)
    assert game.summary == "It is a draw, 0–0."
    with pytest.raises(IllegalMoveError, match="game is over"):
        game.pick(0, 0)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda game: game.pick(0, 1), "Ana cannot pick a card now: Ben must declare a wild"),
        (lambda game: game.declare(0, "x 1"), "Ana cannot choose twice"),
        (lambda game: game.declare(1, "wild"), "a shape and a number"),
        (lambda game: game.declare(1, "x 5"), "1 to 4"),
        (lambda game: game.declare(2, "x 1"), "from 0 to 1"),
        (lambda game: game.choose_last(1, "x 1"), r"look=True"),
        (lambda game: game.caption(9, "Hm"), "from 1 to 3"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(move, cause):
    game = picked(TWO_WILDS)
    game.declare(0, "x 4")
    before = game.to_text(), game.view(0), game.view(1)
    with pytest.raises(CardError, match=cause):
        move(game)
    assert (game.to_text(), game.view(0), game.view(1)) == before


@pytest.mark.parametrize("place", [-1, 4, True, "1", None])
def test_places_are_0_to_3(place):
    with pytest.raises(IllegalMoveError, match="from 0 to 3"):
        Game().pick(0, place)


def test_a_stack_must_come_from_the_deck():
    with pytest.raises(CardError, match='only two cards like "x 1"'):
        Game(stack="x 1, x 1, x 1")
    with pytest.raises(CardError, match="declare it in play"):
        Game(stack="wild as x 1")


def test_seeds_repeat_and_leave_the_global_generator_alone():
    state = random.getstate()
    assert play_out(Game("ana")).to_text() == play_out(Game("ana")).to_text()
    assert Game("ana").deal != Game("ben").deal
    assert random.getstate() == state


@pytest.mark.parametrize("house", EVERY_RULE, ids=str)
def test_whole_games_conserve_cards_and_undo_exactly(house):
    for seed in range(3):
        game = play_out(Game(seed, rules=Rules(**house)))
        assert Counter(game.deal) == Counter(Deck())
        turned = sum(len(side) for scored in game.rounds for side in scored.sides)
        assert game.view(0).unseen.total() == 40 - turned
        assert all(score_round(*scored.sides, game.rules) == scored for scored in game.rounds)
        assert game.score == tuple(sum(r.points[seat] for r in game.rounds) for seat in (0, 1))
        forward, states = Game(seed, rules=game.rules), []
        for move in game.moves:
            states.append((forward.view(0), forward.view(1), forward.hands, forward.deck))
            name = "choose_last" if move.action == "last" else move.action
            getattr(forward, name)(move.seat, move.choice)
        for state in reversed(states):
            game.undo()
            assert (game.view(0), game.view(1), game.hands, game.deck) == state
        with pytest.raises(IllegalMoveError, match="no move to undo"):
            game.undo()
