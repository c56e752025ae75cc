"""The frame of a printable page: one self-contained HTML file, for A4 and Letter alike.

It names no paper size. Everything keeps within A4's width and Letter's height, so both papers
break pages in the same places. Words and rules are black on white, and no background carries
meaning, because browsers leave backgrounds out when they print.
"""

from dataclasses import dataclass
from pathlib import Path

from cardwidgets.core.storage import FilePath, write_file
from cardwidgets.pictures.markup import Html, joined, tag

MARGIN_MM = 12
WIDTH_MM = 210 - 2 * MARGIN_MM

# A computer without Arial gets its own font at Arial's width, so that a page stays one page.
# The games' card pictures bring inline sizes, which only `!important` overrides.
_STYLES = f"""
@page{{margin:{MARGIN_MM}mm}}
*{{box-sizing:border-box}}
html{{color:#000;background:#fff;font:10.5pt/1.3 Arial,Helvetica,"Liberation Sans",sans-serif}}
body{{margin:0;overflow-wrap:break-word;font-size-adjust:ch-width .556}}
svg{{font-size-adjust:none}}
.sheet{{width:{WIDTH_MM}mm;margin:0 auto;--card:11mm}}
.sheet+.sheet{{break-before:page}}
.sheet>header{{display:flex;justify-content:space-between;align-items:baseline;gap:6mm;
margin-bottom:3mm;padding-bottom:1mm;border-bottom:.6mm solid}}
.sheet>header>*{{min-width:0;margin:0}}
h1{{font-size:18pt;line-height:1.15}}
h2{{margin:3mm 0 1mm;font-size:12pt;break-after:avoid}}
p,ol,ul{{margin:0 0 1.5mm}}
h1,p{{unicode-bidi:plaintext}}
ol,ul{{padding-left:5.5mm}}
table{{width:100%;border-collapse:collapse}}
th,td{{padding:1mm 2mm;border-bottom:.2mm solid #555;text-align:left;vertical-align:top}}
tr,.together{{break-inside:avoid}}
.small{{font-size:8.5pt}}
.blank{{display:inline-block;width:45mm;border-bottom:.25mm solid}}
span[role=img]{{width:var(--card)!important;height:calc(var(--card)*1.4)!important;
margin:.4mm!important;border:.25mm solid #000!important;border-radius:1.2mm!important}}
.how{{display:none}}
@media screen{{
html{{background:#dde1e6}}
.sheet{{box-sizing:content-box;margin:6mm auto;padding:{MARGIN_MM}mm;background:#fff}}
.how{{display:block;margin:6mm 3mm 0;text-align:center}}
}}
"""

_HOW = "Print this page from your browser (Ctrl+P or Cmd+P), on A4 or Letter, at 100% scale."


@dataclass(frozen=True, slots=True, repr=False)
class Printable:
    """Pages to print. As a cell's result it shows a preview; `save` writes the file.

    Attributes:
        title: What it is.
        html: The whole file, which needs no network.
    """

    title: str
    html: str

    def save(self, path: FilePath) -> Path:
        """Write the HTML file. Open it in a browser to print it, or to make a PDF."""
        return write_file(path, self.html)

    def __repr__(self) -> str:
        return f"<Printable: {self.title}>"

    def _repr_html_(self) -> str:
        # In a frame, so that the paper's styles stay out of the notebook.
        style = "width:100%;max-width:860px;height:560px;border:1px solid #8a939e"
        return tag("iframe", srcdoc=self.html, title=self.title, sandbox="", style=style)


def document(title: str, *sheets: Html, styles: str = "") -> Printable:
    """A file of sheets. `styles` is the printable's own CSS, and never a user's text."""
    head = tag(
        "head",
        Html('<meta charset="utf-8"><link rel="icon" href="data:,">'),
        tag("title", title),
        tag("style", Html(_STYLES + styles)),
    )
    body = tag("body", tag("main", tag("p", _HOW, class_="how"), *sheets))
    return Printable(title, f"<!doctype html>\n{tag('html', head, body, lang='en')}\n")


def sheet(heading: str, *children: str, aside: str = "") -> Html:
    """A part that starts on a new page, and runs on to more if it must.

    `aside` stands to the right of the heading. Cards on it are as wide as the CSS `--card`.
    """
    header = tag("header", tag("h1", heading), tag("p", aside) if aside else "")
    return tag("section", header, *children, class_="sheet")


def together(*children: str) -> Html:
    """A block that no page break may cut."""
    return tag("div", *children, class_="together")


def blank(label: str) -> Html:
    """A label and a line to write on."""
    return joined([f"{label} ", tag("span", class_="blank")])
