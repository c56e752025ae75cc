"""The opponent's face. It is drawn from the face cards' own shapes, and some more."""

from functools import cache
from typing import Literal, TypedDict

from cardwidgets.pictures.markup import artwork

Mood = Literal["calm", "happy", "sad", "surprised"]
Drawing = list[tuple[str, str]]  # Each path, with its colour.


class CatScene(TypedDict):
    """A head, and what goes on it in each mood."""

    head: Drawing
    moods: dict[str, Drawing]


@cache
def cat_scene(name: str = "") -> CatScene:
    """One of the `CAT_NAMES`. With none, the cat of any other opponent."""
    cards, cats = artwork("tennis"), artwork("cats")
    paths, paints = cards["paths"] | cats["paths"], cards["paints"] | cats["paints"]

    def drawing(parts: list[list[str]]) -> Drawing:
        return [(paths[path], paints[paint]) for path, paint in parts]

    moods = {mood: drawing(parts) for mood, parts in cats["moods"].items()}
    return {"head": drawing(cats["cats"][name]), "moods": moods}
