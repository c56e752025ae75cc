"""Printables for A4 and Letter: rules cards, a deck to cut out, and worksheets."""

from typing import TYPE_CHECKING

from cardwidgets.core.lazy import lazy_names

if TYPE_CHECKING:
    from cardwidgets.publish.cut_outs import cut_out_deck
    from cardwidgets.publish.paper import Printable
    from cardwidgets.publish.rules_cards import rules_card
    from cardwidgets.publish.worksheets import answer_key, worksheet

__all__ = ["Printable", "answer_key", "cut_out_deck", "rules_card", "worksheet"]

__getattr__, __dir__ = lazy_names(
    __name__,
    {
        "Printable": "paper",
        "cut_out_deck": "cut_outs",
        "rules_card": "rules_cards",
        "answer_key": "worksheets",
        "worksheet": "worksheets",
    },
)
