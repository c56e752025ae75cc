import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from fractions import Fraction as F
from math import sqrt

import pytest

from cardwidgets import BotError, CardError
from cardwidgets.fourcard import Deck, Game, Rules, odds, play_out, simulate
from cardwidgets.fourcard.bots import standard, strong
from cardwidgets.fourcard.experiments.experiment import Experiment
from tests.fourcard.house import SCORING_RULES


def close(hits, trials, chance):
    return abs(hits / trials - chance) <= 4 * sqrt(chance * (1 - chance) / trials)


@pytest.mark.parametrize("house", SCORING_RULES, ids=str)
def test_seeded_simulations_agree_with_the_odds(house):
    rules = Rules(**house)
    result, exact = simulate(games=400, seed=1, rules=rules, progress=False), odds(rules)
    assert (result.rounds, sum(result.wins) + result.draws) == (2000, 400)
    assert set(result.outcomes) == set(exact.outcomes)
    assert all(close(result.outcomes[o], 2000, p) for o, p in exact.outcomes.items())
    low, high = result.mean_interval
    assert abs(result.mean_points - exact.expected_points) < high - low < 0.15


def test_fresh_rounds_agree_with_the_odds():
    rules = Rules(look=True, leftovers="keep")
    experiment = Experiment(rules, 1)
    experiment.play(5000)
    points = experiment.tally.points
    assert all(close(points[score], 5000, p) for score, p in odds(rules).points.items())
    sizes = [counts.total() for counts in experiment.history]
    assert (sizes[:3], sizes[-1]) == ([1, 2, 3], 5000)
    assert len(sizes) < 70


def test_about_95_intervals_in_100_hold_the_exact_value():
    runs = [simulate(30, seed, progress=False) for seed in range(100)]
    assert sum(low < 24 / 65 < high for low, high in (r.interval("same-shape") for r in runs)) >= 88
    assert sum(low < 7993 / 3705 < high for low, high in (r.mean_interval for r in runs)) >= 88


def test_any_game_can_be_played_again(capsys):
    result = simulate(games=20, seed="ana", bots=("strong", "standard"))
    assert "0/20" in capsys.readouterr().err
    winners = Counter(result.game(index).winner for index in range(20))
    assert (result.wins, result.draws) == ((winners[0], winners[1]), winners[None])
    assert result.game(3).players == ("strong", "standard")


def facing_a_four(first_round):
    """Ana's wild faces x 4 in the last round of two."""
    deck = Deck(("x", "circle"), (1, 2, 3, 4), copies=2, wilds=1, blanks=0)
    game = Game(1, rules=Rules(deck), stack=f"{first_round}, wild, x 3, x 3, circle 3, x 4")
    for _ in range(2):
        game.pick(0, 0)
        game.pick(1, 0)
    return game.view(0)


AHEAD = "x 2, circle 1, circle 1, circle 2, x 1, circle 2, circle 4, circle 4"
BEHIND = "x 1, circle 1, circle 1, circle 2, x 2, circle 2, circle 4, circle 4"


def test_what_each_declaration_is_worth():
    worth = {str(choice.card): choice for choice in facing_a_four(BEHIND).choices()}
    assert (worth["x 4"].ours, worth["x 4"].theirs, worth["x 4"].win_chance) == (0, 0, 0)
    assert (worth["x 1"].ours, worth["x 1"].theirs) == (0, 4)
    # Unseen: three 1s, three 2s, four 3s and three 4s. Two behind, 4–1 wins; 4–2 and 3–1 draw.
    assert worth["circle 4"].ours == worth["circle 4"].theirs == F(33, 13)
    assert worth["circle 4"].win_chance == pytest.approx((9 + (9 + 12) / 2) / (13 * 12))


def test_strong_plays_safe_ahead_and_gambles_behind():
    assert str(standard(facing_a_four(BEHIND))) == str(strong(facing_a_four(AHEAD))) == "x 4"
    assert strong(facing_a_four(BEHIND)).shape == "circle"


def test_chances_in_a_long_game_are_even_at_the_start():
    game = Game(1, rules=Rules(Deck(copies=60)), stack="wild, x 1, x 1, x 1, x 4")
    game.pick(0, 0)
    game.pick(1, 0)
    chances = {str(choice.card): choice.win_chance for choice in game.view(0).choices()}
    assert chances["x 4"] == pytest.approx(0.5) == chances["circle 1"]
    assert 0.35 < chances["x 1"] < 0.5


@pytest.mark.parametrize("bot", [lambda view: None, lambda view: "wild", lambda view: 1 / 0])
def test_a_broken_bot_is_named(bot):
    with pytest.raises(BotError, match='"<lambda>" failed in round'):
        play_out(Game(1, stack=["wild"] * 4), bots=(bot, "standard"))


def test_limits_are_refused_at_once():
    with pytest.raises(CardError, match="1,000,000"):
        simulate(games=1_000_001)


def test_workers_give_what_one_process_gives():
    bots = (lambda view: standard(view), "strong")
    alone = simulate(games=50, seed=3, bots=bots, progress=False)
    with ProcessPoolExecutor(2) as pool:
        shared = simulate(games=50, seed=3, bots=bots, executor=pool, progress=False)
    assert (shared.wins, shared.results) == (alone.wins, alone.results)
    assert sum(shared.wins) + shared.draws == 50


def test_rows_tell_each_game_as_it_replays():
    result = simulate(30, 1, bots=("strong", "standard"), progress=False)
    rows = result.rows()
    assert [row["game"] for row in rows] == list(range(30))
    for row in rows:
        game = result.game(row["game"])
        assert (row["first"], row["second"]) == game.players == ("strong", "standard")
        assert (row["first_points"], row["second_points"]) == game.score
        assert row["winner"] == (None if game.winner is None else game.players[game.winner])
        assert row["rounds"] == len(game.rounds)
        for column in ("same_shape", "tie", "follow_up", "no_score"):
            assert row[column] == sum(r.outcome == column.replace("_", "-") for r in game.rounds)
    assert {row["winner"] for row in rows} == {"strong", "standard", None}


def test_an_interruption_names_the_bot_and_keeps_the_finished_games():
    answers = iter(["x 4"] * 5)

    def tiring(view):
        if answer := next(answers, None):
            return answer
        raise KeyboardInterrupt

    cut = simulate(100, 1, bots=(tiring, "standard"), progress=False)
    assert f'while "tiring" was thinking, in game {cut.games} ' in cut.interrupted
    assert 0 < cut.games == len(cut.rows()) == sum(cut.wins) + cut.draws < 100
    assert all("nterrupted" in shown for shown in (str(cut), repr(cut), cut._repr_html_()))


def dicey(view):
    return random.choice(view.rules.deck.faces)


def test_a_bot_that_uses_the_global_random_repeats_and_leaves_it_as_it_was():
    def run():
        return simulate(games=20, seed=1, bots=(dicey, "standard"), progress=False)

    state, result = random.getstate(), run()
    assert random.getstate() == state
    random.random()
    assert (run(), result.unrepeatable) == (result, "")
    replayed = Counter((r.outcome, r.points) for n in range(20) for r in result.game(n).rounds)
    assert replayed == result.results


def test_on_threads_the_result_says_that_it_cannot_be_repeated():
    with ThreadPoolExecutor(2) as threads:
        result = simulate(20, 1, executor=threads, bots=(dicey, "standard"), progress=False)
    for shown in (str(result), repr(result), result._repr_html_()):
        assert "cannot be repeated" in shown
