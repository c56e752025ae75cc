"""A plain web host on loopback, with a folder under a sub-path."""

import gzip
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.lab import free_port, serving
from tests.browser.needs import need

SUB_PATH = "/year%207/cards/"


class Host:
    """`url` is the site's address. `sent` has each file that was asked for, `missing` the rest."""

    def __init__(self):
        self.url, self.sent, self.missing = "", set(), []
        self.instead = lambda _path: (
            None
        )  # Gives a file to send in another's place, as a filter does.

    def megabytes(self, *, gzipped=False):
        """The files asked for, as they are or as a host that compresses would send them."""
        contents = (path.read_bytes() for path in [*self.sent])
        return sum(len(gzip.compress(data, 6) if gzipped else data) for data in contents) / 1e6


@contextmanager
def hosting(folder):
    host = Host()

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            if other := host.instead(path.partition("?")[0]):
                return str(other)
            inside = path.startswith(SUB_PATH)
            found = folder / super().translate_path(path.removeprefix(SUB_PATH[:-1])).lstrip("/")
            file = found / "index.html" if found.is_dir() else found
            if inside and file.is_file():
                host.sent.add(file)
                return str(found)
            host.missing.append(path)
            return str(folder / "missing")

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), lambda *a: Handler(*a, directory="/"))
    server.handle_error = lambda *_: None  # A page that closes cuts its downloads short.
    threading.Thread(target=server.serve_forever, daemon=True).start()
    host.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
    try:
        yield host
    finally:
        server.shutdown()
        server.server_close()


@contextmanager
def nginx(folder, home):
    """nginx with the types that it is installed with, and no other setting. Gives the address."""
    with _nginx(f"root {folder};", home) as url:
        yield url


@contextmanager
def proxy(origin, home):
    """nginx in front of a server, as on a hub. Gives its origin."""
    passing = f"""location = / {{ return 200; }} location / {{
        proxy_pass {origin}; proxy_http_version 1.1; proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;
    }}"""
    with _nginx(passing, home) as url:
        yield url.rstrip("/")


@contextmanager
def _nginx(serves, home):
    need("nginx")
    port, scratch = free_port(), ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (settings := home / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid {home}/nginx.pid; events {{}}
        http {{
            include /etc/nginx/mime.types; default_type application/octet-stream; access_log off;
            {" ".join(f"{name}_temp_path {home}/{name};" for name in scratch)}
            server {{ listen 127.0.0.1:{port}; {serves} }}
        }}"""
    )
    url = f"http://127.0.0.1:{port}/"
    with serving(["nginx", "-e", "stderr", "-c", settings], url, home):
        yield url
