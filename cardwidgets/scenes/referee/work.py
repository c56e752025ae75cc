"""A referee's scorecard as text, for the browser to keep."""

import json
from collections import Counter

from cardwidgets import fourcard, tennis
from cardwidgets.core.checks import whole_number
from cardwidgets.core.limits import SIMULATED_GAMES
from cardwidgets.core.players import Players, check_players
from cardwidgets.fourcard.play.scorecard import Scorecard as FourCardScorecard
from cardwidgets.fourcard.text import records as fourcard_records
from cardwidgets.scenes.fourcard.lab.forms import Counts
from cardwidgets.scenes.shared.work import reading_kept_work
from cardwidgets.tennis.play.scorecard import Scorecard as TennisScorecard
from cardwidgets.tennis.text import records as tennis_records

AnyScorecard = TennisScorecard | FourCardScorecard


def new_scorecard(players: Players, rules: tennis.Rules | fourcard.Rules) -> AnyScorecard:
    """For the game that `rules` belong to."""
    if isinstance(rules, tennis.Rules):
        return TennisScorecard.start(players, rules)
    return FourCardScorecard.start(players, rules)


def write_scorecard(card: AnyScorecard, earlier: Counts) -> str:
    """`earlier` are the outcomes of the same pair's rounds in their games before."""
    calls = [(each.move.action, each.move.seat, each.move.cards) for each in card.line(1)]
    kept: dict[str, object] = {"players": card.setup.players, "calls": calls, "earlier": earlier}
    if isinstance(card, TennisScorecard):
        return json.dumps({**kept, "rules": tennis_records.rules_header(card.setup.rules)})
    kept["deck"] = fourcard_records.write_deck(card.setup.rules.deck)
    return json.dumps({**kept, "rules": fourcard_records.rules_header(card.setup.rules)})


def parse_scorecard(text: str, given: tennis.Rules) -> tuple[AnyScorecard, Counts]:
    """The reverse. `given` supplies any house question."""
    with reading_kept_work():
        kept = json.loads(text)
        rules: tennis.Rules | fourcard.Rules
        if "deck" in kept:
            deck = fourcard_records.parse_deck(kept["deck"])
            rules = fourcard_records.parse_house_rules(kept["rules"], deck)
        else:
            rules = tennis_records.parse_house_rules(kept["rules"], given)
        card = new_scorecard(check_players(kept["players"]), rules)
        for call in kept["calls"]:
            card = card.then(*call)
        earlier = {
            fourcard.Outcome(outcome): whole_number("A count", count, 0, SIMULATED_GAMES)
            for outcome, count in kept["earlier"].items()
        }
    return card, Counter(earlier)
