"""Each parser, and what must hold of whatever it accepts. Only a `CardError` may come out.

A parser gives back a check, which runs outside the refusal's `try`: saving and loading again
must not be refused either.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import cardwidgets as cw
from cardwidgets import fourcard, quiz, tennis
from cardwidgets.core.links import Kind, Material, parse_fragment, write_fragment
from cardwidgets.core.storage import decode
from cardwidgets.files import Saved
from cardwidgets.publish.binder import binder_link
from cardwidgets.quiz.results.results_files import parse_results
from cardwidgets.tennis.play.rallies import played_to
from cardwidgets.walkthrough.blocks.tennis import Script
from cardwidgets.walkthrough.reading import check_walkthrough
from cardwidgets.walkthrough.tidying import tidy_lines
from cardwidgets.walkthrough.tries import judge

Check = Callable[[], bool]
# Any tag but those that CommonMark's own marks make, and a link to the web.
_UNSAFE = re.compile(
    r"<(?!/|(p|em|strong|code|pre|[uo]l|li|h[1-6r]|br|blockquote|details|summary|s|t(?:able|head|body|[rhd]))\b"
    r'|a>|a href="(?i:https?)://)'
)


class Parser(NamedTuple):
    """`samples` start the search, and no input is longer than `longest` bytes."""

    parse: Callable[[bytes], Check]
    samples: Callable[[], list[str]]
    longest: int


def _shot(data: bytes) -> Check:
    shot = tennis.Shot(data.decode(errors="surrogateescape"))
    return lambda: tennis.Shot(str(shot)) == shot and bool(tennis.compare(shot, "K 6").explanation)


def _rally(data: bytes) -> Check:
    rally = tennis.rally(decode(data))

    def check() -> bool:
        again = cw.loads(rally.to_text().encode())
        return again == rally and again.to_text() == rally.to_text()

    return check


def _record(data: bytes) -> Check:
    saved = cw.loads(data)
    return lambda: cw.loads(saved.to_text().encode()).to_text() == saved.to_text()


def _round(data: bytes) -> Check:
    scored = fourcard.score_round(data.decode(errors="surrogateescape"))
    sides = [", ".join(map(str, side)) for side in scored.sides]
    return lambda: fourcard.score_round(sides[0], sides[1]).points == scored.points


def _questions(data: bytes) -> Check:
    questions = quiz.read(decode(data))
    return lambda: quiz.read(decode(questions.to_text().encode())) == questions


def _results(data: bytes) -> Check:
    results = parse_results(data)
    return lambda: parse_results(results.to_csv().encode()).to_csv() == results.to_csv()


def _address(data: bytes) -> Check:
    link = binder_link(data.decode(errors="surrogateescape"))
    return lambda: link.url.isascii() and not set(link.url) & set(' <>"()\n')


def _walkthrough(data: bytes) -> Check:
    text = data.decode(errors="surrogateescape")
    document, slips = check_walkthrough(text)
    assert all(1 <= slip.line <= len(tidy_lines(text)) for slip in slips)
    if document is None:
        raise cw.CardError("\n".join(map(str, slips)))

    def check() -> bool:
        html = "".join(page.before.html + page.after.html for page in document.pages)
        scripts = [page.block for page in document.pages if isinstance(page.block, Script)]
        asked = [(each, n) for each in scripts for n in each.steps if each.written[n].asked]
        return (
            not _UNSAFE.search(html)
            and all(judge(each, n, n.move.action, n.move.cards).after for each, n in asked)
            and all(cw.loads(played_to(each.steps[-1]).to_text()) for each in scripts if each.steps)
            and bool(document.transcript().encode())
        )

    return check


def _link(data: bytes) -> Check:
    material = parse_fragment(data.decode(errors="surrogateescape"))
    return lambda: parse_fragment(write_fragment(material)) == material


def _walkthrough_samples() -> list[str]:
    scripts = [
        "Players: You, Ben\nHands: Q 8 / 7 K\nDraws: 5\nScore: 2-1\nShow: both\nBen: let\n"
        "Ben: 7 # a\nYou: ? only 8\n hint: b\n then: c\n not Q\n  Ben: K\n   or pass\n"
        "```\n## C\n```tennis\ncontinue",
        "Server: Ben\nSeed: 2\nHands: 2 3 4 5 6 7 8 / A A K K Q Q J\nYou: discard 2 3",
        "Hands: 9 / 2\nTable: 5\nServed: You\nTurn: You\nShuffles: Kc\n"
        "Discards: K\nRules: one_suit=true\nYou: ? 9",
        "Table: 5\nYou: ? K\nBen: fault 2\nYou: pass",
    ]
    blocks = [
        *(f"tennis\n{script}" for script in scripts),
        "fourcard\nPlayers: A, B\nDeck: wilds=1\n? wild as square 4 against square 2",
        "compare\nK 2 against J 8",
        "quiz\nTitle: T\nwins: K against 2",
        "choice\nWhy?\n- [x] a\n- [ ] b # c",
        "map\nA, K",
        "odds\nwilds=0",
        "play\ntennis against gentle",
    ]
    prose = "# T\n*a* [b](https://c.org) ![d](http://e) <i>\n> - `f`\n\n[g]: javascript:h"
    return [prose, *(f"# T\n## P\n```{block}\n```\n" for block in blocks)]


def _record_samples() -> list[str]:
    position = tennis.Game.from_position(("K 6 2", "J Q"), "9", seed=1, rules=tennis.Rules(1))
    small = fourcard.Rules(deck=fourcard.Deck(("x", "star"), (1, 2, 3), 1, 1, 1), look=True)
    listed = fourcard.Deck.from_cards("3 x square 1, x 4, 2 x moon 2, wild, 2 blanks")
    saved: list[Saved] = [
        tennis.play_out(tennis.Game(seed=1, rules=tennis.Rules(2))),
        tennis.play_out(position),
        tennis.rally("Zoë: 2 3  # low\nBen: Q\npass"),
        fourcard.play_out(fourcard.Game(seed=7)),
        fourcard.play_out(fourcard.Game(seed=2, rules=small)),
        fourcard.play_out(fourcard.Game(seed=3, rules=fourcard.Rules(listed))),
    ]
    return [each.to_text() for each in saved]


def _question_samples() -> list[str]:
    own = ["Title: Aces\nwins: 5 6 against 9 with number=highest", "next: 2 3, pass at 2-4"]
    return [*own, *(question.line for question in quiz.generate(40, seed=1, rulings=True))]


def _result_samples() -> list[str]:
    results = quiz.Results(["wins: K 6 against J Q", "return: 5 from A 9", "next: let"], "=Zoë")
    results.answer(2, "play A")
    results.reveal(1)
    return [results.to_csv(), results.to_csv().replace(",", ";")]


_SHOTS = ["K♣ 6♦", "kc6d", "king of clubs and six of diamonds", "“[10h, A + 2]”", "♣K ♦6"]
_RALLIES = ["2 3, 6 7, Q, pass", "2, 3; 6 -> Q → pass", "1. Ana: 2  # low\r\n2) Ben: 3♦\n- concede"]
_ROUNDS = [
    "wild as square 4 against (■ & 2)",
    "triangle 1, circle 3, circle 4, x4 vs square 2, four of squares, blank=x 2, wild",
]
_ADDRESSES = [
    "https://github.com/owner/repo/tree/main/notebooks",
    "git@gitlab.com:group/sub/repo.git",
    "ssh://git@example.org:22/a/b.git",
]

PARSERS = {
    "shots": Parser(_shot, lambda: _SHOTS, 120),
    "rallies": Parser(_rally, lambda: _RALLIES, 300),
    "records": Parser(_record, _record_samples, 2500),
    "rounds": Parser(_round, lambda: _ROUNDS, 200),
    "questions": Parser(_questions, _question_samples, 200),
    "results": Parser(_results, _result_samples, 1500),
    "addresses": Parser(_address, lambda: _ADDRESSES, 150),
    "walkthroughs": Parser(_walkthrough, _walkthrough_samples, 400),
    "links": Parser(_link, lambda: [write_fragment(Material(Kind.RECORD, "2 3, Q"))], 100),
}


def try_input(parser: Parser, data: bytes) -> bool:
    """Whether the parser accepts `data`. Any exception from here is a finding."""
    try:
        check = parser.parse(data)
    except cw.CardError as refusal:
        str(refusal).encode()  # It must be fit to print.
        return False
    if not check():
        raise AssertionError("It does not survive saving and loading.")
    return True
