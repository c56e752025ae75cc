"""What the editor offers: a text to start from, and a page of each kind to insert."""

from cardwidgets.walkthrough.blocks import KINDS, block_class

STARTER = """\
# My walkthrough

## The idea
A shot only has to be **good enough**.

## Your turn
Can you return it and keep your Queen?

```tennis
Hands: Q 8 4 / 7 K 3
Ben: 7
You: ? only 8  # Find a cheap return.
  hint: A number will do.
```
"""


def examples() -> dict[str, str]:
    """The text of each page, by its label."""
    pages = {
        label: "\n".join([f"## {heading}", f"```{kind}", *lines, "```", ""])
        for kind in KINDS
        for label, heading, lines in block_class(kind).examples
    }
    words = "## A new page\nWrite here. Use **bold**, *italics* and lists.\n"
    return {"Words": words, **dict(sorted(pages.items()))}
