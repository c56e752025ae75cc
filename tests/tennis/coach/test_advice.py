import pickle
from itertools import product
from random import Random

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.tennis.bots.bot import check_bot, take_turn
from cardwidgets.tennis.rules.cards import DECK

HOUSE_RULES = [
    tennis.Rules(5, number, match, suit, ace)
    for number, match, suit, ace in product(("sum", "highest"), *[(True, False)] * 3)
]


def position(hand, table=None, theirs="3♦ 4♦ 5♦ 6♦ 7♦", **more):
    return tennis.Game.from_position((hand, theirs), table, 0, **{"seed": 1, **more})


def advice(*position_arguments, **more):
    return tennis.advise(position(*position_arguments, **more).view(0))


def strong_move(game):
    take_turn(game, check_bot("strong"))
    return game.moves[-1]


@pytest.mark.parametrize("number", range(32))
def test_hidden_cards_and_the_seed_change_nothing(number):
    random, rules = Random(number), HOUSE_RULES[number % 16]
    cards = random.sample(DECK, 52)
    hand, table, hidden = cards[: 3 + number % 7], cards[10:11] if number % 3 else None, cards[11:]
    one, other = (
        position(hand, table, random.sample(hidden, 6), seed=seed, rules=rules) for seed in "ab"
    )
    assert one.hands[1] != other.hands[1]
    said = [tennis.advise(game.view(0)) for game in (one, other)]
    assert said[0].options == said[1].options
    assert (said[0].idea, said[0].explanation) == (said[1].idea, said[1].explanation)
    assert strong_move(one) == strong_move(other)


def test_hidden_cards_change_nothing_in_the_opening():
    one, other = (tennis.Game(seed, stack="K♣ 6♦ A♠ 2♥ 9♠ 9♦ 4♣") for seed in "ab")
    assert tennis.advise(one.view(0)) == tennis.advise(other.view(0))
    assert strong_move(one) == strong_move(other)
    assert tennis.winning_chance(one.view(0)) == tennis.winning_chance(other.view(0))


@pytest.mark.parametrize("rules", HOUSE_RULES[::5])
def test_every_option_is_legal_ranked_and_explained(rules):
    game = tennis.play_out(tennis.Game(2, rules=rules))
    for step in range(min(45, len(game.moves))):
        view = game.at(step).view(game.moves[step].seat)
        said = tennis.advise(view)
        chances = [option.chance for option in said.options]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] == said.chance <= 1
        assert said.best == said.options[0]
        assert said.best.equally_good
        assert len({str(option) for option in said.options}) == len(chances)
        listed = {
            (option.action, tuple(sorted(c.kind for c in option.cards))) for option in said.options
        }
        for shot in view.minimal_shots() if len(view.hand) <= 10 else ():
            assert ("play", tuple(sorted(card.kind for card in shot))) in listed
        assert (("let", ()) in listed) == view.may_let
        assert (("concede", ()) in listed) == (view.phase == "return")
        assert not any(str(card) in said.idea for card in DECK)
        for option in said.options:
            option.make(game.at(step))
            assert option.reason.endswith(".")
            assert said.judge(option.action, option.cards) == option


def test_it_keeps_the_ace_and_says_so():
    said = advice("A♠ 3♣ 9♥ K♥ 8♣")
    assert "A♠" not in str(said.best)
    wasteful = said.judge("play", "A")
    assert not wasteful.equally_good
    assert "your Ace" in wasteful.reason
    assert "keeps your Ace for their next face" in said.better_than("play", "A").reason


def test_it_discards_low_cards_and_not_faces():
    said = tennis.advise(tennis.Game(1, stack="K♣ 2♦ A♠ 3♥ 10♠ Q♦ 9♣").view(0))
    assert said.judge("discard", "2 3").equally_good
    assert "two face cards" in said.judge("discard", "K Q").reason


def test_it_counts_the_faces_that_a_shot_spends():
    said = advice("Q♠ J♥ 6♠ 5♥ 9♦ 9♥", "J♦")
    assert "two face cards rather than one" in said.judge("play", "Q J").reason
    both = tennis.compare_moves(position("Q♠ J♥ 6♠ 5♥", "J♦").view(0), "Q 5", "Q J")
    assert "saves your Jack" in both.reason


@pytest.mark.parametrize("seed", range(6))
def test_a_let_is_not_said_to_keep_or_spend_a_card(seed):
    game = tennis.Game(seed, first_server=0)
    for _ in range(2):
        game.discard(game.hands[game.turn][:2])
    said = tennis.advise(game.view(0)).judge("let").reason
    assert "new cards" in said
    assert not any(word in said for word in ("keeps", "saves", "spends", "holding"))


@pytest.mark.parametrize(
    ("hand", "theirs", "score", "said"),
    [
        ("8 8 5 4 5 4 3 4", "2 3 6 7 9 10 J", (0, 4), "You hold no face card or Ace, and the two"),
        ("8 7 6 9 3 5 J 8 9", "2 2 3 4 4 6 7 10 10", (1, 4), "Your Jack is your only face card"),
        ("3 8 9 10 3 K J 6", "2 2 4 4 5 5 7 7", (2, 4), "more shots to choose from"),
        ("3 7 5", "2 3 6 7 9 9 9", (0, 0), "hold seven, so the new cards from a let help you"),
        ("10 5 4 4 10", "2 3 6 7 9", (0, 0), "they would have seven cards instead of five"),
    ],
)
def test_a_lets_reason_comes_from_the_hands(hand, theirs, score, said):
    assert said in advice(hand, theirs=theirs, score=score).judge("let").reason


def test_a_good_move_is_not_compared_with_a_padded_shot():
    said = advice("K♣ 2♠ 3♠", "9♥")
    assert "♠" not in said.explanation
    assert "rather than two" not in said.judge("play", "K").reason


def test_a_face_is_not_compared_with_two_numbers_when_one_would_do():
    said = advice("K♠ 7♦ 2♥ K♣ Q♠", "4♦", theirs="3♣ 4♣ 5♣ 6♣ 7♣", score=(2, 1))
    assert str(said.best) == "play K♠"
    assert "7♦" in said.explanation
    assert "2♥" not in said.explanation


def test_a_shot_is_compared_with_another_shot_if_there_is_one():
    said = advice("K♣ 9♣ 8♣ A♣", "7♠", score=(0, 4))
    assert said.best.action == "play"
    assert "concede" not in said.explanation
    assert "conceding" not in said.explanation


@pytest.mark.parametrize(
    ("hand", "table", "said"),
    [
        (
            "3♣ 7♥ Q♠ 9♦",
            "4♠",
            "Play 7♥ rather than Q♠. A number is enough here, so save your Queen",
        ),
        ("2♦ 7♣ 10♥", None, "Play 2♦. "),
        ("A♠ 4♣ 5♠ Q♥", "7♠", "Play Q♥ rather than 5♠ 4♣. You draw only one card back"),
        ("4♣ 7♣ J♣ 2♥ 9♥ K♦", "Q♠", "Play J♣. Now is the time for your Jack"),
        ("2♣ 4♥ 5♥ 7♣ 8♣", "K♠", "Returning with 7♣ 5♥ 4♥ 2♣ would leave you holding two"),
    ],
)
def test_advice_is_set_beside_what_a_learner_would_try(hand, table, said):
    game = position(hand, table)
    if table is None:
        game = position(hand, table, theirs="3♦ 4♦")  # A let would help them.
    assert said in tennis.advise(game.view(0)).explanation


def test_in_real_games_advice_gives_one_reason_and_owns_up_to_close_calls():
    game, close_calls = tennis.play_out(tennis.Game(4)), 0
    for step, move in enumerate(game.moves):
        said = tennis.advise(game.at(step).view(move.seat))
        _, reason, *rest = said.explanation.split(". ")
        assert f"{reason.rstrip('.')}." == said.best.reason
        assert not any(word in reason for word in ("gives away", "This spends", "misses"))
        for near in rest:
            close_calls += 1
            assert near.startswith("It is close: ")
            cards = near.removesuffix(" is about as good.").split()[4:]
            action = {"playing": "play", "discarding": "discard"}.get(near.split()[3], "concede")
            assert said.judge(action, cards).equally_good
    assert close_calls


def test_advice_and_reviews_pickle():
    said = advice("K♣ 9♣ 8♣ A♣", "7♠")
    assert pickle.loads(pickle.dumps(said)) == said
    review = tennis.review(tennis.play_out(tennis.Game(1), "random").at(12), progress=False)
    assert review.mistakes
    assert pickle.loads(pickle.dumps(review)) == review


def test_it_concedes_rather_than_empty_its_hand():
    said = advice("6♣ 7♣ 8♣ 9♣", "K♥")
    assert [str(option) for option in said.options] == ["concede", "play 9♣ 8♣ 7♣ 6♣"]
    assert not said.options[1].equally_good


def test_it_never_gives_away_the_game():
    said = advice("6♣ 7♣ 8♣ 9♣", "K♥", score=(0, 4))
    conceding = said.judge("concede")
    assert said.best.action == "play"
    assert (conceding.chance, conceding.equally_good) == (0, False)


def test_it_finds_the_shot_that_cannot_be_returned():
    said = advice("2♣ 3♣ 4♣ 5♣", "2♥", theirs="A♠", score=(4, 4))
    assert (said.chance, len(said.best.cards) > 1) == (1, True)
    assert tennis.return_chance(said.best.cards, 1) == 0
    assert "wins the game" in said.explanation
    assert not said.judge("play", "2").equally_good


def test_equal_faces_are_equally_good():
    said = advice("J♣ K♥ 2♠", "10♥", score=(0, 4))
    assert said.judge("play", "J").chance == said.judge("play", "K").chance
    assert said.judge("play", "K").equally_good == said.judge("play", "J").equally_good


def test_it_says_when_no_return_exists():
    said = advice("2♣ 3♣", "K♥")
    assert [option.action for option in said.options] == ["concede"]
    assert "Nothing in your hand returns" in said.explanation
    assert advice("", None).options[0].action in ("let", "concede")


def test_a_lead_counts_for_less_in_a_longer_game():
    def chance(points, score):
        return advice("K♣ 9♣ 7♠ 4♠ 2♠", score=score, rules=tennis.Rules(points)).chance

    assert chance(5, (3, 0)) > chance(20, (3, 0)) > chance(99, (3, 0)) > chance(99, (0, 3))
    assert chance(99, (98, 0)) > 0.99 > 0.01 > chance(99, (0, 98))


def test_a_hoard_gets_a_short_list():
    cards = [card for card in DECK if card.suit != "clubs"]
    assert 2 <= len(advice(cards[:30], "10♣ 9♣ 8♣ 7♣ 6♣ 5♣", cards[30:]).options) <= 15


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (("play", "2"), "is not good enough"),
        (("play", "Q"), "does not hold Q"),
        (("let",), "call a let"),
        (("discard", "2"), "discard"),
        (("concede", "2"), "takes no cards"),
        (("paly", "K"), 'Did you mean "play"'),
    ],
)
def test_an_illegal_move_is_not_judged(move, message):
    with pytest.raises(cw.CardError, match=message):
        advice("K♣ 2♣", "9♥").judge(*move)


def test_advice_is_for_the_player_to_move():
    game = position("K♣", "9♥", score=(0, 4))
    with pytest.raises(cw.CardError, match="takes a view"):
        tennis.advise(game)
    with pytest.raises(cw.CardError, match="not seat 1's turn"):
        tennis.advise(game.view(1))
    game.concede()
    with pytest.raises(cw.CardError, match="game is over"):
        tennis.advise(game.view(0))
    assert [tennis.winning_chance(game.view(seat)) for seat in (0, 1)] == [0, 1]
