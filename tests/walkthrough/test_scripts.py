import re

import pytest

from cardwidgets import CardError, loads, tennis
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.rallies import played_to
from cardwidgets.tennis.rules.cards import spell, spell_plainly
from cardwidgets.walkthrough.reading import check_walkthrough, parse_walkthrough
from cardwidgets.walkthrough.tries import judge
from tests.walkthrough.test_reading import SAMPLE, page

HANDS = "Players: You, Ben\nHands: Q 8 4 2 / 7 K 10 3\n"  # The next line is line 6.


def script(body):
    return parse_walkthrough(page("tennis", body)).pages[0].block


def ranks(cards):
    return " ".join(card.rank for card in cards)


def start_of(block):
    return played_to(block.tree.start)


def end_of(block):
    return played_to(block.tree.ends[0])


def test_a_script_is_a_tree_with_the_game_at_each_move():
    first, second = (p.block for p in parse_walkthrough(SAMPLE).pages[1:3])
    serve, asked, _, last = map(first.written.get, first.steps)
    node = first.steps[1]
    assert (node.parent.move.seat, node.parent.move.caption) == (1, "Ben serves a 7.")
    assert (serve.asked, asked.only, asked.caption) == (False, True, "Find a cheap return.")
    assert (asked.hint, last.asked, last.only) == ("A number will do.", True, False)
    assert list(map(ranks, played_to(node).hands)) == ["Q 4 2 6", "K 10 3 5"]
    (poor,) = first.tree.side_lines(node)
    assert first.written[poor].other == "not"
    line = first.tree.line_from(poor)
    assert [ranks(step.move.cards) for step in line] == ["Q", "K", "8 6 4 2"]
    assert [ranks(m.cards) for m in played_to(line[-1]).moves] == ["7", "Q", "K", "8 6 4 2"]
    assert (second.tree.start.step, end_of(second).score) == (4, (1, 0))


def test_playing_on_from_a_node_leaves_the_script_alone():
    block = script(HANDS + "Ben: 7")
    end_of(block).play("8")
    assert len(end_of(block).moves) == 1


def test_a_card_that_is_still_on_the_table_is_a_slip_that_a_released_text_plays_through():
    document, (slip,) = check_walkthrough(page("tennis", "Ana: Kc\nBen: ? Kc"))
    assert str(slip) == "Line 5: K♣ was still on the table. The deck holds only one K♣."
    block = document.pages[0].block
    assert judge(block, block.steps[1], Action.PLAY, "Kc").outcome == "right"
    block = script("Ana: Kc\nBen: ? Kd")
    assert judge(block, block.steps[1], Action.PLAY, "Kc").outcome == "illegal"


def test_the_headers_set_up_the_position():
    block = script(HANDS + "Table: 5 5\nScore: 2–1\nShow: both\nRules: allow_match=false\nYou: ? Q")
    game = start_of(block)
    assert (ranks(game.table), game.score, game.turn, game.server) == ("5 5", (2, 1), 0, 1)
    assert (block.show_both, game.rules.allow_match) == (True, False)


@pytest.mark.parametrize("hands", ["Q 8 / 7 K", "7 K / Q 8"])
def test_with_no_players_line_the_learner_is_whoever_is_asked(hands):
    game = start_of(script(f"Hands: {hands}\nBen: 7\nKim: ? 8"))
    assert (game.players, ranks(game.hands[0])) == (("Kim", "Ben"), "Q 8")


def test_a_whole_game_replays_from_the_deal_through_its_shuffles():
    game = tennis.play_out(tennis.Game(7, ("You", "Ben"), first_server=1))
    deal = game.at(0)
    assert "* shuffle" in game.to_text()
    lines = [
        "Server: Ben\nSeed: 7",
        f"Hands: {' / '.join(map(spell, deal.hands))}\nDraws: {spell_plainly(deal.deck)}",
        *(f"{game.players[move.seat]}: {move}" for move in game.moves),
    ]
    replayed = end_of(script("\n".join(lines)))
    assert replayed.to_text() == game.to_text()
    assert loads(replayed.to_text()).score == game.score


def test_draws_come_after_a_deal_that_is_not_written_down():
    game = start_of(script("Server: You\nDraws: Kc 2d"))
    assert (game.phase, spell(game.deck[:2])) == ("opening", "K♣ 2♦")


def test_with_no_hands_it_is_a_rally_in_which_seat_0_serves():
    block = script("Players: You, Ben\nBen: 7  # Hm.\nYou: ? K\nBen: fault 2\nYou: pass")
    rally = end_of(block)
    assert (block.learner, start_of(block).shots, rally.captions[0]) == (1, (), "Hm.")
    assert rally == tennis.rally("7, K, 2, pass", ("Ben", "You"))
    assert end_of(script("Table: 5\nYou: ? 6")) == tennis.rally("5, 6", ("Ben", "You"))


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (HANDS + "Ben: 7\nYou: 4", 7, "is not good enough"),
        (HANDS + "Ben: 7\nYou: 8\n  or Q\n    Ben: 10", 9, "is not good enough"),
        (HANDS + "Ben: 7\nYou: ? 8\n  not 9", 8, "You do not hold 9"),
        (HANDS + "Ben: 7\nBen: K", 7, "It is your turn"),
        (HANDS + "Ben: 7\nYou: pass\nBen: K", 8, "your turn, to discard"),
        (HANDS + "Bem: 7", 6, "not a player"),
        (HANDS + "Ben 7", 6, "not a move"),
        (HANDS + "You: ?", 6, "right move after"),
        (HANDS + "You: only 8", 6, 'after a "?"'),
        (HANDS + "Ben: ? 7", 6, "hand is hidden"),
        (HANDS + "You: 8\n  hint: Low.", 7, "hint under"),
        (HANDS + "You: 8\n  then: Low.", 7, 'one "then:" under'),
        (HANDS + "You: ? 8\n  then:", 7, 'caption after "then:"'),
        (HANDS + "You: ? 8\nor 4", 7, "Indent"),
        (HANDS + "You: ? 8\n  or 4\n  Ben: 7", 8, "Indent this move further"),
        (HANDS + "You: ? 8\n  not 8", 7, "Line 6 has this move already"),
        (HANDS + "Draws: K K K K", 6, "only four Kings"),
        (HANDS + "Score: 5-0", 6, "game is over"),
        (HANDS + "Server: Ben", 5, "7 cards"),
        (HANDS + "Hands: 2 / 3", 6, "already"),
        (HANDS + "Ben: 7\nDraws: 5", 7, "above the first move"),
        ("Hand: 2 / 3\nBen: 3", 4, 'Did you mean "hands"'),
        ("Hands: 2 3\nBen: 3", 4, 'one "/"'),
        ("Draws: 2\nBen: 3", 4, 'needs a "Hands:"'),
        ("continue\nBen: 3", 4, "no tennis block"),
        ("Ben: 7\nYou: 6", 5, "is not good enough"),
        ("Ben: 7\nYou: fault 8", 5, "no fault"),
        ("Ben: let", 4, "no hands"),
        ("Ben: 7\nYou: pass\nBen: 2", 6, "ended the rally"),
    ],
)
def test_a_slip_in_a_script_is_told_once_at_its_line(body, line, cause):
    (slip,) = check_walkthrough(page("tennis", body))[1]
    assert re.match(f"Line {line}: .*{re.escape(cause)}", str(slip))


def test_side_lines_go_five_deep():
    def deep(levels):
        lines = ["Ben: 2"]
        for level in range(levels):
            name = ("You", "Ben")[level % 2]
            lines += ["  " * level + f" or {level + 3}", "  " * level + f"  {name}: 10"]
        return "\n".join(lines)

    block = script(deep(5))
    step = block.steps[0]
    for _ in range(5):
        step = block.tree.line_from(block.tree.side_lines(step)[0])[1]
    assert str(played_to(step).shots[-2]) == "7"
    with pytest.raises(CardError, match=r"Line 15: .*5 deep"):
        script(deep(6))


TRIES = "Hands: Q 8c 8d 9 10 4 / 7\nBen: 7\nYou: ? {} 8\n  or 9\n  not Q\n  not pass"


@pytest.mark.parametrize(
    ("only", "cards", "outcome", "side_line"),
    [
        ("", "8c", "right", None),
        ("only", "8d", "right", None),
        ("only", "9", "right", 0),
        ("", "Q", "poor", 1),
        ("", "", "poor", 2),
        ("", "10", "works", None),
        ("", "8 8", "works", None),
        ("only", "10", "again", None),
    ],
)
def test_a_legal_try_is_judged(only, cards, outcome, side_line):
    step = (block := script(TRIES.format(only))).steps[1]
    judged = judge(block, step, Action.PLAY if cards else Action.CONCEDE, cards)
    assert judged.outcome == outcome
    assert judged.side_line is (
        None if side_line is None else block.tree.side_lines(step)[side_line]
    )
    assert judged.after.step == 2


@pytest.mark.parametrize("cards", ["4", "K", "what"])
def test_an_illegal_try_gets_the_engines_own_words(cards):
    step = (block := script(TRIES.format(""))).steps[1]
    with pytest.raises(CardError) as refusal:
        played_to(step.parent).play(cards)
    judged = judge(block, step, Action.PLAY, cards)
    assert (judged.outcome, judged.explanation) == ("illegal", str(refusal.value))


def test_suits_count_where_the_author_named_them():
    step = (block := script("Ben: 7\nYou: ? only 8\n  not 8d\n  or 9s")).steps[1]
    tries = ("8c", "8d", "9", "9c", "6")
    outcomes = [judge(block, step, Action.PLAY, cards).outcome for cards in tries]
    assert outcomes == ["right", "poor", "right", "again", "illegal"]
    assert judge(block, step, Action.PLAY, "8").outcome == "right"
