import re
from itertools import combinations, combinations_with_replacement, count
from math import isnan
from statistics import mean, stdev

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.pictures import tennis_rules
from cardwidgets.tennis import HouseQuestion, Rules
from cardwidgets.tennis.bots import bot as bots
from cardwidgets.tennis.experiments import flips, rule_changes
from tests.tennis import by_hand

ENDLESS = Rules(questions=[])


def compared(new, games=2, **keywords):
    return tennis.compare_rules(new, games=games, progress=False, **keywords)


@pytest.mark.parametrize(
    "new",
    [
        Rules(extra_cards=1),
        Rules(questions=["number", "faces"], allow_match=False),
        Rules(number="highest", ace_with_numbers=False),
        Rules(hand_limit=7),
    ],
)
def test_flips_are_counted_as_by_comparing_every_pair(new, monkeypatch):
    monkeypatch.setattr(flips, "_MOST_CARDS", 2)
    ranks = (r for size in (1, 2) for r in combinations_with_replacement(by_hand.RANKS, size))
    pairs = list(combinations([shot for shot in ranks if by_hand.is_shot(shot, new)], 2))

    def outcome(one, other, rules):
        return by_hand.is_legal(one, other, rules), by_hand.is_legal(other, one, rules)

    changed = [pair for pair in pairs if outcome(*pair, new) != outcome(*pair, Rules())]
    found = flips.flips_between(Rules(), new)
    assert (found.changed, found.pairs) == (len(changed), len(pairs))
    sizes = [len(flip.after.first) + len(flip.after.second) for flip in found.smallest]
    assert sizes[:1] == sorted(len(one) + len(other) for one, other in changed)[:1]


def test_it_names_the_broken_examples_and_measures_the_games():
    new = Rules(extra_cards=4)
    change = compared(new, games=12)
    assert list(change.broken_examples) == [8]
    assert change.flips.pairs == 2105 * 2104 // 2
    rows = tennis.simulate("steady", "steady", 12, 1, new, progress=False).rows()
    shots, rounds, served, moves = (
        [row[name] for row in rows] for name in ("shots", "rounds", "server_points", "moves")
    )
    assert change.after.rally_length.value == pytest.approx(sum(shots) / sum(rounds))
    assert change.after.server_share.value == pytest.approx(sum(served) / sum(rounds))
    reach = 2.201 * stdev(moves) / 12**0.5  # Student's t, with 11 degrees of freedom.
    interval = mean(moves) - reach, mean(moves) + reach
    assert change.after.game_length.interval == pytest.approx(interval, rel=0.002)
    assert len(change.after.games.game(3).moves) == moves[3]
    picture = change._repr_html_()
    assert "One of the eight printed examples breaks." in picture
    assert "it takes four extra cards to win on size" in picture


def test_suits_are_dealt_for_a_house_question_and_its_words_stay_text():
    red = HouseQuestion("<b>Red?", lambda shot: sum(c.suit in ("hearts", "diamonds") for c in shot))
    change = compared(Rules(questions=["extra-cards", "ace", "faces", "number", red]))
    before, after = change.flips.smallest[0]
    assert (before.result, len(after.first), len(after.second)) == ("match", 1, 1)
    assert "they were dealt at random" in change._repr_html_()
    assert "<b>Red" not in change._repr_html_()


def test_an_example_whose_cards_are_forbidden_is_broken(monkeypatch):
    for module in (rule_changes, tennis_rules):
        monkeypatch.setattr(module, "EXAMPLES", [("K♣", "A♣"), ("K♣", "A♣ 2♣")])
    new = Rules(ace_with_numbers=False)
    change = compared(new)
    assert change.broken_examples == {2: None}
    assert "Example 2 holds cards that are no longer a shot." in change._repr_html_()
    assert tennis_rules.tennis_sheet.__wrapped__(new).count('class="pair"') == 1


def test_endless_games_are_stopped_and_it_says_so(monkeypatch):
    monkeypatch.setattr(rule_changes, "_MOVES_A_GAME", 50)
    change = compared(ENDLESS, games=3)
    assert (change.after.games.games, change.after.unfinished.value) == (2, 1)
    assert isnan(change.after.server_share.value)
    assert "only 2 of 3 were played" in change._repr_html_()
    assert "nan" not in change._repr_html_()


def test_the_clock_stops_even_the_first_game(monkeypatch):
    ticks = count()
    monkeypatch.setattr(rule_changes, "clock", lambda: next(ticks))
    picture = compared(ENDLESS)._repr_html_()
    assert "not tested" in picture
    assert "Even the first game took too long" in picture


def test_a_rally_that_never_ends_has_no_length():
    change = compared(Rules(shot_draws=2))
    assert isnan(change.after.rally_length.value)
    assert isnan(change.after.game_length.value)
    for shown in (repr(change), change._repr_html_()):
        assert "the rally never ended" in shown
        assert not re.search(r"4,?99\d|nan|clearly fewer", re.sub("<[^>]*=[^>]*>", "", shown))


def test_games_that_are_stopped_do_not_count_as_lengths(monkeypatch):
    lengths = [game.moves for game in compared(Rules(extra_cards=2), 12).after.games.summaries]
    monkeypatch.setattr(bots, "MOST_MOVES", cap := sorted(lengths)[8])
    change = compared(Rules(extra_cards=2), 12)
    assert change.after.game_length.value == pytest.approx(mean(n for n in lengths if n <= cap))
    assert "After, play never ended in 3 of 12 games." in change._repr_html_()


def test_a_rule_about_lets_is_tried_by_players_who_let():
    change = compared(Rules(let_draws=9), games=4)
    assert all(sum(g.lets for g in t.games.summaries) for t in (change.before, change.after))
    assert (change.untested, change.tested) == ((), True)
    assert "called a let whenever" in change._repr_html_()
    assert len(change.before.games.game(1).moves) == change.before.games.summaries[1].moves


@pytest.mark.parametrize(
    ("new", "untested"),
    [
        (Rules(hand_limit=40), ("hand_limit",)),
        (Rules(questions=[*Rules().questions, HouseQuestion("No?", lambda s: 0)]), ("questions",)),
        (Rules(hand_limit=40, extra_cards=2), ("hand_limit",)),
        (Rules(opening_cards=2, opening_discards=1), ()),
    ],
)
def test_a_rule_that_never_changed_a_move_is_not_tested(new, untested):
    change = compared(new, games=4)
    assert change.untested == untested
    for shown in (repr(change), change._repr_html_()):
        assert ("not tested" in shown) == bool(untested)
    assert ("Shots in a rally" in change._repr_html_()) == change.tested


@pytest.mark.parametrize("new", [None, "extra_cards=2", cw.fourcard.Rules()])
def test_it_takes_tennis_rules(new):
    with pytest.raises(cw.CardError, match=r"Rules\("):
        compared(new)
