"""The referee is told of real games, and all that it says is checked against the engine."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from cardwidgets.core.games import node_of
from cardwidgets.publish.links import widget_from
from cardwidgets.walkthrough.reading import check_walkthrough, parse_walkthrough
from tests.widgets.views import ask, receive, still

NAMES = ("Ana", "Ben")
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
KEPT = json.loads((Path(__file__).parents[1] / "samples" / "scorecards-1.json").read_text("utf-8"))


def number(word):
    return WORDS.index(word) if word in WORDS else int(word)


def said(referee):
    scene = referee._scene
    if scene["game"] == "fourcard":
        frame = scene["frame"]
        return f"{frame['headline']} {frame['reason']} {scene['prompt']}"
    told = scene["court"]["told"]
    return f"{told['headline']} {told['details']} {scene['draws']} {scene['prompt']}"


def buttons(referee):
    return {each["label"]: each for each in referee._scene["buttons"] if not each.get("off")}


def press(referee, *labels):
    for label in labels:
        button = buttons(referee)[label]
        assert ask(referee, button["request"], **button.get("arguments", {})) == ""


def play(referee, *shots):
    for shot in shots:
        assert ask(referee, "call", cards=shot) == ""


def at_the_serve(**arguments):
    referee = cw.Referee(**arguments)
    press(referee, "Done")
    assert ask(referee, "call", action="coin", seat=0) == ""
    return referee


def random_tennis_rules(rng):
    dealt, loser_draws = rng.choice([3, 7, 7, 20]), rng.choice([0, 1, 3, 3, 9])
    return tennis.Rules(
        points_to_win=rng.randint(1, 5),
        number=rng.choice(["sum", "highest"]),
        allow_match=rng.random() < 0.7,
        one_suit=rng.random() < 0.2,
        opening_cards=dealt,
        opening_discards=rng.randint(0, 2),
        let_draws=rng.choice([0, 2, 2, 9]),
        winner_draws=rng.choice([0, 1, 1, 5]),
        loser_draws=loser_draws,
        loser_discards=rng.randint(0, min(2, loser_draws)),
        shot_draws=rng.choice([0, 1, 1, 3, "as-played"]),
        hand_limit=rng.choice([None, None, dealt, dealt + 2]),
    )


def discard(game):
    """How many cards that took."""
    due = game.rules.opening_discards if game.phase == "opening" else game.rules.loser_discards
    cards = (game.drawn or game.hands[game.turn])[:due]
    game.discard(cards)
    return len(cards)


def random_move(game, rng):
    view = game.view(game.turn)
    shots = [shot for shot, _ in zip(view.legal_shots(), range(12), strict=False)]
    if view.may_let and rng.random() < 0.4:
        game.let()
    elif shots and (game.table is None or rng.random() < 0.9):
        game.play(rng.choice(shots))
    else:
        game.concede()
    return node_of(game)


def begin(seed, rng, **traits):
    """A real game and its referee, both at the first serve."""
    rules = random_tennis_rules(rng) if seed % 3 else tennis.Rules()
    game, referee = tennis.Game(seed, NAMES, rules), cw.Referee("tennis", NAMES, rules, **traits)
    assert number(re.search(r"deal (\w+) cards each", said(referee))[1]) == len(game.hands[0])
    thrown = [discard(game) for _ in range(2) if game.phase == "opening"]
    told = [number(word) for word in re.findall(r"discards (\w+), face down", said(referee))]
    assert told == thrown[:1]
    press(referee, "Done", f"{NAMES[game.server]} serves")
    return game, referee


def draws_told(referee):
    found = re.findall(r"(Ana|Ben) draws (\w+) cards?\.", said(referee))
    return [(NAMES.index(name), number(count)) for name, count in found]


def end_round(game, referee):
    found = re.findall(r"(Ana|Ben) discards (\w+) of those", said(referee))
    wanted = [(NAMES[game.turn], discard(game))] if game.phase == "discard" else []
    assert [(name, number(count)) for name, count in found] == wanted
    press(referee, "Next round")


@pytest.mark.parametrize("seed", range(60))
def test_a_game_of_tennis_told_shot_by_shot(seed):
    rng = random.Random(seed)
    game, referee = begin(seed, rng)
    while not game.is_over:
        view, court = game.view(game.turn), referee._scene["court"]
        if game.phase == "serve" and not node_of(game).position.let_called:
            assert f"{NAMES[game.server]} serves." in said(referee)
        assert referee._scene["pad"]["seat"] == game.turn
        assert ("Call a let" in buttons(referee)) == view.may_let
        assert ("Concede" in buttons(referee)) == bool(game.table or not view.hand)
        assert [hand["count"] for hand in court["hands"]] == [*map(len, game.hands)]
        piles = len(game.deck), len(game.discards), game.score, game.server
        assert tuple(court["piles"].values()) == piles

        node = random_move(game, rng)
        seat, action, cards, _ = node.move
        if action == "play":
            play(referee, " ".join(str(c) if game.rules.one_suit else c.rank for c in cards))
        else:
            press(referee, "Call a let" if action == "let" else "Concede")
        order = {"play": [seat], "let": [seat, 1 - seat], "concede": [1 - seat, seat]}[action]
        drawn = [] if game.is_over else [(each, len(node.drawn(each))) for each in order]
        assert draws_told(referee) == drawn
        assert ("shuffle the discards" in said(referee)) == bool(node.shuffled)
        assert referee.score == game.score
        if action == "concede" and not game.is_over:
            end_round(game, referee)
    assert f"{NAMES[game.winner]} wins the game" in said(referee)
    document, slips = check_walkthrough(referee.to_walkthrough())
    assert (slips, len(document.pages)) == ((), sum(game.score) + 1)
    written = [n.move for page in document.pages if page.block for n in page.block.steps]
    ranks = [
        [[c.rank for c in m.cards] for m in ms if m.action == "play"]
        for ms in (written, game.moves)
    ]
    assert ranks[0] == ranks[1]
    press(referee, "Step through the game")
    assert referee._frames[-1]["court"]["piles"]["score"] == game.score


@pytest.mark.parametrize("seed", range(20))
def test_a_game_of_tennis_told_point_by_point(seed):
    rng = random.Random(seed)
    game, referee = begin(seed, rng, points_only=True)
    rules = game.rules
    while not game.is_over:
        assert f"{NAMES[game.server]} serves." in said(referee)
        while (node := random_move(game, rng)).move.action != "concede":
            pass
        loser = node.move.seat
        press(referee, f"Point to {NAMES[1 - loser]}")
        assert referee.score == game.score
        assert "hands" not in referee._scene["court"]
        if not game.is_over:
            named = [(1 - loser, rules.winner_draws), (loser, rules.loser_draws)]
            assert draws_told(referee) == named
            assert (f"past {rules.hand_limit}." in said(referee)) == bool(rules.hand_limit)
            if game.phase == "discard":
                assert f"{NAMES[loser]} discards {WORDS[rules.loser_discards]}" in said(referee)
                discard(game)
            press(referee, "Next round")
    assert [*buttons(referee)] == ["Step through the game", "Play again"]


def random_fourcard_rules(rng):
    faces = [f"{shape} {n}" for shape in ("square", "x", "star", "cat") for n in (1, 2, 7)]
    listed = fourcard.Deck.from_cards(["x 1", *rng.choices([*faces, "wild"], k=rng.randint(8, 40))])
    return fourcard.Rules(
        deck=rng.choice([fourcard.Deck(), listed]),
        tie=rng.choice(["nobody", "both", "follow-up"]),
        same_number=rng.choice(["follow-up", "nobody"]),
        look=rng.random() < 0.5,
        leftovers=rng.choice(["discard", "keep"]),
    )


def tap(referee, *cards):
    for card in map(str, cards):
        scene = referee._scene
        assert card in [*scene["wilds"], *(key for row in scene["keys"] for key in row)]
        assert ask(referee, "call", action=scene["call"], cards=card) == ""


@pytest.mark.parametrize("seed", range(40))
def test_a_game_of_four_card(seed):
    rules = random_fourcard_rules(random.Random(seed))
    game = fourcard.play_out(fourcard.Game(seed, NAMES, rules))
    deals = [node.position for node in node_of(game).line() if len(node.position.waiting) == 2]
    decks = {len(deal.rounds): len(deal.deck) for deal in deals}
    referee = cw.Referee("fourcard", NAMES, rules)
    assert f"deck of {len(rules.deck)}." in said(referee)
    for index, scored in enumerate(game.rounds):
        press(referee, "Next round" if index else "Done")
        assert referee._scene["frame"]["deck"] == decks[index]
        is_topped_up = index and decks[index - 1] - decks[index] == 2
        assert ("draws one more" in said(referee)) == bool(is_topped_up)
        for name, (first, *_) in zip(NAMES, scored.sides, strict=True):
            assert f"Tap {name}'s card" in said(referee)
            tap(referee, first.kind if first.is_wild else first)
        for name, (first, *_) in zip(NAMES, scored.sides, strict=True):
            if first.is_wild:
                assert f"what {name} says the {first.kind} is" in said(referee)
                tap(referee, f"{first.shape} {first.number}")
        is_follow_up = scored.outcome == "follow-up"
        assert ("other three" in said(referee)) == is_follow_up
        assert ("secretly choose" in said(referee)) == (is_follow_up and rules.look)
        for turn, place in enumerate(("second", "third", "last")[: len(scored.sides[0]) - 1], 1):
            for name, side in zip(NAMES, scored.sides, strict=True):
                assert f"Tap {name}'s {place} card" in said(referee)
                tap(referee, side[turn])
        assert scored.headline in said(referee)
        assert "slip" not in said(referee)
    assert referee.score == game.score
    assert referee._scene["frame"]["ending"] == game.summary
    pages = parse_walkthrough(referee.to_walkthrough()).pages[:-1]
    assert [page.block.rounds[0].scored for page in pages] == list(game.rounds)

    press(referee, "Play again")
    assert ask(referee, "odds") == ""
    (pair,) = referee._widgets.widgets["odds"]._pairs
    assert pair[1:] == (Counter(scored.outcome for scored in game.rounds), rules)


def test_a_fault_is_acted_out_and_taken_back_or_conceded():
    referee = at_the_serve()
    play(referee, "K", "10 9")
    told = referee._scene["court"]["told"]
    assert (told["fault"], referee._scene["missed"]) == (True, "face-beats-numbers")
    assert told["comparison"]["acting"]
    assert draws_told(referee) == []
    assert "must be" in ask(referee, "call", cards="A")
    press(referee, "Take it back")
    assert "Tap in Ben's return" in said(referee)
    play(referee, "Q", "2")
    press(referee, "Concede")
    assert referee.score == (0, 1)
    assert draws_told(referee) == [(1, 1), (0, 3)]
    # Five each, less a shot and with its draw: Ana's fault went back to her hand.
    assert [hand["count"] for hand in referee._scene["court"]["hands"]] == [8, 6]
    assert "Ana: fault 2  # The round goes to Ben." in referee.to_walkthrough()


@pytest.mark.parametrize(
    ("cards", "cause"), [("A K", "Ace"), ("9 9 9 9 9", "only four"), ("", "card"), ("Z", "Z")]
)
def test_what_is_no_shot_changes_nothing(cards, cause):
    referee = at_the_serve()
    before = referee._work
    assert cause in ask(referee, "call", cards=cards)
    assert referee._work == before


def test_a_shot_larger_than_the_counted_hand_is_taken_and_the_count_is_dropped():
    referee = at_the_serve()
    play(referee, "2 3 4 5 6 7")
    assert draws_told(referee) == [(0, 1)]
    assert "hands" not in referee._scene["court"]
    assert referee._scene["court"]["piles"]["deck"] is None


def test_a_dispute_changes_nothing_in_the_game():
    referee = at_the_serve(points_only=True, rules=tennis.Rules(number="highest"))
    before = referee._work
    for table, shot, answer in (
        ("9", "5 6", "No, 5 6 is a fault."),
        ("A", "2", "Yes, 2 returns A."),
    ):
        press(referee, "Settle a dispute")
        for cards in (table, shot):
            assert ask(referee, "dispute", cards=cards) == ""
        assert answer in said(referee)
        press(referee, "Back to the game")
    assert referee._work == before
    assert "Point to Ana" in buttons(referee)


def test_the_players_may_stop_tapping_in_the_middle_of_a_rally():
    referee = at_the_serve()
    play(referee, "5", "6")
    receive(referee, "update", state={"points_only": True})
    press(referee, "Point to Ana", "Next round")
    assert (referee.score, "Ben serves." in said(referee)) == ((1, 0), True)
    assert "Ben: 6  # The round goes to Ana." in referee.to_walkthrough()


def test_every_call_can_be_undone_and_redone_even_after_the_end():
    referee, seen = cw.Referee(rules=tennis.Rules(points_to_win=1)), []
    calls = [("next", ""), ("coin", ""), ("let", ""), ("play", "7"), ("play", "2"), ("concede", "")]
    for action, cards in calls:
        seen.append(said(referee))
        assert ask(referee, "call", action=action, cards=cards) == ""
    assert "over" in ask(referee, "call", action="next")
    end = said(referee)
    for words in reversed(seen):
        assert (ask(referee, "undo"), said(referee)) == ("", words)
    assert "nothing to undo" in ask(referee, "undo")
    for words in [*seen[1:], end]:
        assert (ask(referee, "redo"), said(referee)) == ("", words)


def test_a_second_tap_on_an_old_screen_is_dropped():
    referee = at_the_serve()
    at = referee._revision
    for _ in range(2):
        ask(referee, "call", cards="7", at=at)
    assert "Ana serves 7." in said(referee)


def test_the_coin_falls_both_ways():
    referee, servers = cw.Referee(), set()
    press(referee, "Done")
    for _ in range(60):
        press(referee, "Flip it for us")
        servers.add(referee._scene["court"]["piles"]["server"])
        ask(referee, "undo")
    assert servers == {0, 1}


def test_a_card_that_the_deck_has_no_more_of_is_questioned():
    referee = cw.Referee("fourcard")
    press(referee, "Done")
    tap(referee, "x 1", "x 1")
    press(referee, "Next round")
    tap(referee, "x 1")
    assert "only two cards like x 1. If that was a slip, press Undo." in said(referee)


def test_the_form_takes_names_rules_and_a_deck():
    referee = cw.Referee()
    deck = {**referee._form["deck"], "counts": {"x 0": "5"}, "wilds": "0"}
    new = {"game": "fourcard", "names": ["Mo", "Mo"], "rules": {"tie": "both"}, "deck": deck}
    assert "empty" in ask(referee, "new", **{**new, "names": ["Mo", " "]})
    assert referee._scene["game"] == "tennis"
    assert ask(referee, "new", **new) == ""
    assert "deck of 39." in said(referee)
    press(referee, "Done")
    tap(referee, "x 1", "x 1")
    assert referee.score == (1, 1)
    assert len({seat["name"] for seat in referee._scene["frame"]["seats"]}) == 2


@pytest.mark.parametrize(("name", "score"), [("tennis", (1, 1)), ("fourcard", (3, 7))])
def test_kept_work_of_format_1_goes_on(name, score):
    referee = cw.Referee()
    assert ask(referee, "resume", files={"calls": json.dumps(KEPT[name])}) == ""
    assert (referee._scene["game"], referee.score) == (name, score)
    assert json.loads(referee._work["files"]["calls"])["calls"] == KEPT[name]["calls"]


@pytest.mark.parametrize(
    "change", [{"calls": [["play", 0, "K"]]}, {"calls": 3}, {"players": ["Ana"]}, {"rules": 7}]
)
def test_damaged_work_changes_nothing(change):
    referee = at_the_serve()
    before = referee._work
    problem = ask(referee, "resume", files={"calls": json.dumps(KEPT["tennis"] | change)})
    assert problem
    assert "Python" not in problem
    assert referee._work == before


ODD_NAMES = [
    "<!--",
    "-->",
    "**Zoë**",
    "[a](http://x)",
    "<b>",
    "Rules",
    "hint",
    "You",
    "# 1",
    "```",
    "a: b",
    "&amp;",
]
ODD_NAMES += ["- [x] 李", "1. A", "?", "\\"]


@pytest.mark.parametrize("game", ["tennis", "fourcard"])
@pytest.mark.parametrize("names", list(zip(ODD_NAMES, [*ODD_NAMES[1:], "Ana"], strict=True)))
def test_any_names_give_a_walkthrough_and_a_link_that_open(game, names):
    referee = cw.Referee()
    ask(referee, "resume", files={"calls": json.dumps(KEPT[game] | {"players": names})})
    document, slips = check_walkthrough(referee.to_walkthrough())
    assert slips == ()
    assert [page.heading for page in document.pages] == ["Round 1", "Round 2", "So far"]
    assert document.pages[0].block
    assert not re.search("<(b|strong|a|code)[ >]", str(document.pages[-1].before.html))
    assert ask(referee, "link", site="example.org") == ""
    assert widget_from(referee._link["address"]).source.strip() == document.source.strip()
    assert "<b>" not in still(referee).replace("<b>A referee", "").partition("<Referee")[0]


def test_a_house_question_is_judged_and_kept_but_has_no_link(tmp_path):
    question = tennis.HouseQuestion(
        "More red cards?", lambda shot: sum(c.suit in ("hearts", "diamonds") for c in shot)
    )
    rules = tennis.Rules(questions=(question, "number"))
    referee = at_the_serve(rules=rules)
    assert referee._scene["pad"]["suits"]
    play(referee, "2♥", "9♣")
    assert (referee._scene["court"]["told"]["fault"], referee._scene["missed"]) == (True, "")
    again = cw.Referee(rules=rules)
    assert ask(again, "resume", files=referee._work["files"]) == ""
    assert said(again) == said(referee)
    assert "house question" in ask(referee, "link", site="example.org")
    assert "Round 1" in referee.save_html(tmp_path / "game.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess",), "chess"),
        (("tennis", None, fourcard.Rules()), "tennis.Rules"),
        (("fourcard", None, tennis.Rules()), "fourcard.Rules"),
        (("tennis", "Ana"), "two names"),
    ],
)
def test_wrong_arguments_are_named(arguments, cause):
    with pytest.raises(cw.CardError, match=cause):
        cw.Referee(*arguments)


def test_two_wilds_are_said_together_before_either_is_tapped():
    referee = cw.Referee("fourcard")
    press(referee, "Done")
    for _ in range(2):
        assert ask(referee, "call", action="card", cards="wild") == ""
    assert "in secret. Say them together. Tap what Ana says" in said(referee)
    assert ask(referee, "call", action="declare", cards="x 1") == ""
    assert re.fullmatch("Both cards are wild! +Tap what Ben says the wild is.", said(referee))
