"""A way to keep a long scene small."""

import json
import zlib
from base64 import b64decode, b64encode
from typing import Any

_MOST_BYTES = 100_000_000


def pack(scene: object) -> dict[str, str]:
    """`frontend/shared/host/unpack.ts` undoes this."""
    return {"deflated": b64encode(zlib.compress(json.dumps(scene).encode(), wbits=-15)).decode()}


def unpack(deflated: str) -> Any:
    """What was packed. Whatever is too large is cut short, and so fails as JSON."""
    return json.loads(zlib.decompressobj(wbits=-15).decompress(b64decode(deflated), _MOST_BYTES))
