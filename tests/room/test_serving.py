"""What must hold of a room's address, on a real Jupyter server."""

import gzip
import json
import socket
from urllib.parse import urlsplit

import pytest
import websocket

import cardwidgets as cw
from cardwidgets.room.serving import doors
from tests.room.wires import BINDER, HUB, Wire, fetch, jupyter, learner

pytestmark = pytest.mark.slow
QUIZ = {"kind": "quiz", "text": "wins: K 2 against J 8\nwins: A against 2"}


@pytest.fixture(scope="module")
def binder(tmp_path_factory):
    home = tmp_path_factory.mktemp("binder")
    with jupyter(home, BINDER) as server:
        server.home = home
        yield server
    assert "Traceback" not in (home / "server.log").read_text()


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with jupyter(tmp_path_factory.mktemp("laptop")) as server:
        yield server


@pytest.fixture
def room(binder):
    with binder.room() as opened:
        yield opened


def refusal(url, **options):
    with pytest.raises(websocket.WebSocketBadStatusException) as refused:
        Wire(url, **options)
    return refused.value.status_code


def ask_first_question(desk):
    digest = desk.do("start", activity="together", **QUIZ)["material"]["digest"]
    desk.do("show", digest=digest, asked={"key": "0", "step": 0})
    return digest


def test_on_binder_the_room_is_a_route_that_answers_only_while_it_is_open(binder):
    with binder.room() as (desk, address):
        assert address.startswith(f"{binder.url}/cardwidgets/room/")
        assert binder.token not in address
        assert "through mybinder.org" in desk.scene["door"]["where"]
        assert fetch(address)[0] == fetch(address[:-4] + address[-4:].upper())[0] == 200
        wrong = address[:-1] + ("b" if address[-1] != "b" else "c")
        assert (fetch(wrong)[0], refusal(f"{wrong}/socket")) == (404, 404)
        kim = learner(address, "Kim")
    assert (
        kim.until(lambda scene: "farewell" in scene)["farewell"]["headline"]
        == "The room has closed."
    )
    assert (fetch(address)[0], refusal(f"{address}/socket")) == (404, 404)
    with binder.room() as (desk, next_address):
        assert next_address != address
        assert desk.scene["learners"] == []
        assert "Join it again" in Wire(f"{next_address}/socket").ask("return", secret="old")


def test_a_laptop_listens_apart_from_jupyter_and_only_while_the_room_is_open(laptop):
    with laptop.room() as (desk, address):
        own = urlsplit(address)
        assert own.port != urlsplit(laptop.url).port
        assert "only over the local network" in desk.scene["door"]["where"]
        assert learner(address, "Kim").scene["name"] == "Kim"
        assert fetch(f"{laptop.url}/cardwidgets/room{own.path}")[0] == 404
        for path in ("/", "/api/contents", "/user/kim/api/status", "/user/kim/cardwidgets/desk"):
            assert fetch(f"http://{own.netloc}{path}?token={laptop.token}")[0] == 404
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((own.hostname, own.port))


@pytest.mark.parametrize("usual", ["8.8.8.8", "100.64.0.1", "127.0.0.1", "169.254.1.1", None])
def test_with_no_private_address_the_room_stays_shut(monkeypatch, usual):
    def found():
        if usual is None:
            raise OSError
        return usual

    monkeypatch.setattr(doors, "_usual_address", found)
    with pytest.raises(cw.CardError, match="no address on a private network"):
        doors.private_address("")


def test_a_chosen_address_must_be_private_too(monkeypatch):
    monkeypatch.setattr(doors, "_usual_address", lambda: "192.168.1.5")
    assert (doors.private_address(""), doors.private_address("10.0.0.2")) == (
        "192.168.1.5",
        "10.0.0.2",
    )
    for chosen in ("0.0.0.0", "8.8.8.8", "my-laptop"):
        with pytest.raises(cw.CardError):
            doors.private_address(chosen)


def test_a_hub_is_shut_until_its_administrator_allows_it(tmp_path_factory):
    with jupyter(tmp_path_factory.mktemp("shut"), HUB) as hub:
        desk = hub.desk()
        assert "c.RoomSettings.on_hub = True" in desk.ask("open", origin=hub.origin)
        assert "door" not in desk.scene
    allowed = jupyter(tmp_path_factory.mktemp("open"), HUB, "--RoomSettings.on_hub=True")
    with allowed as hub, hub.room() as (_, address):
        assert learner(address, "Kim").scene["name"] == "Kim"


def test_the_desk_needs_jupyters_sign_in_and_origin(binder, room):
    url = f"{binder.url}/cardwidgets/desk"
    assert refusal(url) == refusal(f"{url}?token={room[1][-19:]}") == 403
    cookie = fetch(f"{binder.url}/api/status?token={binder.token}")[1]["Set-Cookie"].split(";")[0]
    assert refusal(url, cookie=cookie, origin="http://elsewhere.test") == 403
    assert "door" in Wire(url, cookie=cookie, origin=binder.origin).do("ping")


def test_the_page_is_small_runs_only_its_own_script_and_leads_nowhere_else(binder, room):
    _, address = room
    _, headers, body = fetch(address, **{"Accept-Encoding": "gzip"})
    assert len(body) < 150_000
    assert binder.token.encode() not in gzip.decompress(body)
    assert "Set-Cookie" not in headers
    assert "script-src 'sha256-" in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "no-referrer"
    for path in ("api/contents", "api/kernels"):
        assert fetch(f"{binder.url}/{path}", Referer=address)[0] == 403


def test_a_device_can_ask_only_what_its_seat_needs(room):
    desk, address = room
    kim, other = learner(address, "Kim"), learner(address, "Zebedee")
    ask_first_question(desk)
    before = desk.do("ping")
    for request in ("close", "start", "show", "remove", "guest", "edit", "open", "undo", "uncover"):
        assert kim.ask(request, number=2) != ""
    assert kim.send(json.dumps({"method": "update", "state": {"_answers": {"0": 2}}})) != ""
    assert Wire(f"{address}/socket").ask("vote", key=kim.scene["key"]) == "Join the room first."
    assert kim.ask("return", secret=other.scene["secret"]) == "You are already in the room."
    assert desk.do("ping") == before
    kim.do("vote", key=kim.scene["key"], answer="first", learner=2)
    other.do("ping")
    other.do("vote", key=other.scene["key"], answer="second")
    assert "Zebedee" not in "".join(kim.heard)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[]",
        "null",
        '{"id": 1, "request": "vote"}',
        "[" * 1500,
        '{"id": "", "request": []}',
    ],
)
def test_a_bad_message_is_refused(room, text):
    assert "is not a request" in learner(room[1], "Kim").send(text)


def test_oversized_repeated_and_late_votes_change_nothing(room):
    desk, address = room
    kim, late = learner(address, "Kim"), learner(address, "Lee")
    digest = ask_first_question(desk)
    key = kim.do("ping")["key"]
    assert "2,000 bytes" in kim.ask("vote", key=key, answer="é" * 400)
    for answer in (None, 7, "third", ["first"]):
        assert kim.ask("vote", key=key, answer=answer) != ""
    assert kim.ask("vote", id="once", key=key, answer="second") == ""
    assert kim.ask("vote", id="once", key=key, answer="first") == ""  # As after a lost reply.
    assert kim.ask("vote", key=key, answer="first") == "You have already voted."
    desk.do("show", digest=digest, asked={"key": "0", "step": 0, "closed": True})
    assert "too late" in late.ask("vote", key=key, answer="second")
    assert desk.do("ping")["tally"]["counts"] == [0, 0, 1]
    late.socket.send("x" * 20_000)
    assert late.closing()[0] == 1009


def test_a_secret_brings_a_learner_back_until_they_are_removed(room):
    desk, address = room
    first = learner(address, "Kim")
    secret, again = first.scene["secret"], Wire(f"{address}/socket")
    desk.do("lock", locked=True)
    assert "locked" in Wire(f"{address}/socket").ask("join", name="Lee")
    assert again.do("return", secret=secret)["name"] == "Kim"
    assert first.until(lambda scene: "farewell" in scene)["farewell"]["button"] == "Use this tab"
    assert desk.do("remove", number=1)["learners"] == []
    assert "taken you out" in again.until(lambda scene: "farewell" in scene)["farewell"]["headline"]
    assert "no longer in the room" in Wire(f"{address}/socket").ask("return", secret=secret)
    assert Wire(f"{address}/socket").do("whose", secret=secret) == {"known": ""}


def test_only_an_answer_counts_as_activity_and_nothing_is_stored(binder, room):
    desk, address = room
    before = binder.api("status")["last_activity"]
    kim = learner(address, "Kimberley")
    ask_first_question(desk)
    kim.ask("vote", key="late", answer="first")
    assert binder.api("status")["last_activity"] == before
    kim.do("vote", key=kim.scene["key"], answer="first")
    assert binder.api("status")["last_activity"] > before
    desk.until(lambda scene: "Kimberley" in json.dumps(scene["_guests_unsaved"]))
    files = (path for path in binder.home.rglob("*") if path.is_file())
    assert [path for path in files if b"Kimberley" in path.read_bytes()] == []


def test_a_noisy_device_that_reads_nothing_holds_nobody_up(room):
    desk, address = room
    noisy, kim = learner(address, "Noisy"), learner(address, "Kim")
    for number in range(1000):
        noisy.socket.send(json.dumps({"id": f"n{number}", "request": "ping"}))
    ask_first_question(desk)
    kim.do("vote", key=kim.do("ping")["key"], answer="first")
    problems = {noisy.receive().get("problem") for _ in range(200)}
    assert "Too fast: a room takes 10 messages a second." in problems


def test_the_room_holds_120_and_strangers_cannot_keep_them_out(room):
    desk, address = room
    strangers = [Wire(f"{address}/socket") for _ in range(151)]
    assert strangers[0].closing() in {
        (1013, "Too many devices are waiting to join."),
        (1013, "A device has 10 seconds to join."),
    }
    everyone = [learner(address, "Sam") for _ in range(120)]
    assert everyone[-1].scene["name"] == "Sam 120"
    assert "it holds 120" in Wire(f"{address}/socket").ask("join", name="Kim")
    assert len(desk.do("ping")["learners"]) == 120
    assert strangers[-1].closing() == (1013, "A device has 10 seconds to join.")
