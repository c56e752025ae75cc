"""The first games and the demos. What they teach is worked out from their moves."""

import re
from pathlib import Path

import pytest

import cardwidgets as cw
from cardwidgets import quiz, tennis, walkthrough
from cardwidgets.scenes.walkthrough.effort import any_effort
from cardwidgets.scenes.walkthrough.scene import Layout
from cardwidgets.tennis.play.rallies import played_to
from cardwidgets.walkthrough import reading, tries
from cardwidgets.walkthrough.blocks.compare import Comparison
from cardwidgets.walkthrough.blocks.fourcard import Rounds
from cardwidgets.walkthrough.blocks.tennis import Script


def built_in(name):
    return reading.read_walkthrough(Path(walkthrough.__file__).with_name(f"{name}.md"))


def blocks(document, kind):
    return [page.block for page in document.pages if isinstance(page.block, kind)]


def steps_of(document):
    return [(script, step) for script in blocks(document, Script) for step in script.steps]


def asked_in(document):
    return [step for script, step in steps_of(document) if script.written[step].asked]


def printed_rules(game):
    return {rule.name for rule in quiz.RULES.values() if rule.game == game and rule.is_printed}


def tennis_rules_in(script, step):
    before, after, (seat, action, cards, _) = played_to(step.parent), played_to(step), step.move
    hand, played = before.hands[seat], action == "play"
    ace_and_face = [*[c for c in hand if c.is_ace][:1], *[c for c in hand if c.is_face][:1]]
    if played and before.table:
        yield str(tennis.compare(before.table, cards).rule)
    happens = {
        "opening": before.phase == "opening" and (len(hand), len(cards)) == (7, 2),
        "coin": before.phase == "opening" and after.phase == "serve",
        "let": action == "let",
        "serve": played and before.phase == "serve",
        "draw": played and len(after.hands[seat]) == len(hand) - len(cards) + 1,
        "empty-deck": len(after.deck) > len(before.deck),
        "conceding": action == "concede" and any(before.view(seat).minimal_shots()),
        "round-end": before.phase == "discard",
        "next-server": before.phase == "discard" and after.server != before.server,
        "game-end": after.is_over and max(after.score) == 5,
        "no-ace-with-face": script.written[step].asked
        and before.phase == "serve"
        and len(ace_and_face) == 2
        and tries.judge(script, step, action, ace_and_face).outcome == "illegal",
    }
    yield from (rule for rule, does in happens.items() if does)


def test_the_first_game_of_tennis_meets_every_printed_rule():
    game = built_in("first-tennis")
    met = {rule for step in steps_of(game) for rule in tennis_rules_in(*step)}
    real = game.pages[-1].block
    assert (game.pages[-1].heading, real.opponent) == ("Play a real game", "gentle")
    met |= {"quick-game"} if real.rules.points_to_win == 3 else set()
    assert met == printed_rules("Catgirl Tennis")


def test_the_first_game_of_four_card_meets_every_printed_rule():
    game = built_in("first-fourcard")
    rounds = [each for block in blocks(game, Rounds) for each in block.rounds]
    met = {str(each.scored.outcome) for each in rounds}
    met |= {"wild" for each in rounds if each.asked and each.scored.sides[0][0].is_wild}
    met |= {rule for each in rounds if each.asked for rule in ("deal", "pick")}
    met |= {"next-round" for _ in rounds[1:]}
    deck = game.pages[0].block.rules.deck
    met |= {"highest-total"} if 8 * len(rounds) == len(deck.cards) else set()
    assert met == printed_rules("4 Card!")
    assert not [each for each in rounds if each.scored.notes]  # Nothing rests on a ruling.
    assert game.pages[-1].block.game == "fourcard"


def test_tennis_opens_on_one_card_against_one_and_takes_at_most_15_moves():
    game = built_in("first-tennis")
    first = game.pages[0].block.steps[0]
    assert (
        first is asked_in(game)[0],
        len(first.parent.position.table),
        len(first.move.cards),
    ) == (True, 1, 1)
    moves = asked_in(game)
    assert len(moves) + len(blocks(game, Comparison)) <= 15


def words_at(step):
    """Ours and the engine's. A move's caption shares its screen with the next prompt."""
    frame = step["court"]["told"] if "court" in step else step.get("frame", {})
    said = [frame.get(key, "") for key in ("headline", "details", "reason", "caption")]
    asks = step.get("asked") or step.get("declare") or {"prompt": step.get("pick", "")}
    return " ".join([*said, asks["prompt"]])


@pytest.mark.parametrize("name", ["first-tennis", "first-fourcard"])
def test_a_step_has_at_most_25_words(name):
    document, too_long = built_in(name), []
    for page, shown in zip(document.pages, Layout(document).scene["pages"], strict=True):
        prose = re.sub(r"(?m)^\d\. ", "", f"{page.before.source} {page.after.source}")
        for step in (shown["block"] or {}).get("steps", [{}])[: shown["last"] + 1]:
            text = f"{prose} {words_at(step)}"
            too_long += [text] if len(re.findall(r"\S*\w\S*", text)) > 25 else []
    assert too_long == []


@pytest.mark.parametrize("name", ["first-tennis", "demo-tennis"])
def test_every_move_can_be_made_with_no_python(name):
    asked = asked_in(built_in(name))
    assert max(len(step.parent.position.hands[0]) for step in asked) <= 8


def test_each_demo_teaches_a_whole_round():
    met = {rule for step in steps_of(built_in("demo-tennis")) for rule in tennis_rules_in(*step)}
    assert met >= {"opening", "coin", "let", "serve", "draw", "round-end", "next-server"}
    demo = built_in("demo-fourcard")
    rounds = [each.scored for block in blocks(demo, Rounds) for each in block.rounds]
    assert {each.outcome for each in rounds} == {"same-shape", "follow-up"}
    assert any(each.sides[0][0].is_wild for each in rounds)


@pytest.mark.parametrize("make", [cw.first_game, cw.demo])
@pytest.mark.parametrize("game", ["tennis", "fourcard"])
def test_all_of_it_is_worked_out_beforehand(make, game):
    walk = make(game)
    whole = Layout(walk._layout.document, any_effort())
    assert (walk._scene, walk._quiz, walk._layout.waiting) == (
        whole.scene,
        whole.quiz_scene(),
        set(),
    )
