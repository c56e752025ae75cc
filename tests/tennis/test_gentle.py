from statistics import median

import pytest

from cardwidgets import tennis
from cardwidgets.tennis.bots.bot import check_bot, take_turn


@pytest.mark.parametrize(
    ("hand", "table", "rules", "played"),
    [
        ("3 7 A 2", None, {}, "2"),
        ("3 7 9 2", "5", {}, "9"),
        ("3 7 A 2", "K Q", {}, "A"),
        ("3 7 6 2", "9", {}, None),
        ("9 8 2", "9", {}, "9"),
        ("9 8 2", "9", {"allow_match": False}, None),
        ("9 8 2", "7 6", {}, None),
        ("9 8 2", "7 6", {"number": "highest"}, "9"),
    ],
)
def test_it_plays_high_and_short_or_concedes(hand, table, rules, played):
    rules = tennis.Rules(**rules)
    game = tennis.Game.from_position((hand, "10"), table=table, turn=0, rules=rules, seed=1)
    take_turn(game, check_bot("gentle"))
    assert (game.table and " ".join(sorted(card.rank for card in game.table))) == played
    assert game.score == (0, played is None)


def test_its_games_are_short_and_a_newcomer_wins_most():
    def newcomer(view):
        return view.random.choice(view.minimal_shots())

    quick = tennis.Rules(points_to_win=3)
    result = tennis.simulate(newcomer, "gentle", 60, "test", quick, progress=False)
    assert median(summary.moves for summary in result.summaries) < 45
    assert result.wins[0] > 40
