"""Two people at one screen: no sequence of requests shows a hand without its cover."""

import json
import re

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from tests.widgets.tennis_tables import do, follow_the_coach, scene
from tests.widgets.views import ask, receive

SEATS_SHOWN = {"both": {0, 1}, "first": {0}, "second": {1}, "none": set()}
EFFORT = settings(max_examples=25, phases=[Phase.generate])
TABLES = st.sampled_from(["game", "game", "game", "side"])


def for_two(hands=("2♣ 9♣ K♣", "4♦ 5♦ Q♦")):
    table = cw.TennisTable(None)
    table.game = tennis.Game.from_position(hands, seed=1)
    return table


class TwoAtTennis(RuleBasedStateMachine):
    """`holder` is who last lifted a cover, and nobody once a cover has come down again."""

    def __init__(self):
        super().__init__()
        self.table, self.holder = cw.TennisTable(None, seed=2), None

    def uncover(self):
        task = scene(self.table)["task"]
        if do(self.table, "uncover") == "" and task["kind"] == "cover":
            self.holder = self.table.game.players.index(task["player"])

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
            ask(self.table, "uncover", table="side")

    @rule()
    def try_again(self):
        for mistake in self.table._review.get("mistakes", []):
            ask(self.table, "retry", step=mistake["step"])

    @rule(name=st.sampled_from(["try", "keep"]), step=st.sampled_from([None, 1, 2]))
    def what_if(self, name, step):
        assert "no request" in ask(self.table, name, step=step, text="K")

    @rule(opponent=st.sampled_from(["steady", "friend"]))
    def change_opponent(self, opponent):
        ask(self.table, "opponent", opponent=opponent)

    @rule(place=st.sampled_from(["steps", "game", "side"]), hands=st.sampled_from([*SEATS_SHOWN]))
    def set_traits(self, place, hands):
        receive(self.table, "update", state={"hands": hands})
        receive(self.table, "update", state={"_place": place})

    @invariant()
    def only_the_holders_hand_shows(self):
        table, game = self.table, self.table.game
        if scene(table)["task"]["kind"] == "cover":
            self.holder = None
        if game.is_over:
            return
        if table._place == "steps":
            assert SEATS_SHOWN[table.hands] <= {self.holder}
            return
        drawn = {**table._tables[table._place], "record": ""}
        shown = set(re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", json.dumps(drawn, ensure_ascii=False)))
        played = {card for move in game.moves if move.action == "play" for card in move.cards}
        for seat in {0, 1} - {self.holder}:
            assert not shown & {str(card) for card in game.hands[seat] if card not in played}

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
        faces = [(frame["headline"], frame["line"], frame["last"]) for frame in stepper._frames]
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
        task = self.table._scene["task"]
        if task["kind"] == "pick":
            ask(self.table, "pick", seat=seat, place=place)
        elif task["kind"] in ("declare", "last"):
            card = (task["cards"] or ["x 4"])[0]
            if ask(self.table, task["kind"], seat=seat, card=card) == "":
                assert task["kind"] == "declare" or seat == self.holder

    @rule()
    def uncover(self):
        if self.table._scene["task"].get("secret"):
            self.holder = self.table._scene["task"]["seat"]
        ask(self.table, "uncover")

    @rule(name=st.sampled_from(["deal", "deal", "undo", "weigh", "review"]))
    def request(self, name):
        ask(self.table, name)

    @invariant()
    def only_the_holders_hand_shows(self):
        task = self.table._scene["task"]
        if task.get("secret") or "seat" not in task:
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
    assert (scene(table)["task"], scene(table)["hand"]) == (
        {"kind": "cover", "player": "Ana"},
        None,
    )


def test_nobody_plays_on_from_an_unfinished_game_for_two():
    table = for_two()
    do(table, "uncover")
    ask(table, "review")
    assert "Finish your game first" in ask(table, "play_from", step=0, seat=1)
    assert table.continuation is None


def test_a_bot_takes_over_from_whoever_does_not_hold_the_device():
    stepper = cw.RallyStepper(for_two().game, opponent=None, hands="none")
    ask(stepper, "play_from", step=0)
    ask(stepper, "uncover", table="side")
    ask(stepper, "move", table="side", action="play", cards="2♣")
    assert "Pass the device" in ask(stepper, "opponent", opponent="steady")
    ask(stepper, "uncover", table="side")
    assert ask(stepper, "opponent", opponent="steady") == ""
    assert stepper._tables["side"]["hand"] == ["4♦", "5♦", "Q♦"]
