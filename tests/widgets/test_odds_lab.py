import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

import cardwidgets as cw
from cardwidgets.fourcard import Deck, Rules, odds
from cardwidgets.scenes.fourcard.lab.grid import grid_scene
from tests.fourcard.house import SCORING_RULES
from tests.widgets.views import ask, state_bytes, still


def test_the_same_seed_gives_the_same_rounds_in_any_batches():
    lab, other = cw.OddsLab(seed=1), cw.OddsLab(seed=1)
    ask(lab, "play", rounds=11)
    ask(other, "play", rounds=1)
    ask(other, "play", rounds=10)
    assert (lab.tally, lab.tally.rounds) == (other.tally, 11)
    ask(lab, "restart")
    assert (lab.tally.rounds, lab._run["history"]) == (0, [])


@pytest.mark.parametrize("end", [lambda lab: ask(lab, "stop"), lambda lab: lab.close()])
def test_a_long_run_shows_progress_and_can_be_ended(end):
    async def run():
        lab = cw.OddsLab(seed=1)
        ask(lab, "play", rounds=100_000)
        assert [*lab._run["progress"].values()] == [lab.tally.rounds, 100_000]
        ask(lab, "play", rounds=100_000)
        begun = lab.tally.rounds
        while lab.tally.rounds == begun:
            await asyncio.sleep(0)
        end(lab)
        played = lab.tally.rounds
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        assert (lab.tally.rounds, lab._run["progress"]) == (played, None)
        assert played < 100_000

    # The browser tests leave an event loop running in this thread.
    with ThreadPoolExecutor(1) as elsewhere:
        elsewhere.submit(asyncio.run, run()).result()


def test_new_rules_start_again_and_set_the_class_counts_aside():
    lab = cw.OddsLab()
    ask(lab, "play", rounds=10)
    ask(lab, "add_pair", name="", counts={"s": "2", "t": "1", "f": "1,000"})
    lab._answers = {"exact": "shown", "guess": 25}
    form = lab._scene["form"] | {"copies": " 1", "wilds": "", "blanks": "0"}
    form["rules"] = form["rules"] | {"look": "true"}
    assert ask(lab, "rules", form=form) == ""
    assert lab.rules == Rules(Deck(copies=1, wilds=0, blanks=0), look=True)
    exact = [*lab._scene["exact"]["s"].values()]
    assert (lab.tally.rounds, lab._answers, exact) == (0, {}, ["1/5", 0.2])
    assert lab._class["pooled"]["rounds"] == 0
    lab.rules = Rules()
    assert (lab._class["pooled"]["rounds"], list(lab._class["names"])) == (1003, ["s", "t", "f"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"copies": "100"}, "at most 1,000 cards"),
        ({"copies": "two"}, 'not "two"'),
        ({"shapes": []}, "shapes cannot be empty"),
        ({"rows": [*map(str, range(1, 22))]}, "at most 20 numbers"),
        ({"rows": ["1", "2", "1"]}, "1 twice"),
        ({"rows": 4}, "takes a list"),
        ({"counts": {"circle 1": "-1"}}, 'count for "circle 2"'),
        ({"copies": "0"}, "needs a card with a shape"),
        ({"rules": {"tie": 3}}, "tie must be"),
    ],
)
def test_an_impossible_deck_changes_nothing(change, cause):
    lab = cw.OddsLab()
    ask(lab, "play", rounds=10)
    assert cause in ask(lab, "rules", form=lab._scene["form"] | change)
    assert (lab.rules, lab.tally.rounds) == (Rules(), 10)


def test_counts_are_pooled():
    lab = cw.OddsLab()
    ask(lab, "add_pair", name="=1+1", counts={"s": "20", "t": "5", "f": "25"})
    ask(lab, "add_pair", name="", counts={"s": "30", "f": "20"})
    # Wilson's interval for 50 of 100, from a table.
    count = lab._class["pooled"]["counts"]["s"]
    assert [*count.values()] == pytest.approx([50, 0.4038, 0.5962], abs=1e-4)
    assert "already in the list" in ask(lab, "add_pair", name="=1+1", counts={"s": "1"})
    assert "all 0" in ask(lab, "add_pair", name="", counts={})
    for typed in ("-1", "1.5", "1,5", "many"):
        assert f'not "{typed}"' in ask(lab, "add_pair", name="", counts={"t": typed})
    ask(lab, "remove_pair", name="=1+1")
    assert [pair["name"] for pair in lab._class["pairs"]] == ["Pair 1"]


def test_limits_are_refused_at_once():
    lab = cw.OddsLab()
    ask(lab, "play", rounds=1)
    assert "at most 1,000,000 rounds" in ask(lab, "play", rounds=1_000_000)
    with pytest.raises(cw.CardError, match="inside the rules"):
        lab.rules = Deck()


@pytest.mark.parametrize("house", SCORING_RULES[::2], ids=str)
def test_the_grid_adds_up_to_the_odds(house):
    rules = Rules(**house)
    grid = grid_scene(rules)
    fractions = [Fraction(s["sum"].split("= ")[1]) for s in grid["sums"] if "=" in s["sum"]]
    assert fractions == list(odds(rules).outcomes.values())
    copies, pairs = [card["copies"] for card in grid["cards"]], Counter()
    for row, marks in enumerate(grid["marks"]):
        for column, mark in enumerate(marks):
            pairs[mark] += copies[row] * (copies[column] - (row == column))
    assert (pairs["s"], pairs.total()) == (576, 40 * 39)


def test_the_largest_deck_is_a_small_scene():
    deck = Deck(list("abcdefgh"), range(1, 21), 6, wilds=20, blanks=20)
    assert state_bytes(cw.OddsLab(Rules(deck))) < 200_000


def test_the_still_picture_waits_to_be_asked():
    lab = cw.OddsLab()
    assert "24/65" not in still(lab)
    lab._answers = {"exact": "shown"}
    assert "24/65" in still(lab)


def test_only_a_deck_of_ones_own_or_played_rounds_are_set_aside_by_a_new_deck():
    lab = cw.OddsLab()
    ids = [lab._work_id]
    for wilds in ("1", "2"):
        assert ask(lab, "rules", form={**lab._scene["form"], "wilds": wilds}) == ""
        ids.append(lab._work_id)
    assert ids[0] == ids[1] != ids[2]
