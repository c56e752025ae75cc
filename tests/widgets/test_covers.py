"""Two people at one screen: no sequence of requests shows a hand without its cover."""

import json
import re

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from tests.widgets.tennis_tables import do, follow_the_coach, hand, scene
from tests.widgets.views import ask, receive, seen, state_text

EFFORT = settings(max_examples=25, phases=[Phase.generate])
TABLES = st.sampled_from(["game", "game", "game", "side"])
HANDS = st.sampled_from(["both", "first", "second", "none"])
CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")


def for_two(hands=("2♣ 9♣ K♣", "4♦ 5♦ Q♦")):
    table = cw.TennisTable(None)
    table.game = tennis.Game.from_position(hands, seed=1)
    return table


class TwoAtTennis(RuleBasedStateMachine):
    """`holder` is who last lifted a cover, and in which view, until a cover comes down again.

    The view called "ours" is the one in use. A reload or a second tab makes another.
    """

    def __init__(self):
        super().__init__()
        self.table, self.holder = cw.TennisTable(None, seed="a secret seed"), None

    @rule(view=st.sampled_from(["ours", "second tab"]))
    def uncover(self, view="ours"):
        if do(self.table, "uncover", view=view) == "":
            self.holder = self.table.game.turn, view

    @rule()
    def run_the_cell_again_and_resume(self):
        files = self.table._work["files"]
        self.table.close()
        self.table, self.holder = cw.TennisTable(None), None
        assert ask(self.table, "resume", files=files) == ""

    @rule(moves=st.integers(1, 4))
    def play_on(self, moves):
        for _ in range(moves):
            if scene(self.table)["task"]["kind"] == "cover":
                self.uncover()
            elif not self.table.game.is_over:
                follow_the_coach(self.table)
            self.only_the_holders_hand_shows()

    @rule(name=st.sampled_from(["undo", "undo", "hint", "reply"]), table=TABLES)
    def ask_at_a_table(self, name, table):
        ask(self.table, name, table=table)

    @rule(table=TABLES)
    def concede(self, table):
        ask(self.table, "move", table=table, action="concede")

    @rule()
    def review(self):
        if ask(self.table, "review") == "":
            while "scores" not in self.table._review:
                ask(self.table, "think")

    @rule(back=st.integers(0, 3), seat=st.sampled_from([None, 0, 1]), lift=st.booleans())
    def play_from(self, back, seat, lift):
        ask(self.table, "play_from", step=max(0, self.table.last_step - back), seat=seat)
        if lift:
            ask(self.table, "uncover", table="side", view="ours")

    @rule()
    def try_again(self):
        for mistake in seen(self.table, "_review").get("mistakes", []):
            ask(self.table, "retry", step=mistake["step"])

    @rule(name=st.sampled_from(["try", "keep"]), step=st.sampled_from([None, 1, 2]))
    def what_if(self, name, step):
        assert "no request" in ask(self.table, name, step=step, text="K")

    @rule(opponent=st.sampled_from(["steady", "friend"]))
    def change_opponent(self, opponent):
        ask(self.table, "opponent", opponent=opponent)

    @rule(place=st.sampled_from(["steps", "game", "side"]), hands=HANDS)
    def set_traits(self, place, hands):
        receive(self.table, "update", state={"hands": hands})
        receive(self.table, "update", state={"_place": place})

    @invariant()
    def only_the_holders_hand_shows(self):
        table, game = self.table, self.table.game
        if self.holder and self.holder[0] != game.turn:
            self.holder = None
        if game.is_over:
            return
        played = {str(card) for move in game.moves if move.action == "play" for card in move.cards}
        assert set(CARD.findall(state_text(table))) <= played
        assert "secret seed" not in state_text(table)
        for view in ("ours", "second tab", "after a reload"):
            traits = [seen(table, name, view) for name in ("_tables", "_frames", "_review")]
            shown = set(CARD.findall(json.dumps(traits, ensure_ascii=False))) - played
            for seat in (0, 1):
                assert (seat, view) == self.holder or not shown & {*map(str, game.hands[seat])}
            assert not shown & {*map(str, game.deck)}
            is_covered = scene(table, view=view)["task"]["kind"] == "cover"
            assert is_covered == ((game.turn, view) != self.holder)

    def teardown(self):
        self.table.close()


def test_no_requests_show_a_tennis_hand_without_its_cover():
    run_state_machine_as_test(TwoAtTennis, settings=EFFORT)


class OneHandHidden(RuleBasedStateMachine):
    """Whatever is tried, no card that only a hidden hand has held is named."""

    def __init__(self):
        super().__init__()
        game = tennis.Game.from_position(("2♣ 9♣ K♣", "4♦ 5♦ Q♦ A♦"), stack="3♣ 3♦ 6♣ 6♦", seed=1)
        for shot in ("2", "4", "9"):
            game.play(shot)
        self.stepper = cw.RallyStepper(game, hands="first")

    @rule(
        name=st.sampled_from(["try", "keep"]),
        step=st.sampled_from([None, 1, 2, 3, 4]),
        text=st.sampled_from(["", "K", "9", "Q", "5", "A", "7", "pass", "let"]),
    )
    def what_if(self, name, step, text):
        ask(self.stepper, name, step=step, text=text)

    @rule(place=st.integers(0, 2))
    def change_line(self, place):
        ask(self.stepper, "line", place=place)

    @rule(name=st.sampled_from(["take_back", "remove_line"]))
    def request(self, name):
        ask(self.stepper, name)

    @rule(text=st.sampled_from(["Q", "A"]))
    def peek_and_hide_again(self, text):
        receive(self.stepper, "update", state={"hands": "both"})
        ask(self.stepper, "keep", step=2, text=text)
        ask(self.stepper, "try", step=2, text="5")
        receive(self.stepper, "update", state={"hands": "first"})

    @invariant()
    def the_hidden_hand_goes_untold(self):
        stepper = self.stepper
        if stepper.hands == "both":  # Hiding it was the change that was taken back.
            receive(stepper, "update", state={"hands": "first"})
        faces = [
            (f["court"]["told"]["headline"], f["line"], f["court"]["shots"])
            for f in stepper._frames
        ]
        told = repr([stepper._trial, stepper._lines, stepper._problem, faces])
        assert not re.search("[5QA]♦", told)

    def teardown(self):
        self.stepper.close()


def test_no_what_if_tells_of_a_hidden_hand():
    run_state_machine_as_test(OneHandHidden, settings=settings(EFFORT, max_examples=10))


class TwoAtFourCard(RuleBasedStateMachine):
    """With `look=True`, a player's other three cards are a hand."""

    def __init__(self):
        super().__init__()
        rules = fourcard.Rules(fourcard.Deck(wilds=12), look=True)
        self.table, self.holder = cw.FourCardTable(1, rules=rules, opponent=None), None

    @rule(seat=st.integers(0, 1), place=st.integers(0, 3))
    def move(self, seat, place):
        task = seen(self.table, "_scene")["task"]
        if task["kind"] == "pick":
            ask(self.table, "move", action="pick", seat=seat, choice=place)
        elif task["kind"] in ("declare", "last"):
            card = (task["cards"] or ["x 4"])[0]
            if ask(self.table, "move", action=task["kind"], seat=seat, choice=card) == "":
                assert task["kind"] == "declare" or seat == self.holder

    @rule()
    def uncover(self):
        if self.table._scene["task"].get("cover"):
            self.holder = self.table._scene["task"]["seat"]
        ask(self.table, "uncover", view="ours")

    @rule(name=st.sampled_from(["deal", "deal", "undo", "weigh", "review"]))
    def request(self, name):
        ask(self.table, name)

    @invariant()
    def only_the_holders_hand_shows(self):
        assert not self.table._scene["task"].get("cards")
        assert not seen(self.table, "_scene", "second tab")["task"].get("cards")
        task = seen(self.table, "_scene")["task"]
        if task.get("cover") or "seat" not in task:
            self.holder = None
        assert not task.get("cards") or task["seat"] == self.holder

    def teardown(self):
        self.table.close()


def test_no_requests_show_a_four_card_hand_without_its_cover():
    run_state_machine_as_test(TwoAtFourCard, settings=EFFORT)


def test_undo_at_the_cover_brings_the_other_cover():
    table = for_two()
    do(table, "uncover")
    do(table, "move", action="play", cards="2♣")
    do(table, "undo")
    assert (scene(table)["task"]["button"], hand(table)) == ("I am Ana", [])


def test_nobody_plays_on_from_an_unfinished_game_for_two():
    table = for_two()
    do(table, "uncover")
    ask(table, "review")
    assert "Finish your game first" in ask(table, "play_from", step=0, seat=1)
    assert table.continuation is None


def test_a_bot_takes_over_from_whoever_does_not_hold_the_device():
    stepper = cw.RallyStepper(for_two().game, opponent=None, hands="none")
    ask(stepper, "play_from", step=0)
    ask(stepper, "uncover", table="side", view="ours")
    ask(stepper, "move", table="side", action="play", cards="2♣")
    assert "Pass the device" in ask(stepper, "opponent", opponent="steady")
    ask(stepper, "uncover", table="side", view="ours")
    assert ask(stepper, "opponent", opponent="steady") == ""
    assert hand(stepper, "side") == ["4♦", "5♦", "Q♦"]


def test_no_tables_state_holds_its_seed_or_its_deck():
    table, four = cw.TennisTable(seed="a secret"), cw.FourCardTable(seed="a secret")
    for _ in range(5):
        follow_the_coach(table)
    ask(table, "review")
    while "scores" not in table._review:
        ask(table, "think")
    secret = {*map(str, table.game.deck + table.game.hands[1])}
    assert not secret & set(CARD.findall(state_text(table)))
    assert not any(str(card) in state_text(four) for card in four.game.deal)
    for widget in (table, four):
        assert "a secret" not in state_text(widget)
        assert "a secret" in widget._work["files"]["main"]
