"""The rules card of Catgirl Tennis."""

from cardwidgets.core.house_rules import changes
from cardwidgets.core.words import plural
from cardwidgets.pictures.markup import Html, joined, tag
from cardwidgets.pictures.tennis import VERBS, cards_picture
from cardwidgets.publish.paper import Printable, document, sheet
from cardwidgets.publish.rule_tables import STYLES, Row, rule_table
from cardwidgets.tennis import EXAMPLES, Result, Rules, Shot, compare
from cardwidgets.tennis.rules import house_rules as parts
from cardwidgets.tennis.rules.cycles import cycles
from cardwidgets.tennis.rules.examples import is_allowed
from cardwidgets.tennis.rules.hierarchy import in_usual_order
from cardwidgets.tennis.rules.house_rules import questions_of
from cardwidgets.tennis.rules.verdicts import rule_in_words

_STYLES = """
.sheet{--card:10.4mm}
.examples{grid-template-columns:1fr 1fr}
.examples>div{display:flex;align-items:center;gap:2mm}
.cycle{display:flex;align-items:center;gap:4mm;margin-top:2mm;padding-top:2mm;border-top:.2mm solid}
"""
# Many house rules make many more lines, and the card must stay one page.
_SMALLER = "html{font-size:8pt}.sheet{--card:8mm}.rules tr>:last-child{width:95mm}"
_HOW_TO_ASK = "Ask these until one answer is yes. If none is, the shots match."

_ROWS = (
    Row(
        parts.START,
        {
            "Draw 7 cards each.": "opening_cards",
            "Discard any 2.": "opening_discards",
            "Toss a coin to see who serves first.": "",
        },
        {"Discard face down, before the toss.": "opening_discards"},
    ),
    Row(
        parts.LET,
        {
            "The server may call a let, and must then serve.": "",
            "In a let, both draw 2.": "let_draws",
        },
        {"One let a round at most.": "", "The server draws first.": ""},
    ),
    Row(
        parts.SHOT,
        {"One card or more, but never an Ace together with a face card (J, Q or K).": ""},
        {
            "Suits do not matter.": "one_suit questions",
            "An Ace may go with numbers.": "ace_with_numbers",
            "It still beats faces.": "ace_with_numbers questions",
        },
    ),
    Row(
        parts.NUMBER,
        {"The sheet shows that higher numbers win, but not how several cards make one number.": ""},
        {"Add up the cards that are not faces.": "number"},
    ),
    Row(
        parts.RALLY,
        {
            "The server must play. Then take turns to return, and discard the old shot.": "",
            "A return is at least as good as the last shot.": "allow_match",
            "Draw 1 card after each shot of yours, serves too.": "shot_draws",
        },
        {
            "Any shot can be served, and a server with no cards may concede.": "",
            "Discard before you draw.": "",
        },
    ),
    Row(parts.QUESTIONS, {}, {}),
    Row(
        parts.POINT,
        {
            "If you cannot or will not return, the other player gets a point.": "",
            "They draw 1.": "winner_draws",
            "You draw 3.": "loser_draws",
            "Discard 1 of those you drew.": "loser_discards",
            "Take turns to serve, whoever won.": "",
        },
        {
            "Clear the table. The winner draws first. Keep your hand for the next round.": "",
            "It may be any size.": "hand_limit",
        },
    ),
    Row(
        "No deck",
        {"Shuffle the discards to make a new one.": ""},
        {"Leave the shot on the table. If cards still run short, draw what there is.": ""},
    ),
    Row(
        parts.WINNING,
        {"Be the first to 5 points, or to 3 in a Quick Game.": "points_to_win"},
        {"Nobody draws after the last point.": ""},
    ),
)


def tennis_card(rules: Rules) -> Printable:
    """One page: how a game goes, the questions and the sheet's eight examples."""
    whose = "our ruling" if in_usual_order(rules) else "a house rule"
    examples = (_example(*pair, rules) for pair in EXAMPLES)
    chips = 2 * rules.points_to_win - 1
    page = sheet(
        "Catgirl Tennis",
        tag("p", "Hit shots of cards back and forth. Whoever does not hit back loses the round."),
        rule_table(_ROWS, rules),
        tag("h2", "Which shot wins?"),
        tag("p", f"{_HOW_TO_ASK} The order is {whose}."),
        tag("ol", *(tag("li", tag("b", q.text), f" {q.who_wins}") for q in questions_of(rules))),
        tag("h2", "The eight printed examples"),
        tag("div", *examples, class_="examples"),
        _cycle(rules),
        aside=f"2 players, 52 cards, {chips} {plural(chips, 'point chip')} and a server chip",
    )
    smaller = _SMALLER if len(changes(rules)) > 1 or not in_usual_order(rules) else ""
    return document("Catgirl Tennis: the rules", page, styles=STYLES + _STYLES + smaller)


def _example(loser: str, winner: str, rules: Rules) -> Html:
    if not is_allowed((loser, winner), rules):
        return tag("div", tag("p", f"{winner} against {loser}: a house rule forbids these cards."))
    verdict = compare(winner, loser, rules)
    cards = (
        cards_picture(verdict.first),
        tag("b", VERBS[verdict.result]),
        cards_picture(verdict.second),
    )
    changed = tag("b", " Changed by a house rule.") if verdict.result is not Result.FIRST else ""
    return tag(
        "div", tag("div", *cards, class_="cards"), tag("p", f"{rule_in_words(verdict)}.", changed)
    )


def _cycle(rules: Rules) -> Html:
    """Other rules may break this cycle."""
    for cycle in cycles([Shot("A♣"), Shot("K♣"), Shot("2♣")], rules):
        beaten = (joined([tag("b", "beats"), cards_picture(verdict.second)]) for verdict in cycle)
        chain = tag("div", cards_picture(cycle[0].first), *beaten, class_="cards")
        best = "There is no best shot." if in_usual_order(rules) else "None of these is the best."
        words = tag("b", best), " Like rock, paper, scissors, it goes in circles."
        return tag("div", chain, tag("p", *words), class_="cycle")
    return Html()
