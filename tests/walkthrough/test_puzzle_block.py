"""The `puzzle` block, and the texts that used its label before it existed."""

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.scenes.shared.packing import unpack
from cardwidgets.walkthrough.blocks import puzzle as puzzle_block
from cardwidgets.walkthrough.reading import check_walkthrough, parse_walkthrough
from tests.room.rooms import Desk
from tests.widgets.views import ask

NONE = "Rules: shot_draws=9\n3 shots"


def text(*bodies, label="puzzle"):
    """The first body starts on line 4."""
    return "# Title\n" + "".join(f"## Page\n```{label}\n{body}\n```\n" for body in bodies)


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("2 shots, seed 7", (2, 7)),
        ("Win in three shots. Seed: Week-1  # My note", (3, "Week-1")),
        ('1 shot seed "2026-12-31"', (1, "2026-12-31")),
        ("# My note\n2 shots", (2, 1)),
        ("Rules: one_suit=true\n1-shot, seed 7.", (1, 7, tennis.Rules(one_suit=True))),
    ],
)
def test_it_names_the_puzzle_that_python_would(body, named):
    document, puzzle = parse_walkthrough(text(body)), tennis.puzzle(*named)
    assert (document.slips, document.pages[0].block.puzzle) == ((), puzzle)
    assert puzzle.idea.sentence in document.transcript()
    assert "My note" not in document.without_notes


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("4 shots", 4, 'takes 1, 2 or 3 shots, not "4"'),
        ("seed 7", 4, "Say how many shots"),
        ("2 shots, seed", 4, "Put a number or a word"),
        ("2 shots\n3 shots", 5, "takes one line"),
        ("Rules: one_siut=true\n2 shots", 4, "one_suit"),
        (NONE, 5, "No puzzle of three shots"),
        ("a hard one", 3, 'write only "2 shots, seed 7"'),
    ],
)
def test_a_slip_is_marked_at_its_line(body, line, cause):
    document, [slip] = check_walkthrough(text(body))
    assert (slip.line, cause in slip.cause, document.pages[0].block) == (line, True, None)


@pytest.mark.parametrize("label", ["puzzle", "Puzzle", "puzzles", "puzzle 1"])
@pytest.mark.parametrize(
    "body",
    [
        "What beats a King in 2 shots?",
        "Hands: Q 8 4 / 7 K 3\nBen: 7\nYou: ? only 8",
        "Who serves?\n- [x] Ana\n- [ ] Ben",
    ],
)
def test_a_released_text_with_that_label_plays_as_any_other_label_does(label, body):
    ours, other = (parse_walkthrough(text(body, label=each)).pages[0] for each in (label, "text"))
    assert ours.block == other.block
    assert ours.block or body in ours.before.html


def test_only_the_page_on_show_is_searched_for(monkeypatch):
    searched, make = [], tennis.puzzle
    monkeypatch.setattr(tennis, "puzzle", lambda *given: searched.append(given[1]) or make(*given))
    puzzle_block._searched.cache_clear()
    bodies = [f"1 shot, seed {seed}" for seed in range(31)]
    walk = cw.Walkthrough(text(*bodies[:30]))
    walk.page = 20
    assert ask(walk, "guest", page="20", message={"request": "hint", "at": 0}) == ""
    assert (searched, walk._widgets.widgets["20"].is_begun) == ([0, 20], True)
    assert "at most 30 puzzles" in check_walkthrough(text(*bodies))[1][0].cause


def test_a_late_page_whose_rules_allow_none_says_so():
    fine = "Rules: one_suit=true\n1 shot"
    walk = cw.Walkthrough(text(fine, fine, NONE))
    walk.page = 2
    assert "No puzzle of three shots" in walk._scene["pages"][2]["block"]["problem"]
    assert "No puzzle of three shots" in walk._still()


def test_a_rooms_learner_gets_the_position_and_its_solution():
    desk = Desk("Kim")
    desk.start("own", text("2 shots, seed 7"), "walkthrough")
    desk.devices[0].refresh()
    traits = unpack(desk.devices[0].scene["walk"]["_guests"]["deflated"])["0"]["traits"]
    scenes = unpack(traits["_solution"]["deflated"])
    assert [scene["stage"] for scene in scenes] == ["turn", "reply", "turn", "solved"]
    assert traits["_scene"] == scenes[0]
