"""Practice, day after day. The browser's part is played by `arrive`."""

import base64
from datetime import date, timedelta
from pathlib import Path

import pytest

import cardwidgets as cw
from cardwidgets import quiz, tennis
from tests.widgets.views import ask, receive

SAMPLE = (Path(__file__).parents[1] / "samples" / "practice-1.txt").read_text("utf-8")


def day(number):
    return str(date(2026, 3, 1) + timedelta(number))


def visit(number, *before, notes=()):
    """A new widget, which finds what earlier ones left in the browser."""
    practice = cw.Practice()
    kept = [each if isinstance(each, str) else text(each) for each in before]
    assert ask(practice, "arrive", today=day(number), kept=kept, notes=list(notes)) == ""
    return practice


def text(practice):
    return practice._work["files"]["main"]


def suggestion(practice):
    return practice._home["suggestion"]["headline"]


def take_suggestion(practice):
    start = practice._home["start"]
    assert ask(practice, start["request"], **start.get("arguments", {})) == ""
    return guest(practice)


def guest(practice):
    return practice._widgets.widgets[practice._shown]


def answer(practice, *, right):
    """Answer all that is asked, and give the rules that it was about."""
    assert ask(practice, "rules") == ""
    asked = guest(practice)
    for step, question in enumerate(asked.questions):
        code = next(c for c in question.answers() if question.mark(c).is_right == right)
        assert ask(asked, "answer", step=step, answer=code) == ""
    ask(practice, "home")
    return [question.rule for question in asked.questions]


def solve(table, *, hinted=False):
    if hinted:
        ask(table, "hint")
    while table.outcome == "open":
        if table._node.turn:
            assert ask(table, "reply") == ""
        else:
            assert ask(table, "play", cards=str(table._umpire.winning_shot(table._node))) == ""


def upload(content):
    return base64.b64encode(content).decode()


def test_a_missed_rule_comes_back_after_one_three_and_seven_days_and_then_sticks():
    practice = visit(0, notes=[f"{day(0)} missed more-faces", f"{day(0)} missed same-shape"])
    asked_on = []
    for number in range(30):
        practice = visit(number, practice)
        if "missed" in suggestion(practice):
            assert sorted(answer(practice, right=True)) == ["more-faces", "same-shape"]
            asked_on.append(number)
    assert asked_on == [1, 4, 11]
    assert "two rules that you once missed." in str(practice._home["notes"])


def test_missing_it_again_starts_over_and_an_early_answer_does_not_count():
    practice = visit(1, notes=[f"{day(0)} missed let"])
    answer(practice, right=True)
    practice = visit(2, practice)
    answer(practice, right=True)
    assert practice._home["notes"][0]["headline"] == "In two days:"
    assert "Two right answers to go." in practice._home["notes"][0]["details"]
    practice = visit(400, practice)  # A long break costs nothing.
    assert practice._home["notes"][0]["details"] == "one rule of Catgirl Tennis"
    answer(practice, right=False)
    assert "missed" not in suggestion(practice)
    assert practice._home["notes"][0] == {
        "headline": "Tomorrow:",
        "details": "A let gives both players two cards (Catgirl Tennis).",
    }


def test_an_answer_that_was_only_shown_is_a_miss():
    practice = visit(1, notes=[f"{day(0)} missed coin"])
    receive(take_suggestion(practice), "update", state={"_answers": {"0": "shown"}})
    assert f"{day(1)} missed coin" in text(practice)


def test_every_rule_of_both_games_can_come_back():
    practice, asked = visit(1, notes=[f"{day(0)} missed {rule}" for rule in quiz.RULES]), []
    while "missed" in suggestion(practice):
        asked += answer(practice, right=True)
    assert sorted(asked) == sorted(quiz.RULES)


def test_a_note_that_names_no_rule_is_passed_over():
    notes = [f"{day(0)} missed “Who serves?”", f"{day(0)} missed poor-move", " missed let", 7]
    assert visit(1, notes=notes)._work["summary"] == ""


def test_puzzles_get_longer_with_success_and_shorter_with_help():
    practice, lengths, seen = visit(0), [], []
    for hinted in [False] * 7 + [True] * 3:
        practice = visit(0, practice)
        assert ask(practice, "puzzle") == ""
        lengths.append(guest(practice).puzzle.shots)
        seen.append(guest(practice).puzzle)
        solve(guest(practice), hinted=hinted)
    assert lengths == [1, 1, 1, 2, 2, 2, 3, 3, 3, 2]
    assert len({str(puzzle) for puzzle in seen}) == 10
    assert len({puzzle.idea.name for puzzle in seen[:3]}) == 3


def test_next_waits_until_the_puzzle_is_solved_and_back_loses_nothing():
    practice = visit(0)
    table = take_suggestion(practice)
    assert practice._actions[1]["off"]
    ask(practice, "home")
    assert take_suggestion(practice) is table
    solve(table)
    assert not practice._actions[1]["off"]
    assert ask(practice, practice._actions[1]["request"]) == ""
    assert guest(practice).outcome == "open"
    assert len(practice._widgets.widgets) == 1


def test_todays_puzzle_is_the_same_for_everybody():
    learners = [visit(5), visit(5, SAMPLE), visit(6)]
    for practice in learners:
        ask(practice, "todays")
    newcomer, regular, tomorrow = (str(guest(practice).puzzle) for practice in learners)
    assert newcomer == regular == str(tennis.puzzle(2, day(5))) != tomorrow


def a_win(rules=None):
    rules = rules or tennis.Rules(points_to_win=3)
    for seed in range(50):
        game = tennis.play_out(tennis.Game(seed, rules=rules), "strong", "random")
        if game.winner == 0:
            return game
    raise AssertionError


def test_one_suggestion_follows_another_up_the_ladder():
    practice = visit(0)
    assert "first tennis puzzle" in suggestion(practice)
    solve(take_suggestion(practice))
    assert "today's puzzle" in suggestion(practice)
    solve(take_suggestion(practice), hinted=True)
    for number, cat in enumerate(["Mochi", "Biscuit", "Shadow"]):
        practice = visit(number, practice, notes=[f"{day(number)} solved today"])
        assert suggestion(practice) == f"{cat} is next on the ladder."
        standings = [rung["standing"] for rung in practice._home["ladder"]]
        assert standings == [*["Beaten ✓"] * number, "Next", "", ""][:3]
        table = take_suggestion(practice)
        assert (table.game.players[1], table.game.rules.points_to_win) == (cat, 3)
        table.game = a_win()
        assert "One more puzzle?" in suggestion(practice)


def test_only_a_whole_game_by_the_usual_rules_beats_a_cat():
    table = cw.TennisTable("steady")

    def beaten(game):
        table.game = game
        return table._tables["game"]["task"]["beaten"]

    assert beaten(a_win()) == "steady"
    assert beaten(a_win(tennis.Rules(points_to_win=1))) == ""
    assert beaten(a_win(tennis.Rules(number="highest"))) == ""
    assert beaten(tennis.play_out(tennis.Game(1), "random", "strong")) == ""
    last_point = tennis.Game.from_position(("2", "3"), "K", turn=1, score=(4, 0))
    last_point.concede()
    assert beaten(last_point) == ""


def test_two_tabs_add_up():
    one, other = visit(0), visit(0, notes=[f"{day(0)} beat gentle"])
    solve(take_suggestion(one))
    assert visit(0, one, other)._work["summary"] == (
        "Practice since 1 March: one puzzle solved, Mochi beaten, no rules to learn."
    )


def test_a_puzzle_that_two_views_finished_counts_once():
    notes = [f"{day(0)} finished 1", f"{day(1)} solved 1", f"{day(1)} solved 2"]
    assert "two puzzles solved" in visit(1, notes=notes)._work["summary"]


def test_a_clock_that_was_wrong_puts_nothing_off():
    practice = visit(1, notes=[f"{day(0)} missed let", f"{day(9000)} missed let"])
    assert "missed" in suggestion(practice)


def test_the_end_of_the_calendar_is_refused():
    practice, last = cw.Practice(), "9999-12-31"
    assert "is not a day" in ask(
        practice, "arrive", today=last, kept=[], notes=[f"{last} missed let"]
    )
    assert ask(practice, "puzzle") == ""


def test_format_1_opens_whole():
    practice = visit(5, SAMPLE)
    assert text(practice) == SAMPLE
    assert (
        practice._work["summary"]
        == "Practice since 1 March: two puzzles solved, Mochi beaten, two rules to learn."
    )
    assert [note["headline"] for note in practice._home["notes"][:2]] == ["Today:", "In two days:"]


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.upper().encode("utf-16"),
        f"\n{SAMPLE}\n\n".replace(" ", "  ").encode(),
    ],
)
def test_a_file_that_an_editor_saved_adds_the_same(saved):
    practice = visit(5, notes=[f"{day(5)} missed coin"])
    assert ask(practice, "open", data=upload(saved)) == ""
    assert text(practice) == SAMPLE.replace("End", f"{day(5)} missed coin\nEnd")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE[:-20], "cut short"),
        (SAMPLE.replace("practice 1", "practice 2"), "newer"),
        (SAMPLE.replace("beat gentle", "beat rex"), "names no rule, puzzle or cat"),
        (SAMPLE.replace("2026-03-01", "1 March", 1), "Line 2"),
        (tennis.Game(1).to_text(), "This is a saved game"),
        ("", "does not begin"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(content, cause):
    practice = visit(5, notes=[f"{day(5)} missed coin"])
    before = text(practice)
    assert cause in ask(practice, "open", data=upload(content.encode()))
    assert text(practice) == before


def test_its_file_is_named_elsewhere():
    with pytest.raises(cw.RecordError, match="Open it in Practice"):
        cw.loads(SAMPLE)


def test_one_damaged_piece_does_not_hide_the_others():
    practice = cw.Practice()
    assert "cannot be read" in ask(practice, "arrive", today=day(5), kept=["?", SAMPLE], notes=[])
    assert text(practice) == SAMPLE


def test_start_again_can_be_taken_back():
    practice = visit(5, SAMPLE)
    kept, work = practice._work["files"], practice._work_id
    ask(practice, "restart")
    assert (text(practice), practice._work_id != work) == (text(cw.Practice()), True)
    assert practice._home["notes"][0]["headline"] == "A fresh start."
    assert ask(practice, "resume", files=kept) == ""
    assert text(practice) == SAMPLE


@pytest.mark.parametrize(
    ("playing", "headline", "shown"),
    [
        (["puzzle 1 of 1", "steady"], "Go on with your puzzle.", "puzzle 1 of 1"),
        (["steady", "puzzle 1 of 1"], "Go on with your game against Biscuit.", "steady"),
        (["today 2026-03-02"], "Go on with today's puzzle.", "today 2026-03-02"),
        (["today 2026-03-01", "puzzle 2 of 1"], "Try your first tennis puzzle.", "puzzle 1 of 1"),
    ],
)
def test_the_latest_thing_under_way_is_suggested_unless_it_has_passed(playing, headline, shown):
    practice, playing = cw.Practice(), ["strong another", *(f"{name} first" for name in playing)]
    assert ask(practice, "arrive", today=day(1), kept=[], notes=[], playing=playing) == ""
    assert suggestion(practice) == headline
    take_suggestion(practice)
    assert practice._shown == f"{shown} first"
