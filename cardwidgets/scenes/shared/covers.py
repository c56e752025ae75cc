"""What two people keep from each other."""

from typing import Any, TypedDict


class Uncovered(TypedDict):
    """Traits as the one `view` that lifted the cover has them. The state stays covered."""

    view: str
    traits: dict[str, Any]
