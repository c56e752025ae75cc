from importlib.resources import files

import pytest

import cardwidgets as cw
from cardwidgets.core.file_kinds import FileKind, kind_of


@pytest.mark.parametrize("name", ["first-tennis", "first-fourcard", "demo-tennis", "demo-fourcard"])
def test_a_walkthrough_is_named_when_it_is_opened_as_something_else(name):
    text = (files("cardwidgets.walkthrough") / f"{name}.md").read_text(encoding="utf-8")
    with pytest.raises(cw.CardError, match="This is a walkthrough, not a game"):
        cw.loads(text)


@pytest.mark.parametrize("fence", ["```compare", "``` compare", "~~~~  Compare \r"])
def test_a_block_tells_a_walkthrough_from_a_quiz(fence):
    assert kind_of(f"# Faces\n{fence}\nK against 9\n```\n") is FileKind.WALKTHROUGH
