"""A game's rules in one piece of HTML, for the Rules button, the printed card and a demo's end."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cardwidgets.core.house_rules import HouseRules, changes, changes_in_words, declared
from cardwidgets.pictures.markup import Html, joined, tag

RULED = "†"
# A card's picture brings inline sizes, which only `!important` overrides.
_STYLES = """
&{columns:2 21em;gap:1.5em;line-height:1.25;--card:2.5em}
& :is(p,li,.example){break-inside:avoid}
& :is(p,ol,li){margin:0 0 .35em}
& ol{padding-inline-start:1.4em}
& .pairs{display:flex;flex-wrap:wrap;align-items:center;gap:.25em 1.2em;margin-top:.15em}
& .pair{display:flex;align-items:center;gap:.3em;white-space:nowrap}
& .cards{display:flex}
& span[role=img]{flex:none;box-sizing:border-box;width:var(--card)!important;
font-size:inherit!important;height:calc(var(--card)*1.4)!important;margin:0!important;
border-radius:.25em!important}
& .fan>*+span[role=img]{margin-inline-start:calc(var(--card)*-.6)!important}
""".replace("&", ".cardwidgets-rules")


class Row(NamedTuple):
    """One part of a game. A sentence that ends in `RULED` is our ruling.

    Each sentence has the names of the house rules that overrule it, with spaces between.
    """

    part: str
    sentences: Mapping[str, str]
    chosen: str = ""


def rule_sheet(pictures: Html, rows: Iterable[Row], rules: HouseRules) -> Html:
    """The pictures come first. A house rule stands in place of whatever it overrules."""
    by_part = {row.part: row for row in rows}
    for rule in declared(rules).values():
        by_part.setdefault(rule.part, Row(rule.part, {}))
    key = tag("p", tag("i", f"{RULED} Our ruling: the printed rules don't say."))
    words = tag("div", *(_row(row, rules) for row in by_part.values()), key)
    return tag("div", tag("style", Html(_STYLES)), pictures, words, class_="cardwidgets-rules")


def _row(row: Row, rules: HouseRules) -> Html:
    said = [*_in_force(row.sentences, rules)]
    chosen = row.chosen or "; ".join(changes_in_words(rules, lambda _, rule: rule.part == row.part))
    if chosen:
        said.append(tag("b", f" House rule: {chosen}."))
    return tag("p", tag("b", f"{row.part or 'Also'}:"), *said) if said else Html()


def _in_force(sentences: Mapping[str, str], rules: HouseRules) -> Iterator[Html]:
    changed = changes(rules).keys()
    for words, names in sentences.items():
        if changed.isdisjoint(names.split()):
            yield marked(f" {words}")


def marked(words: str) -> Html:
    """A sentence, with its sign made small if it is our ruling."""
    if not words.endswith(RULED):
        return joined([words])
    sign = tag("sup", RULED, style="font-size:inherit;line-height:0;opacity:.7;top:0")
    return tag("span", words.removesuffix(RULED), sign, class_="ruled", title="Our ruling")
