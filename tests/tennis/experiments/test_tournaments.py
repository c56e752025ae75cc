import pytest

import cardwidgets as cw
from cardwidgets import tennis


def quitter(view):
    return tennis.CONCEDE if view.table else view.hand[0]


@pytest.fixture(scope="module")
def result():
    return tennis.tournament([quitter, "steady", "random"], games=6, seed=1)


def test_each_pair_plays_the_games_of_a_simulation(result):
    pairs = [(quitter, "steady"), (quitter, "random"), ("steady", "random")]
    assert list(result.matches) == [tennis.simulate(*pair, games=6, seed=1) for pair in pairs]
    assert len(result.rows()) == 18


def test_standings_add_up_the_rows_best_first(result):
    winners = [row["winner"] for row in result.rows()]
    assert result.standings[0] == ("steady", 12, 0)
    for bot, wins, losses in result.standings:
        assert (wins, losses) == (winners.count(bot), 12 - winners.count(bot))
    assert "steady did best" in result._repr_html_()


def test_any_game_opens(result):
    assert result.game("steady", quitter, 1).players == ("steady", "quitter")
    with pytest.raises(cw.CardError, match='Did you mean "steady"'):
        result.match("stedy", "random")
    with pytest.raises(cw.CardError, match="against itself"):
        result.match("steady", "steady")


def test_an_interruption_keeps_the_finished_matches():
    def stuck(view):
        raise KeyboardInterrupt

    cut = tennis.tournament([quitter, "random", stuck], games=2, seed=1)
    assert [match.games for match in cut.matches] == [2, 0, 0]
    assert '"stuck" was thinking' in cut.interrupted
    assert "no games" in cut._repr_html_()


@pytest.mark.parametrize(
    ("bots", "games", "message"),
    [("steady", 1, "takes a list"), (["steady"], 1, "from 2"), (["steady"] * 3, 10**6, "at most")],
)
def test_bad_arguments_are_refused(bots, games, message):
    with pytest.raises(cw.CardError, match=message):
        tennis.tournament(bots, games)


def test_a_misspelt_keyword_gets_a_suggestion():
    table = tennis.tournament(["random", "steady"], games=1, seed=1, progress=False)
    with pytest.raises(cw.CardError, match='Did you mean "other"'):
        table.match("random", othr="steady")
    with pytest.raises(cw.CardError, match='Did you mean "number"'):
        table.game("random", "steady", numbr=0)
    with pytest.raises(cw.CardError, match='Did you mean "number"'):
        table.matches[0].game(numbr=0)
