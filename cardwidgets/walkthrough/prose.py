"""A page's prose."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Prose:
    """Markdown, and the HTML for it, which is safe in a page. It is false if there is none."""

    source: str = field(default="", compare=False)
    html: str = ""

    def __add__(self, other: "Prose") -> "Prose":
        return Prose(f"{self.source}\n\n{other.source}".strip("\n"), self.html + other.html)

    def __bool__(self) -> bool:
        return bool(self.html)
