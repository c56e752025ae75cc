"""A real Jupyter server on loopback, and its desk and learners as bare websockets."""

import itertools
import json
import secrets
import select
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager

import websocket

from tests.browser.lab import free_port, server_options, serving

BINDER = {"BINDER_LAUNCH_HOST": "https://mybinder.org/", "JUPYTERHUB_SERVICE_PREFIX": "/user/kim/"}
HUB = {"JUPYTERHUB_SERVICE_PREFIX": "/user/kim/"}
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_IDS = itertools.count()


def fetch(url, **headers):
    """The status, the headers and the body."""
    try:
        with _DIRECT.open(urllib.request.Request(url, headers=headers), timeout=60) as answer:
            return answer.status, answer.headers, answer.read()
    except urllib.error.HTTPError as error:
        return error.code, error.headers, error.read()


class Wire:
    """`scene` is what the messages so far add up to, and `heard` is all of them."""

    def __init__(self, url, **options):
        address = url.replace("http", "ws", 1)
        options["skip_utf8_validation"] = True  # It is slow, and decoding checks the same.
        self.socket = websocket.create_connection(address, 60, http_no_proxy=["*"], **options)
        self.scene, self.heard = {}, []

    def receive(self):
        text = self.socket.recv_data()[1].decode(errors="replace")
        assert text.startswith("{"), "The room has hung up."
        return self._take(text)

    def _take(self, text):
        self.heard.append(text)
        message = json.loads(text)
        self.scene = {k: v for k, v in (self.scene | message["traits"]).items() if v is not None}
        return message

    def send(self, text, asked=""):
        """Gives the refusal, if there is one."""
        self.socket.send(text)
        while (message := self.receive()).get("reply") != asked or "problem" not in message:
            pass
        return message["problem"]

    def ask(self, request, id=None, **arguments):
        asked = id or str(next(_IDS))
        return self.send(
            json.dumps({"id": asked, "request": request, "arguments": arguments}), asked
        )

    def do(self, request, **arguments):
        assert self.ask(request, **arguments) == ""
        return self.scene

    def latest(self):
        """The scene, with all that has come so far."""
        while select.select([self.socket.sock], [], [], 0)[0]:
            kind, data = self.socket.recv_data(control_frame=True)  # It may be only a ping.
            if kind == websocket.ABNF.OPCODE_TEXT:
                self._take(data.decode())
        return self.scene

    def until(self, condition):
        while not condition(self.scene):
            self.receive()
        return self.scene

    def closing(self):
        """The code and the reason with which the room hangs up."""
        while (frame := self.socket.recv_data(True))[0] != websocket.ABNF.OPCODE_CLOSE:
            pass
        return int.from_bytes(frame[1][:2]), frame[1][2:].decode()


class Server:
    def __init__(self, origin, token, pid):
        self.origin, self.url, self.token, self.pid = origin, f"{origin}/user/kim", token, pid

    def desk(self):
        return Wire(f"{self.url}/cardwidgets/desk?token={self.token}")

    def api(self, path):
        return json.loads(fetch(f"{self.url}/api/{path}?token={self.token}")[2])

    @contextmanager
    def room(self):
        """Gives the desk, and the room's address."""
        desk = self.desk()
        try:
            yield desk, desk.do("open", origin=self.origin)["door"]["address"]
        finally:
            desk.socket.close()
            (last := self.desk()).do("close")
            last.socket.close()


def learner(address, name):
    wire = Wire(f"{address}/socket")
    wire.do("join", name=name)
    return wire


@contextmanager
def jupyter(home, variables=(), *options):
    port, token = free_port(), secrets.token_hex(16)
    command = [sys.executable, "-m", "jupyter_server", *server_options(port, token), *options]
    command += ["--ServerApp.base_url=/user/kim/", "--ServerApp.allow_unauthenticated_access=False"]
    (folder := home / "files").mkdir()
    status = f"http://127.0.0.1:{port}/user/kim/api/status?token={token}"
    with serving(command, status, home, variables, cwd=folder) as process:
        yield Server(f"http://127.0.0.1:{port}", token, process.pid)
