"""A stepper's text reads back to the same lines."""

from random import Random

import pytest

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from cardwidgets.core.games import node_of
from cardwidgets.walkthrough.reading import parse_walkthrough
from tests.widgets.views import ask

ODD_NAMES = [
    ("Zoë, 李", "</script>"),
    ("Hands", "or not"),
    ("Sam", "sam"),
    ("#1: Kim", "1. Mo"),
    ("```", "hint"),
    ("Ben", "continue"),
    ("Table", "Ana"),
    ("Player", "Draw"),
    ("7", "K and Q"),
    ("\u200b", "? only"),
]


def block(stepper):
    (page,) = parse_walkthrough(stepper.to_walkthrough()).pages
    return page.block


def played(tree):
    return sorted(
        repr([(node.step and node.move[:3], node.position) for node in end.line()])
        for end in tree.ends
    )


def assert_reads_back(stepper):
    assert played(block(stepper).tree) == played(stepper._side_lines.tree)


def wander(stepper, seed):
    """Keep some side lines, with side lines of their own."""
    random = Random(seed)
    for _ in range(5):
        step = random.randint(max(1, stepper.last_step - 12), stepper.last_step)
        for _ in range(6):
            ask(stepper, "try", step=step, text="")
            cards = stepper._trial["turn"]["choosable"]
            text = " ".join(random.sample(cards, min(len(cards), random.randint(1, 2))))
            if ask(stepper, "keep", step=step, text=text):
                ask(stepper, "keep", step=step, text="pass")
            if not stepper._lines["open"]:
                break
            step = stepper.step + 1
    assert len(stepper._side_lines.tree.ends) > 2


def test_a_rally_is_written_as_a_teacher_would():
    stepper = cw.RallyStepper("2 3  # Gently.\n6 7\n4\nK")
    for step, text in [(2, "Q"), (None, "A"), (None, "pass"), (3, "K 2"), (2, "pass")]:
        assert ask(stepper, "keep", step=step, text=text) == ""
    assert stepper.to_walkthrough().splitlines()[4:] == [
        "```tennis",
        "Players: Ana, Ben",
        "Ana: 2 3  # Gently.",
        "Ben: 6 7",
        "  or Q",
        "    Ana: A",
        "      or K 2",
        "    Ben: pass",
        "  or pass",
        "Ana: fault 4",
        "Ben: K",
        "```",
    ]
    assert_reads_back(stepper)
    assert block(cw.RallyStepper()).steps == []


@pytest.mark.parametrize("players", ODD_NAMES)
def test_any_names_can_be_written(players):
    game = tennis.play_out(tennis.Game(1, players, tennis.Rules(1)))
    assert_reads_back(cw.RallyStepper(game))
    assert_reads_back(cw.RallyStepper("2, 3, pass", players=players))
    assert len(block(cw.RoundStepper("x 4 against x 2", players=players)).rounds) == 1


def test_a_name_keeps_all_that_a_script_can_hold():
    assert block(cw.RallyStepper("2", players=ODD_NAMES[0])).tree.start.setup.players == (
        "Zoë 李",
        "< script>",
    )


@pytest.mark.parametrize(
    ("seed", "rules"),
    [
        (1, tennis.Rules()),
        ("class 7b", tennis.Rules(4, number="highest", allow_match=False)),
        (" #１  ", tennis.Rules(one_suit=True)),
    ],
)
def test_a_game_with_reshuffles_and_side_lines_reads_back(seed, rules):
    game = tennis.play_out(tennis.Game(seed, rules=rules))
    game.caption(3, "Two\nlines # and a sign")
    first = next(node.step for node in node_of(game).line() if node.shuffled)
    for cut in (game.at(first + 4), game.at(first)):
        stepper = cw.RallyStepper(cut)
        wander(stepper, 1)
        assert_reads_back(stepper)
        assert block(stepper).tree.start.setup.rules == rules
        assert block(stepper).steps[2].move.caption == "Two lines # and a sign"


def test_a_record_whose_reshuffles_are_not_its_seeds_reads_back():
    game = tennis.play_out(tennis.Game(1))
    opened = cw.loads(game.to_text().replace("Seed: 1", "Seed: 2"))
    assert opened.seed == 2
    assert block(cw.RallyStepper(opened)).steps[-1].position.hands == game.hands
    assert "Shuffles" not in cw.RallyStepper(game).to_walkthrough()


@pytest.mark.parametrize(
    "position",
    [
        {"hands": ("K 2", "A 9"), "turn": 1},
        {"hands": ("K 2", ""), "table": "5 3", "score": (2, 1), "discards": "Q Q"},
        {"hands": ("K 2", "A"), "table": "J", "turn": 1, "first_server": 1, "stack": "9"},
    ],
)
def test_a_position_reads_back_with_or_without_moves(position):
    game = tennis.Game.from_position(**position, seed=5)
    assert_reads_back(cw.RallyStepper(game))
    assert_reads_back(cw.RallyStepper(tennis.play_out(game)))


@pytest.mark.parametrize(
    "rules",
    [
        fourcard.Rules(),
        fourcard.Rules(fourcard.Deck(shapes=("star", "moon"), wilds=9), tie="both", look=True),
    ],
)
def test_four_card_rounds_read_back(rules):
    game = fourcard.play_out(fourcard.Game(7, ("Kim", "Mo"), rules))
    game.caption(1, "Here goes.")
    read = block(cw.RoundStepper(game))
    assert [(r.scored.sides, r.scored.points) for r in read.rounds] == [
        (scored.sides, scored.points) for scored in game.rounds
    ]
    assert (read.rules, read.players, read.rounds[0].caption) == (rules, game.players, "Here goes.")
    assert block(cw.RoundStepper(game.at(0))).rules == rules


@pytest.mark.parametrize(
    "rules",
    [
        tennis.Rules(2, opening_cards=4, opening_discards=0, hand_limit=6, loser_discards=2),
        tennis.Rules(1, extra_cards=2, questions=["ace", "number", "faces"], let_draws=0),
    ],
)
def test_house_rules_of_the_deal_and_the_hierarchy_read_back(rules):
    stepper = cw.RallyStepper(tennis.play_out(tennis.Game(2, rules=rules)))
    wander(stepper, 2)
    assert_reads_back(stepper)
    assert block(stepper).tree.start.setup.rules == rules
