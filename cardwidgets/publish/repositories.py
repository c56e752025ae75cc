"""Reads a repository's address: its "clone" address, or the page of a branch or a file in it."""

import re
from typing import NamedTuple
from urllib.parse import SplitResult, quote, unquote, urlsplit

from cardwidgets.core.errors import CardError
from cardwidgets.core.words import quoted

_EXAMPLE = "Give one such as https://github.com/OWNER/REPOSITORY."
_SSH = re.compile(r"\A([\w.-]+@[\w.-]+):")  # As in git@github.com:ana/cards.git.
# What stands between a repository's name and a branch's: anywhere on GitLab and Gitea, or by host.
_PAGE = r"/(?:-/tree|-/blob|src/branch|src/tag|src/commit)/"
_PAGE_ON = {"github.com": r"/(?:tree|blob)/", "bitbucket.org": r"/src/"}


class Repository(NamedTuple):
    """A repository, and the page of it that an address showed.

    Attributes:
        host: Such as `github.com`.
        name: Its path on that host.
        clone: The address that git can read with no key or password.
        place: A branch and then a path, or nothing. The address does not say where one ends.
    """

    host: str
    name: str
    clone: str
    place: str


def parse_repository(url: object) -> Repository:
    """Nothing is looked up online, so an address that might be some other page is refused."""
    address = _split(url)
    host, path = (address.hostname or "").removeprefix("www."), unquote(address.path).strip("/")
    page = re.fullmatch(rf"([^/]+/.+?){_PAGE_ON.get(host, _PAGE)}(.+)", path)
    name, place = page.groups() if page else (path, "")
    # Only GitLab's groups nest, and its other pages all begin with a dash.
    nests = (host == "gitlab.com" or page) and host not in _PAGE_ON and "/-/" not in name
    if not (name.count("/") == 1 or name.endswith(".git") or (nests and "/" in name)):
        raise CardError(
            f"{quoted(f'{host}/{path}')} names no repository, branch or file. "
            'Give the address from the repository\'s "clone" box, which ends in .git.'
        )
    # Binder has no SSH key, and a user name or token must not reach a link that is handed out.
    scheme = "https" if address.scheme == "ssh" else address.scheme
    port = f":{address.port}" if address.port and address.scheme != "ssh" else ""
    clone = f"{scheme}://{host}{port}/{quote(name)}"
    return Repository(host, name.removesuffix(".git"), clone, place)


def _split(url: object) -> SplitResult:
    text = url.strip().removeprefix("git+") if isinstance(url, str) else ""
    if "://" not in text:
        text = _SSH.sub(r"ssh://\1/", text) if _SSH.match(text) else f"https://{text}"
    try:
        address = urlsplit(text)
        named = re.fullmatch(r"[\w-]+(\.[\w-]+)+", address.hostname or "") and address.port != 0
    except ValueError:
        named = False
    plain = text.isprintable() and " " not in text
    if not (named and plain and address.scheme in ("https", "http", "ssh", "git")):
        shown = re.sub(r"//[^/]*@", "//", url) if isinstance(url, str) else url
        raise CardError(f"{quoted(shown)} is not a public git repository's address. {_EXAMPLE}")
    return address
