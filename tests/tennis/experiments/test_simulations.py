import gc
import random

import pandas as pd
import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.tennis.bots import bot as bots

QUICK = tennis.Rules(points_to_win=2)


def thrifty(view):
    shot = min(view.minimal_shots(), key=len)
    return shot if len(shot) < 3 else tennis.CONCEDE


def quitter(view):
    return tennis.CONCEDE if view.table else view.hand[0]


@pytest.fixture(scope="module")
def result():
    return tennis.simulate(thrifty, "steady", games=10, seed=1, rules=QUICK)


def test_the_totals_and_rows_agree_with_the_replayed_games(result):
    games = [result.game(number) for number in range(10)]
    assert [game.players for game in games[:2]] == [("thrifty", "steady"), ("steady", "thrifty")]
    winners = [game.players[game.winner] for game in games]
    assert result.wins == (winners.count("thrifty"), winners.count("steady"))
    assert result.decisions == sum(len(game.moves) for game in games)
    assert result.unfinished == 0
    for row, game, winner in zip(result.rows(), games, winners, strict=True):
        conceded = [(s, m) for s, m in enumerate(game.moves) if m.action == "concede"]
        assert row["winner"] == winner
        assert row["first_points"] == game.score[game.players.index("thrifty")]
        assert row["first_server"] == game.players[game.moves[2].seat]
        assert row["rounds"] == len(conceded)
        assert row["server_points"] == sum(game.at(s).server != m.seat for s, m in conceded)
        assert row["shots"] == sum(move.action == "play" for move in game.moves)


def test_rows_make_a_data_frame(result):
    frame = pd.DataFrame(result.rows())
    assert (frame.winner == "thrifty").sum() == result.wins[0]


def test_the_seed_decides_the_games(result):
    assert tennis.simulate(thrifty, games=10, seed=1, rules=QUICK) == result
    assert tennis.simulate(thrifty, games=10, seed=2, rules=QUICK).summaries != result.summaries
    unseeded = tennis.simulate(thrifty, games=2)
    assert tennis.simulate(thrifty, games=2, seed=unseeded.seed) == unseeded


def test_no_game_is_kept():
    def games_alive():
        gc.collect()
        return sum(isinstance(thing, tennis.Game) for thing in gc.get_objects())

    before = games_alive()
    result = tennis.simulate(quitter, games=20, seed=1)
    assert (result.games, games_alive()) == (20, before)


def test_a_game_that_goes_on_too_long_counts_for_neither(monkeypatch):
    monkeypatch.setattr(bots, "MOST_MOVES", 6)
    result = tennis.simulate("steady", "steady", games=3, seed=1)
    assert (result.wins, result.unfinished, result.decisions) == ((0, 0), 3, 18)
    assert "No game was won or lost" in result._repr_html_()
    assert "counted for neither bot" in result._repr_html_()
    assert "100.0%<" not in result._repr_html_()
    assert not any(row["finished"] for row in result.rows())


def test_a_rule_about_lets_is_not_tested_by_bots_that_never_let():
    result = tennis.simulate("steady", "steady", 1, 1, tennis.Rules(2, let_draws=9))
    assert "No bot called a let" in result._repr_html_()


def test_a_replay_that_differs_is_reported():
    own = random.Random(1)

    def gambler(view):
        return own.choice(view.minimal_shots())

    with pytest.raises(cw.BotError, match=r'went differently.*"gambler".*view\.random'):
        tennis.simulate(gambler, games=1, seed=1).game(0)


def test_luck_from_the_view_replays():
    result = tennis.simulate(lambda view: view.random.choice(view.minimal_shots()), games=1, seed=1)
    assert len(result.game(0).moves) == result.decisions


def test_a_fault_names_the_game():
    def late(view):
        return None if view.seat == 1 else thrifty(view)

    with pytest.raises(cw.BotError, match=r'"late" went wrong at move \d+ of game 1 \(seed "x"\)'):
        tennis.simulate(late, games=5, seed="x")


def test_an_interruption_names_the_bot_and_keeps_the_finished_games(result, capsys):
    def stuck(view):
        if view.seat == 1:
            raise KeyboardInterrupt
        return thrifty(view)

    cut = tennis.simulate(stuck, games=10, seed=1, rules=QUICK)
    assert cut.summaries == result.summaries[:1]
    assert '"stuck" was thinking, in game 1' in cut.interrupted
    assert "1 of 10 games" in cut.interrupted
    assert cut.interrupted in capsys.readouterr().err
    assert "was thinking" in cut._repr_html_()


def test_a_progress_bar_shows_unless_it_is_turned_off(capsys):
    tennis.simulate(quitter, games=3, seed=1)
    assert "/3" in capsys.readouterr().err
    tennis.simulate(quitter, games=3, seed=1, progress=False)
    assert capsys.readouterr().err == ""


def test_the_picture_gives_the_interval_and_escapes_names():
    def bot(view):
        return quitter(view)

    bot.name = "<script>"
    page = tennis.simulate("steady", bot, games=10, seed=1)._repr_html_()
    assert "steady won 10 of 10" in page
    assert "72.2–100.0%" in page  # Wilson's lower bound for 10 of 10 is 10 / (10 + 1.96²).
    assert "<script>" not in page


def test_a_small_lead_is_called_possible_luck():
    assert "could be luck" in tennis.simulate(quitter, quitter, games=3, seed=1)._repr_html_()


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"games": 0}, "games must be a whole number"),
        ({"games": 10**7}, "1,000,000"),
        ({"rules": "quick"}, "tennis.Rules"),
        ({"executor": 4}, "concurrent.futures executor"),
        ({"seed": []}, "A seed is"),
    ],
)
def test_bad_arguments_are_refused(keywords, message):
    with pytest.raises(cw.CardError, match=message):
        tennis.simulate("steady", "steady", **keywords)


@pytest.mark.parametrize("number", [-1, 10, "3"])
def test_a_game_that_was_not_played_is_refused(result, number):
    with pytest.raises(cw.CardError, match="from 0 to 9"):
        result.game(number)
