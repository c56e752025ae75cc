import random
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext

import pytest

import cardwidgets as cw
from cardwidgets import tennis


def quitter(view):
    return tennis.CONCEDE if view.table else view.hand[0]


@pytest.fixture(scope="module")
def result():
    return tennis.tournament([quitter, "steady", "random"], games=6, seed=1)


def test_each_pair_plays_the_games_of_a_simulation(result):
    pairs = [(quitter, "steady"), (quitter, "random"), ("steady", "random")]
    assert list(result.matches) == [tennis.simulate(*pair, games=6, seed=1) for pair in pairs]
    assert len(result.rows()) == 18


def test_standings_add_up_the_rows_best_first(result):
    winners = [row["winner"] for row in result.rows()]
    assert result.standings[0] == ("steady", 12, 0)
    for bot, wins, losses in result.standings:
        assert (wins, losses) == (winners.count(bot), 12 - winners.count(bot))
    assert "steady did best" in result._repr_html_()


def test_any_game_opens(result):
    assert result.game("steady", quitter, 1).players == ("steady", "quitter")
    with pytest.raises(cw.CardError, match='Did you mean "steady"'):
        result.match("stedy", "random")
    with pytest.raises(cw.CardError, match="against itself"):
        result.match("steady", "steady")


def test_an_interruption_keeps_the_finished_matches():
    def stuck(view):
        raise KeyboardInterrupt

    cut = tennis.tournament([quitter, "random", stuck], games=2, seed=1)
    assert [match.games for match in cut.matches] == [2, 0, 0]
    assert '"stuck" was thinking' in cut.interrupted
    assert "no games" in cut._repr_html_()


@pytest.mark.parametrize(
    ("bots", "games", "message"),
    [("steady", 1, "takes a list"), (["steady"], 1, "from 2"), (["steady"] * 3, 10**6, "at most")],
)
def test_bad_arguments_are_refused(bots, games, message):
    with pytest.raises(cw.CardError, match=message):
        tennis.tournament(bots, games)


def crashes(view):
    return 1 / 0


def cheats(view):
    return "A K"


CLASS = {"Kim": quitter, "Lee": crashes, "Mo": cheats, "Al": "not a bot", "Bo": "steady"}


def test_a_mapping_names_the_bots_even_where_their_functions_share_a_name():
    result = tennis.tournament({"Kim": quitter, "Lee": quitter, "Bo": "steady"}, games=2, seed=1)
    assert result.bots == ("Kim", "Lee", "Bo")
    assert result.game("Kim", "Lee", 0).players == ("Kim", "Lee")


def test_without_forfeit_one_slip_ends_the_run():
    with pytest.raises(cw.BotError, match="Lee"):
        tennis.tournament({"Lee": crashes, "Bo": "steady"}, games=2, seed=1)


@pytest.mark.parametrize("workers", [0, 2])
def test_with_forfeit_a_broken_bot_loses_and_its_first_fault_is_kept(workers):
    with ProcessPoolExecutor(workers) if workers else nullcontext() as pool:
        result = tennis.tournament(CLASS, games=4, seed=1, executor=pool, forfeit=True)
    assert len(result.rows()) == 10 * 4
    assert result.standings[:2] == (("Bo", 16, 0), ("Kim", 12, 4))
    assert list(result.faults) == ["Lee", "Mo", "Al"]
    assert sum(result.forfeits.values()) == 9 * 4
    fault = result.faults["Lee"]
    assert "ZeroDivisionError" in str(fault)
    assert "game 0" in str(fault)
    assert fault.game.players[fault.game.turn] == "Lee"
    assert "ZeroDivisionError" in result._repr_html_()
    assert result.game("Lee", "Bo", 0).winner is None


class Mute(Exception):
    def __str__(self):
        raise RuntimeError("no words")


class Nameless:
    @property
    def name(self):
        raise Mute

    def __call__(self, view):
        return quitter(view)


class Touchy:
    def __getattribute__(self, name):
        raise SystemExit

    def __call__(self, view):
        return quitter(view)


class Unprintable:
    def __repr__(self):
        raise Mute


def raising(error):
    def broken(view):
        raise error

    return broken


def asks_a_broken_question(view):
    rules = tennis.Rules(questions=[tennis.HouseQuestion("Broken?", crashes)])
    return tennis.compare("2", "3", rules)


BROKEN = {
    "its name raises": Nameless,
    "every attribute raises": Touchy,
    "it is no bot, and cannot be printed": Unprintable,
    "its error cannot be printed": lambda: raising(Mute()),
    "its error is no Exception": lambda: raising(GeneratorExit()),
    "its answer cannot be printed": lambda: lambda view: Unprintable(),
    "its own house question fails": lambda: asks_a_broken_question,
}


@pytest.mark.parametrize("slip", BROKEN)
@pytest.mark.parametrize("is_named", [True, False])
def test_whatever_a_bots_own_code_does_it_only_forfeits(slip, is_named):
    bots = {"Lee": BROKEN[slip](), "Bo": "steady"}
    entered = bots if is_named else list(bots.values())
    result = tennis.tournament(entered, games=2, seed=1, forfeit=True)
    assert result.forfeits == {result.bots[0]: 2}
    assert "forfeited two games" in result._repr_html_()
    assert not any(row["finished"] for row in result.rows())
    with pytest.raises(cw.BotError):
        tennis.tournament(entered, games=2, seed=1)


def test_a_bot_that_cannot_be_sent_to_a_worker_forfeits():
    lock = threading.Lock()
    with ThreadPoolExecutor(1) as pool:
        bots = {"Lee": lambda view: lock, "Bo": "steady"}
        result = tennis.tournament(bots, games=2, seed=1, executor=pool, forfeit=True)
    assert result.forfeits == {"Lee": 2}
    assert "cannot be sent to a worker" in str(result.faults["Lee"])


def test_nobody_did_best_in_a_tie():
    result = tennis.tournament({"Kim": crashes, "Lee": crashes}, games=2, seed=1, forfeit=True)
    assert "Kim and Lee came level" in result._repr_html_()


def dicey(view):
    return (
        tennis.CONCEDE
        if view.table and random.random() < 0.3
        else random.choice(view.minimal_shots())
    )


def test_a_bot_that_uses_the_global_random_repeats_and_leaves_it_as_it_was():
    state = random.getstate()
    result = tennis.tournament([quitter, dicey, "random"], games=3, seed=1)
    assert random.getstate() == state
    random.random()
    with ProcessPoolExecutor(1) as pool:
        assert tennis.tournament([quitter, dicey, "random"], 3, 1, executor=pool) == result
    assert result.unrepeatable == ""
    assert len(result.game(dicey, "random", 2).moves) == result.matches[2].summaries[2].moves


def bystander(view):
    with ThreadPoolExecutor(1) as other:
        other.submit(random.random).result()
    return quitter(view)


def test_on_threads_the_result_names_the_bot_whose_luck_cannot_be_repeated():
    with ThreadPoolExecutor(1) as threads:
        result = tennis.tournament([bystander, dicey, "steady"], 1, 1, executor=threads)
    assert 'cannot be repeated: "dicey" uses' in result.unrepeatable
    assert all("cannot be repeated" in shown for shown in (repr(result), result._repr_html_()))
    assert result.match("bystander", "steady").unrepeatable == ""
