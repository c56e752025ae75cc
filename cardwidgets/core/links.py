"""Text packed into an address's fragment, which no server sees. docs/sharing.md has the format."""

import base64
import re
import zlib
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from cardwidgets.core import limits
from cardwidgets.core.enums import Word
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.text import QUOTES, plain
from cardwidgets.core.words import quoted

FORMAT_VERSION = 1
ASK_FIRST = "ask first"  # The last line of a comparison whose verdict is held back.
_VERSION = re.compile(r"([0-9]{1,9})(?:\.|$)")
# Whatever follows is a full stop or a tracker that some program added. The checksum vouches for it.
_PARTS = re.compile(r"([a-z]+)\.([a-z2-7]+)", re.IGNORECASE | re.ASCII)
_TOO_LARGE = f"A link holds at most {limits.LINK_BYTES // 1000} kB of text."
_BROKEN = "This link is cut short or damaged. Ask for it again, and copy all of it."
_NEWER = "This link was made by a newer cardwidgets. Open it on the site that it came from."


class Kind(Word):
    """What a link can hold."""

    WALKTHROUGH = "walkthrough"
    RECORD = "record"
    COMPARE = "compare"
    QUIZ = "quiz"


class Material(NamedTuple):
    """Something to share, as the text that its kind is saved as."""

    kind: Kind
    text: str


def write_fragment(material: Material) -> str:
    """What follows a link's `#`."""
    data = material.text.encode()
    if len(data) > limits.LINK_BYTES:
        raise RecordError(f"{_TOO_LARGE} Share this as a file.")
    # Base 32 survives chat programs, and makes a smaller QR code than base 64 does.
    packed = base64.b32encode(zlib.compress(data, 9)).decode().rstrip("=")
    return f"{FORMAT_VERSION}.{material.kind}.{packed}"


def parse_fragment(fragment: str) -> Material:
    """The reverse of `write_fragment`. It also takes a whole link."""
    if len(fragment) > 2 * limits.LINK_BYTES:
        raise RecordError(_TOO_LARGE)
    # Email breaks long lines, and quotes them with ">".
    text = re.sub(r"[\s>]", "", plain(unquote(fragment.split("#", 1)[-1])))
    version = _VERSION.match(text)
    if not version or int(version[1]) < 1:
        raise RecordError("This is not a cardwidgets link.")
    if int(version[1]) > FORMAT_VERSION:
        raise RecordError(_NEWER)
    parts = _PARTS.match(text, version.end())
    if not parts:
        raise RecordError(_BROKEN)
    unpacked = _unpack(parts[2])
    if parts[1].lower() not in list(Kind):
        raise RecordError(_NEWER)
    return Material(Kind(parts[1].lower()), unpacked)


def _unpack(packed: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        data = base64.b32decode(packed + "=" * (-len(packed) % 8), casefold=True)
        text = unpacker.decompress(data, limits.LINK_BYTES + 1)
        if unpacker.eof and len(text) <= limits.LINK_BYTES:
            return text.decode()
    except (ValueError, zlib.error):
        raise RecordError(_BROKEN) from None
    raise RecordError(_TOO_LARGE if len(text) > limits.LINK_BYTES else _BROKEN)


def check_site(address: object) -> str:
    """The address of a site's front page, ready for a `#`."""
    refusal = CardError(
        f'Give the site\'s address, such as "https://example.org/cards/", not {quoted(address)}.'
    )
    if not isinstance(address, str) or len(address) > limits.SHOT_CHARACTERS:
        raise refusal
    text = plain(address).strip().strip(f"<>{QUOTES}")
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host, _ = parts.netloc.encode("idna").decode(), parts.port
        path = quote(parts.path, safe="/%~:@+,=")
    except ValueError:
        raise refusal from None
    if "@" in host:
        raise CardError("Take the user name and password out of the site's address.")
    if parts.scheme not in ("http", "https") or not re.fullmatch(r"[\w\[][\w.:\[\]-]*", host):
        raise refusal
    folder = "" if path.endswith(("/", ".html")) else "/"
    return f"{parts.scheme}://{host}{path}{folder}"
