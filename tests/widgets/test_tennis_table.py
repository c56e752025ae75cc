"""`TennisTable`, driven by the requests that its views send."""

import json
import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from tests.widgets.tennis_tables import do, follow_the_coach, hand, headline, record, scene
from tests.widgets.views import ask, receive, state_text, still

QUICK = tennis.Rules(points_to_win=3)


def table_at(hands, shot=None, turn=0, opponent="steady", **keywords):
    table = cw.TennisTable(opponent)
    table.game = tennis.Game.from_position(hands, shot, turn, seed=1, **keywords)
    return table


def cards_shown(table):
    """Every card that the view is given to draw, or that is in the state."""
    text = json.dumps(scene(table), ensure_ascii=False) + state_text(table)
    return set(re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", text))


@pytest.mark.parametrize("opponent", ["random", "gentle", "steady", "strong", None])
def test_a_whole_game_shows_no_card_of_the_other_hand(opponent):
    table = cw.TennisTable(opponent, seed=3, rules=tennis.Rules(points_to_win=2))
    game = table.game
    while not game.is_over:
        assert follow_the_coach(table) == ""
        covered = not hand(table)
        hidden = [
            game.hands[seat]
            for seat in (0, 1)
            if covered or seat != scene(table)["setting"]["near"]
        ]
        # A shot just returned may be shuffled and drawn again at once, and all saw it.
        public = {card for move in game.moves[-5:] if move.action == "play" for card in move.cards}
        secret = {str(card) for held in hidden for card in held if card not in public}
        assert not secret & cards_shown(table)
    assert max(game.score) == 2
    winner = "You win" if opponent and game.winner == 0 else f"{game.players[game.winner]} wins"
    assert scene(table)["task"] == {"kind": "over", "words": f"{winner}!", "beaten": ""}


def test_the_seed_gives_the_engines_own_deal():
    table = cw.TennisTable(seed="ana")
    assert table.game.hands == tennis.Game(seed="ana").hands
    assert table.game.players == ("Ana", "Biscuit")


@pytest.mark.parametrize(
    ("cards", "legal", "words"),
    [
        ("K♣", True, "K♣ would return 9♠."),
        ("5♣ 4♣", True, "4♣ 5♣ would return 9♠."),
        ("5♣", False, "9 against 5"),
        ("A♣ K♣", False, "an Ace cannot go with a face card"),
    ],
)
def test_chosen_cards_are_judged_and_nothing_is_played(cards, legal, words):
    table = table_at(("K♣ 5♣ 4♣ A♣", "2 3"), "9♠")
    assert do(table, "choose", cards=cards) == ""
    choice = scene(table)["choice"]
    assert choice["legal"] is legal
    assert words in f"{choice['headline']} {choice['details']}"
    assert table.game.moves == ()


def test_house_rules_reach_the_judgement():
    table = table_at(
        ("9♣ 6♣ 5♦", "2 3"), "9♠", rules=tennis.Rules(allow_match=False, one_suit=True)
    )
    for cards in ("9♣", "6♣ 5♦"):
        do(table, "choose", cards=cards)
        assert scene(table)["choice"]["legal"] is False


def test_an_illegal_shot_is_refused_and_stays_chosen():
    table = table_at(("K♣ 5♣", "2 3"), "9♠")
    do(table, "move", action="play", cards=["5♣"])
    assert table.game.moves == ()
    assert scene(table)["choice"]["refused"]
    assert scene(table)["chosen"] == ["5♣"]
    assert "does not hold Q♥" in do(table, "move", action="play", cards=["Q♥"])


def test_it_says_when_no_return_exists_unless_predicting():
    task = scene(table_at(("2♣ 3♣", "4 5"), "K♠"))["task"]
    assert task["prompt"] == "Nothing in your hand returns K♠, so you have to concede."
    assert task["mustConcede"]
    assert "Nothing" not in task["openPrompt"]


def test_a_server_may_let_once_and_concede_only_with_no_cards():
    table = table_at(("2♣", "4 5"))
    assert scene(table)["task"]["calls"] == ["let"]
    do(table, "move", action="let")
    ours, theirs = scene(table)["court"]["hands"]
    assert (ours["count"], len(ours["fresh"]), theirs["count"]) == (3, 2, 4)
    assert scene(table)["task"]["calls"] == []
    assert scene(table_at(("", "4 5")))["task"]["calls"] == ["let", "concede"]


def test_the_loser_chooses_among_the_new_cards():
    table = table_at(("2♣", "4 5"), "K♠", stack="6♦ 7♦ 8♦ 9♦")
    do(table, "move", action="concede")
    assert scene(table)["task"]["choosable"] == ["7♦", "8♦", "9♦"]
    assert "a card just drawn" in do(table, "move", action="discard", cards=["2♣"])


def test_hints_give_the_idea_and_then_the_cards():
    table = table_at(("K♣ 2♣", "3♦"), "10♠", score=(2, 2), rules=QUICK)
    do(table, "hint")
    assert "K♣" not in scene(table)["note"]["words"]
    assert scene(table)["chosen"] == []
    do(table, "hint")
    assert "K♣" in scene(table)["note"]["words"]
    assert "K♣" in scene(table)["chosen"]


def test_the_bots_move_is_a_step_of_its_own_and_undo_takes_back_both():
    table = table_at(("2♣ 9♣", "4♦ 5♦"))
    before = table.game.to_text()
    assert "not a bot's turn" in do(table, "reply")
    do(table, "move", action="play", cards=["2♣"])
    assert headline(table) == "Ana serves 2♣."
    assert "Ben's turn" in do(table, "move", action="concede")
    do(table, "reply")
    assert headline(table) == "Ben returns 2♣ with 4♦."
    do(table, "undo")
    assert table.game.to_text() == before
    assert do(table, "undo") == "There is no move to undo."


def test_the_bot_waits_after_it_loses_a_round():
    table = table_at(("K♣", "4♦"), "Q♣", turn=1)
    do(table, "reply")
    assert scene(table)["task"] == {
        "kind": "bot",
        "label": "Next round",
        "pause": None,
        "upNext": "",
    }


def test_a_repeated_request_plays_once():
    table = table_at(("2♣ 3♣", "4 5"), "K♠")
    at = table._revision
    for _ in range(2):
        assert do(table, "move", at=at, action="concede") == ""
    assert table.game.score == (0, 1)


def test_two_people_pass_the_device():
    table = table_at(("2♣ 3♣", "4♦ 5♦"), opponent=None)
    assert scene(table)["task"]["button"] == "I am Ana"
    assert "Pass the device" in do(table, "hint")
    assert "pass the device" in ask(table, "review")
    do(table, "uncover")
    do(table, "move", action="play", cards="2♣")
    assert cards_shown(table) == {"2♣"}
    do(table, "uncover")
    assert (scene(table)["setting"]["near"], hand(table)) == (1, ["4♦", "5♦"])
    do(table, "undo")
    assert scene(table)["task"]["button"] == "I am Ana"


def crashes(view):
    return 1 / 0


def forgets(view):
    pass


def cheats(view):
    return view.hand[0]


def dawdles(view):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (crashes, "ZeroDivisionError"),
        (forgets, "returned None"),
        (cheats, "illegal move"),
        (dawdles, "interrupted"),
    ],
)
def test_a_bots_fault_shows_without_its_cards_and_steady_can_stand_in(bot, cause):
    table = table_at(("2♣", "3♦ K♦"), "9♣", turn=1, opponent=bot)
    do(table, "reply")
    masked = scene(table)["task"]["message"]
    assert cause in masked
    assert bot.__name__ in masked
    assert "♦" not in state_text(table)
    do(table, "peek")
    assert scene(table)["court"]["hands"][1]["cards"] == ["3♦", "K♦"]
    assert table.game.moves == ()
    do(table, "reply", stand_in=True)
    assert table.game.table == tennis.Shot("K♦")


def test_a_new_game_takes_the_forms_choices():
    table = cw.TennisTable(seed=1)
    first = table.game
    rules = {"points_to_win": 3, "number": "highest"}
    assert ask(table, "new", opponent="strong", names=["Zoë, 李", "Ben"], rules=rules) == ""
    assert table.game.players == ("Zoë, 李", "Shadow")
    assert table.game.rules == tennis.Rules(3, "highest")
    assert table.game.hands != first.hands
    second = table.game
    assert "cannot be empty" in ask(table, "new", opponent="friend", names=["", "B"], rules={})
    assert "points_to_win" in ask(table, "new", opponent="steady", names=None, rules={"points": 3})
    assert table.game is second
    ask(table, "again")
    assert (table.game.players, table.game.rules) == (second.players, second.rules)
    assert table.game.hands != second.hands


@pytest.mark.parametrize("request_", ["again", "new"])
def test_a_table_that_is_run_again_deals_new_games(request_):
    choices = {"opponent": "steady", "names": None, "rules": {}} if request_ == "new" else {}
    tables = [cw.TennisTable(seed=1) for _ in range(2)]
    assert [ask(table, request_, **choices) for table in tables] == ["", ""]
    assert tables[0].game.deck != tables[1].game.deck


@pytest.mark.parametrize(
    ("typed", "seated"),
    [
        (("You", "Ben"), ("Player 1", "Ben")),
        (("Sam", "sam"), ("Sam 1", "sam 2")),
        (("you", "YOU"), ("Player 1", "Player 2")),
    ],
)
def test_two_people_get_names_that_tell_them_apart(typed, seated):
    table = cw.TennisTable()
    assert ask(table, "new", opponent="friend", names=typed, rules={}) == ""
    assert scene(table)["task"]["words"] == f"Pass the device to {seated[0]}. No peeking!"
    assert cw.TennisTable(None, players=typed).game.players == table.game.players == seated
    assert cw.FourCardTable(players=typed, opponent=None).game.players == seated


def test_an_observer_hears_of_each_move_and_of_nothing_else():
    table, heard = table_at(("2♣ 9♣", "4♦ 5♦")), []
    table.observe(lambda news: heard.append((len(news.old.moves), len(news.new.moves))), "game")
    do(table, "choose", cards="2♣")
    do(table, "move", action="play", cards="2♣")
    do(table, "reply")
    do(table, "hint")
    do(table, "undo")
    table.game = tennis.play_out(tennis.Game(1)).at(7)
    assert heard == [(0, 1), (1, 2), (2, 0), (0, 7)]
    assert "game" not in table.get_state()


def test_a_game_changed_from_python_is_drawn_again_before_any_move():
    table = table_at(("2♣ 3♣ 4♣", "4♦ 5♦"))
    table.game.let()
    assert "changed from Python" in do(table, "move", action="play", cards="2♣")
    assert headline(table) == "Ana calls a let."
    assert do(table, "move", action="play", cards="2♣") == ""


def test_the_still_picture_hides_the_bots_hand():
    picture = still(table_at(("2♣", "K♦"), players=("<b>", "Ben")))
    assert "2 of clubs" in picture
    assert "King" not in picture
    assert "&lt;b&gt;" in picture


def test_bad_arguments_are_refused_by_name():
    with pytest.raises(TypeError, match="oponent"):
        cw.TennisTable(oponent="steady")
    with pytest.raises(cw.BotError, match='Did you mean "steady"'):
        cw.TennisTable("stedy")
    with pytest.raises(cw.CardError, match=r"tennis\.Game"):
        cw.TennisTable().game = fourcard.Game()


_JUNK = st.sampled_from(
    [None, True, -1, 0, 1, 3, 1.5, "", "game", "side", "play", "let", "friend", "K♣", [], [[]], {}]
)
_ARGUMENTS = {
    "choose": ["table", "cards"],
    "move": ["table", "action", "cards"],
    "reply": ["table", "stand_in"],
    "new": ["opponent", "names", "rules"],
    "play_from": ["step", "seat"],
    "opponent": ["opponent"],
    "retry": ["step"],
    "open": ["data"],
    "uncover": ["table", "view"],
    "resume": ["files"],
    **{name: ["table"] for name in ("hint", "undo", "peek")},
    **{name: [] for name in ("review", "think", "again", "nonsense")},
}


@settings(max_examples=30, derandomize=True, deadline=None, phases=[Phase.generate])
@given(st.sampled_from(["steady", None]), st.data())
def test_stale_repeated_and_malformed_requests_leave_a_usable_table(opponent, data):
    table = cw.TennisTable(opponent, seed=4)
    for _ in range(12):
        name = data.draw(st.sampled_from(list(_ARGUMENTS)))
        arguments = {
            key: data.draw(st.sampled_from(["game", "side"]) | _JUNK if key == "table" else _JUNK)
            for key in _ARGUMENTS[name]
        }
        at = table._revision - data.draw(st.integers(0, 3)) // 3
        for _ in range(2):
            assert "Python ran into" not in ask(table, name, at=at, **arguments)
        receive(table, "update", state={"_place": data.draw(_JUNK), "_tables": {}})
        assert table._place == "steps" or table._place in table._tables
        assert follow_the_coach(table) == ""
        game = cw.loads(record(table))
        assert game.moves == table.game.moves
        assert len({*sum(game.hands, game.deck), *game.discards, *(game.table or ())}) == 52
    table.close()
