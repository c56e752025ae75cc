"""Printed puzzles, and the desk that offers them."""

import re
from html import unescape

import pytest

import cardwidgets as cw
from cardwidgets import publish, tennis
from tests.tennis import plain_search as plain
from tests.widgets.views import ask

CARDS = "(?:(?:10|[2-9AJQK])[♣♦♥♠] ?)+"


def pages(html):
    _, asked, answers = unescape(html).split("<section")
    return asked, answers


def test_it_shows_every_card_and_keeps_the_answers_for_their_own_page():
    asked, answers = pages(publish.puzzle_sheet(seed=7).html)
    named = re.findall(r"(\d) shots?, seed ([\w-]+)", answers)
    puzzles = [tennis.puzzle(int(shots), seed) for shots, seed in named]
    assert [puzzle.shots for puzzle in puzzles] == [1, 1, 2, 2, 3, 3]
    boxes = asked.split('class="together"')[1:]
    for puzzle, box in zip(puzzles, boxes, strict=True):
        now = plain.seen(puzzle)
        cards = [*now.mine, *now.theirs, *now.table, *now.draws]
        assert sorted(re.findall('aria-label="(.+?)"', box)) == sorted(c.name for c in cards)
        assert all(str(shot) in answers for shot in puzzle.solutions)
        assert puzzle.idea.sentence in answers
        assert puzzle.idea.name not in asked


def test_a_printed_line_can_be_played_and_wins():
    _, answers = pages(publish.puzzle_sheet(1, 3, "x").html)
    game = tennis.puzzle(3, "x-1").game
    for shot in re.findall(CARDS, re.search("After (.+?) Shadow cannot", answers)[1]):
        game.play(shot)
    assert (len(game.moves), [*game.view(1).legal_shots()]) == (5, [])


def test_a_mixed_sheet_makes_do_with_the_lengths_that_the_rules_allow():
    rules = tennis.Rules(shot_draws=6)
    asked, _ = pages(publish.puzzle_sheet(3, seed=1, rules=rules).html)
    assert (asked.count("Win the round"), "3 shots" in asked) == (3, False)
    assert "a shot earns six cards" in asked
    with pytest.raises(cw.CardError, match="No puzzle of three shots"):
        publish.puzzle_sheet(1, 3, rules=rules)


@pytest.mark.parametrize("given", [{"count": 0}, {"count": 31}, {"shots": 0}, {"rules": "x"}])
def test_bad_arguments_are_named(given):
    with pytest.raises(cw.CardError, match=f"{next(iter(given))} must be"):
        publish.puzzle_sheet(**given)


def test_the_desk_prints_new_puzzles_and_a_walkthroughs_own():
    desk = cw.Classroom(cw.Walkthrough("# Week 1\n```puzzle\n2 shots, seed 7\n```"))
    assert ask(desk, "paper", name="its-puzzles") == ""
    assert tennis.puzzle(2, 7).idea.sentence in pages(desk._paper["html"])[1]
    assert ask(desk, "paper", name="tennis-puzzles") == ""
    assert desk._paper["html"].count("Win the round") == 6
    assert ask(cw.Classroom(cw.Walkthrough("# Week 2\nWords.")), "paper", name="its-puzzles")
