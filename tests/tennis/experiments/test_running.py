"""Executors. The bots are made as in a notebook: in a `__main__` that no worker can load."""

import multiprocessing
import os
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor

import pytest

import cardwidgets as cw
from cardwidgets import tennis

CELL = """
from cardwidgets import tennis
LIMIT = 3

def thrifty(view):
    shot = view.random.choice(view.minimal_shots())
    return shot if len(shot) < LIMIT else tennis.CONCEDE

def clumsy(view):
    return view.hand[99] if view.seat else thrifty(view)

def stuck(view):
    if view.seat:
        raise KeyboardInterrupt
    return thrifty(view)
"""
NOTEBOOK = {"__name__": "__main__"}
exec(CELL, NOTEBOOK)
QUICK = tennis.Rules(points_to_win=2)


def run(bot, executor=None, games=12):
    return tennis.simulate(NOTEBOOK[bot], "random", games, 1, QUICK, executor, progress=False)


@pytest.fixture(scope="module")
def pool():
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as executor:
        yield executor


def test_a_spawned_pool_gives_the_serial_result(pool):
    assert run("thrifty", pool, games=85) == run("thrifty", games=85)
    entrants = [NOTEBOOK["thrifty"], "random", "strong"]
    shared, alone = (tennis.tournament(entrants, 2, 1, QUICK, where) for where in (pool, None))
    assert shared == alone


def test_a_dask_cluster_gives_the_serial_result():
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    # The scheduler serves its health pages even with no dashboard, so keep those local too.
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=1, scheduler_kwargs=scheduler, **local) as cluster,
        Client(cluster) as client,
    ):
        assert run("thrifty", client.get_executor()) == run("thrifty")
        assert run("thrifty", client) == run("thrifty")


def test_a_worker_reports_the_same_fault(pool):
    messages = []
    for executor in (pool, None):
        with pytest.raises(cw.BotError, match="game 1 ") as caught:
            run("clumsy", executor)
        messages.append((str(caught.value), caught.value.__notes__[-1], caught.value._repr_html_()))
    assert messages[0] == messages[1]


def test_an_interrupted_worker_names_the_bot(pool):
    cut = run("stuck", pool)
    assert '"stuck" was thinking' in cut.interrupted
    assert 0 < cut.games < 12
    assert set(cut.summaries) <= set(run("thrifty").summaries)


def test_an_interruption_that_reaches_no_worker_keeps_what_is_finished():
    class Unanswered(Future):
        def result(self, timeout=None):
            raise KeyboardInterrupt

    class Stalling(Executor):
        def submit(self, work, *arguments):
            if 3 in arguments[-1]:
                return Unanswered()
            future = Future()
            future.set_result(work(*arguments))
            return future

    cut = run("thrifty", Stalling(), games=6)
    assert [summary.number for summary in cut.summaries] == [0, 1, 2, 4, 5]
    assert 'a worker that runs "thrifty"' in cut.interrupted
    with pytest.raises(cw.CardError, match="Game 3 was not finished"):
        cut.game(3)


def test_a_bot_that_cannot_travel_is_named(pool):
    lock = threading.Lock()

    def tied_down(view):
        return lock

    with pytest.raises(cw.BotError, match='"tied_down" cannot be sent to a worker'):
        tennis.simulate(tied_down, executor=pool)


def test_a_pool_that_breaks_or_is_closed_is_reported():
    executor = ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn"))
    with executor, pytest.raises(cw.CardError, match="A worker stopped"):
        tennis.simulate(lambda view: os._exit(1), games=1, executor=executor)
    with pytest.raises(cw.CardError, match="takes no more work"):
        run("thrifty", executor)
