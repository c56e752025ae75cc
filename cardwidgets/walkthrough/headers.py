"""What several kinds of block read alike."""

from cardwidgets import fourcard, tennis
from cardwidgets.core.errors import NotationError
from cardwidgets.fourcard.text import records as fourcard_records
from cardwidgets.tennis.text import records as tennis_records
from cardwidgets.walkthrough.lines import Fenced, Headers, Line
from cardwidgets.walkthrough.slips import Slips


def tennis_rules(headers: Headers, block: Fenced) -> tennis.Rules:
    """From any `Rules:` line."""
    if "deck" in headers:
        raise NotationError('Only 4 Card! takes a "Deck:".')
    parse = tennis_records.parse_house_rules
    return headers.read("rules", lambda text: parse(text, block.given), tennis.Rules())


def fourcard_rules(headers: Headers, deck: fourcard.Deck | None = None) -> fourcard.Rules:
    """From any `Deck:` and `Rules:` lines."""
    dealt = headers.read("deck", fourcard_records.parse_deck, deck or fourcard.Deck())
    parse = fourcard_records.parse_house_rules
    return headers.read("rules", lambda text: parse(text, dealt), fourcard.Rules(dealt))


def one_line(lines: list[Line], example: str, slips: Slips) -> Line:
    """The only line of a block's body."""
    if not lines:
        raise NotationError(f'This block needs a line such as "{example}".')
    for line in lines[1:2]:
        slips.note(line.number, f'This block takes one line, such as "{example}".')
    return lines[0]
