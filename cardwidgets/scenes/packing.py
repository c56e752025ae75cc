"""Scenes as JSON, and a way to keep a long game's frames small."""

from typing import Any

Scene = dict[str, Any]


def pack(value: object) -> Scene:
    """Send each distinct text once, keys included. `frontend/shared/unpack.ts` undoes this."""
    texts: dict[str, str] = {}

    def shrink(part: object) -> object:
        if isinstance(part, str):
            return texts.setdefault(str(part), f"{len(texts):x}")
        if isinstance(part, dict):
            return {shrink(key): shrink(item) for key, item in part.items()}
        if isinstance(part, list | tuple):
            return [shrink(item) for item in part]
        return part

    return {"value": shrink(value), "texts": list(texts)}
