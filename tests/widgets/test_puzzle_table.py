"""Playing a puzzle out, with a plain search to say which shots should be accepted."""

import json

import pytest

from cardwidgets import tennis
from cardwidgets.core.errors import CardError
from cardwidgets.widgets.puzzle_table import PuzzleTable
from tests.tennis import plain_search as plain
from tests.widgets.views import ask, state_text, still

PUZZLE = tennis.puzzle(2, 7)


def play(table, shot):
    """A shot, and Shadow's answer if there is one. It gives that answer."""
    assert ask(table, "play", cards=[str(card) for card in shot]) == ""
    if table._scene["stage"] != "reply":
        return None
    assert ask(table, "reply") == ""
    return tennis.Shot(table._scene["court"]["shots"][1]["cards"]).cards


def solve(table):
    for node in table._umpire.solution().line(1)[::2]:
        play(table, node.move.cards)


def wrong_shot(puzzle):
    now = plain.seen(puzzle)
    return next(shot for shot in plain.returns(now) if not plain.wins(now, shot, puzzle.shots))


def shots_needed(now, most):
    return next((count for count in range(1, most + 1) if plain.can_win(now, count)), most + 1)


def play_every_line(table, now, left):
    for shot in plain.returns(now):
        wins, reply = plain.wins(now, shot, left), play(table, shot)
        if reply is None:
            assert (table._scene["stage"], wins) == ("solved", True)
        elif left == 1:
            assert (table._scene["stage"], wins) == ("failed", False)
        else:
            played = plain.after(now, shot)
            needs = [shots_needed(plain.after(played, r), left - 1) for r in plain.returns(played)]
            answered = plain.after(played, reply)
            assert shots_needed(answered, left - 1) == max(needs)
            assert table._scene["stage"] == ("turn" if any(plain.returns(answered)) else "failed")
            play_every_line(table, answered, left - 1)
        assert ask(table, "undo") == ""


@pytest.mark.parametrize(
    ("shots", "rules"),
    [(1, {}), (2, {}), (3, {}), (2, {"one_suit": True}), (2, {"shot_draws": "as-played"})],
)
def test_every_winning_shot_is_accepted_and_every_other_meets_the_best_defence(shots, rules):
    puzzle = tennis.puzzle(shots, 3, tennis.Rules(**rules))
    play_every_line(PuzzleTable(puzzle), plain.seen(puzzle), shots)


def test_a_first_try_is_solved_for_good_and_names_the_idea():
    table, heard = PuzzleTable(PUZZLE), []
    table.observe(lambda change: heard.append(change["new"]), "outcome")
    assert (table.outcome, table.is_begun) == ("open", False)
    assert PUZZLE.idea.name not in state_text(table) + still(table)
    solve(table)
    assert table._scene["note"]["words"] == PUZZLE.idea.sentence
    assert table._scene["court"]["told"]["cheer"]
    ask(table, "again")
    ask(table, "hint")
    solve(table)
    assert (heard, table.is_begun) == (["solved"], True)


@pytest.mark.parametrize("help_taken", ["hint", "undo", "miss"])
def test_any_help_counts_and_outlasts_a_reload(help_taken):
    first = PuzzleTable(PUZZLE)
    if help_taken == "hint":
        ask(first, "hint")
    elif help_taken == "undo":
        play(first, PUZZLE.solutions[0])
        ask(first, "undo")
    else:
        ask(first, "play", cards=str(tennis.Shot(wrong_shot(PUZZLE))))
    second = PuzzleTable(PUZZLE)
    assert ask(second, "resume", files=first._work["files"]) == ""
    assert (second._scene, second.is_begun, second.outcome) == (first._scene, True, "open")
    ask(second, "again")
    solve(second)
    third = PuzzleTable(PUZZLE)
    ask(third, "resume", files=second._work["files"])
    assert (second.outcome, third.outcome, third._scene) == ("helped", "helped", second._scene)


def test_a_reload_goes_on_with_a_first_try_but_older_work_washes_no_miss_away():
    table, reloaded = PuzzleTable(PUZZLE), PuzzleTable(PUZZLE)
    play(table, PUZZLE.solutions[0])
    clean, last = table._work["files"], table._umpire.solution().move.cards
    ask(table, "hint")
    for each in (table, reloaded):
        ask(each, "resume", files=clean)
        play(each, last)
    assert (table.outcome, reloaded.outcome) == ("helped", "solved")


def test_a_failed_line_says_which_shot_lost_it():
    table, wrong = PuzzleTable(PUZZLE), wrong_shot(PUZZLE)
    play(table, wrong)
    if table._scene["stage"] == "turn":
        play(table, next(table._node.view(0).legal_shots()))
    scene = table._scene
    assert (scene["stage"], scene["main"], table.outcome) == ("failed", "Try again", "open")
    assert f"your first shot, {tennis.Shot(wrong)}" in scene["note"]["words"]
    assert ask(table, "hint") == "This try is over."


def test_hints_alone_lead_to_the_win():
    table = PuzzleTable(tennis.puzzle(3, 7))
    for _ in range(3):
        ask(table, "hint")
        assert table._scene["chosen"] == []
        ask(table, "hint")
        play(table, table._scene["chosen"])
    assert table.outcome == "helped"


def test_a_shot_that_is_no_return_is_acted_out_and_costs_nothing():
    puzzle = tennis.puzzle(3, 7)
    now, table = plain.seen(puzzle), PuzzleTable(puzzle)
    weak = next(card for card in now.mine if (card,) not in plain.returns(now))
    assert ask(table, "play", cards=str(weak)) == ""
    choice = table._scene["choice"]
    assert (choice["refused"], bool(choice["comparison"]["acting"])) == (True, True)
    assert "not hold" in ask(table, "play", cards=str(now.theirs[0]))
    assert ask(table, "play", cards=[])
    assert ask(table, "reply") == "Shadow has no shot to play now."
    assert not table.is_begun
    solve(table)
    assert table.outcome == "solved"


@pytest.mark.parametrize(
    "damage", [{"shots": 3}, {"shots": ["Z"]}, {"hints": 9}, {"outcome": "won"}, {"puzzle": "x"}]
)
def test_damaged_work_changes_nothing(damage):
    other, table = PuzzleTable(PUZZLE), PuzzleTable(PUZZLE)
    solve(other)
    kept, before = json.loads(other._work["files"]["puzzle"]), table._scene
    problem = ask(table, "resume", files={"puzzle": json.dumps(kept | damage)})
    assert problem
    assert "Python ran into" not in problem
    assert (table._scene, table.outcome, table.is_begun) == (before, "open", False)


def test_it_takes_only_a_puzzle():
    with pytest.raises(CardError, match=r"takes a tennis\.puzzle"):
        PuzzleTable(PUZZLE.game)
