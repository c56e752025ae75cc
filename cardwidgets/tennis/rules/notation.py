"""Reading cards as people type them: `K♣ 6♦`, `kc6d`, `king of clubs and six of diamonds`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardwidgets.core.errors import NotationError
from cardwidgets.core.text import QUOTES, plain, refuse_long
from cardwidgets.core.words import quoted, suggestion

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_NUMBER_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_NAMES = dict(zip(RANKS, ("ace", *_NUMBER_NAMES, "jack", "queen", "king"), strict=True))
_SPELLINGS = {"clubs": "c♣♧", "diamonds": "d♦♢", "hearts": "h♥♡❤", "spades": "s♠♤"}

_RANKS = {rank.lower(): rank for rank in RANKS} | {"t": "10"}
_RANKS |= {name: rank for rank, name in RANK_NAMES.items()}
_SUITS = {sign: suit for suit, signs in _SPELLINGS.items() for sign in (*signs, suit, suit[:-1])}
_BY_NUMBER = {"1": "A", "11": "J", "12": "Q", "13": "K", "14": "A"}
_SOFT_WORDS = ("of", "the", "an")
_PARTINGS = (*",+&[](){}", *QUOTES, "and")

_PIECE = re.compile(r"[0-9]+|[^\W\d_]+|\s+|.", re.DOTALL)
_NAMES = "|".join(RANK_NAMES.values())
# "a six" and "two 6s" are English for other cards than they would be read as.
_ENGLISH = re.compile(
    rf"\ba\s+(?:{_NAMES})\b|\b(?:two|three|four)\s+(?:[0-9]+|[akqj])['’]?s\b", re.IGNORECASE
)
_OF = re.compile(r"\bof\b", re.IGNORECASE)  # "6 and 7 of clubs" may or may not mean the 6♣.
_TEN_IN_LETTERS = re.compile(r"(?<![0-9])1o(?!f)|\b[il][o0](?![a-z]{2})", re.IGNORECASE)
_LIST_MARK = re.compile(r"[^(]*?(\w+\))\W*\w")
# "a 6" and "5 and a 6" are English, but "a 6 7" is not.
_ARTICLE = re.compile(r"(?:^|[,&+]|\band\b)\W*(a\s+([0-9]+|[KQJ])[cdhs]?)\W*(?:$|[,&+]|\band\b)")
# A letter that is a suit in English, its rank abroad, and the ranks that only English writes.
_ABROAD = {"d": ("Q", "German or French", "qjt"), "h": ("K", "Dutch", "kqjt")}
_HOW = "Type A, 2 to 10, J, Q or K, with a suit if you like: K♣ or Kc."

# How far a token stands from the one before it. A suit belongs to the nearer rank.
_TOUCHING, _SPACED, _PARTED = range(3)


class _Token(NamedTuple):
    text: str
    gap: int


def parse_ranks_and_suits(text: str) -> list[tuple[str, str | None]]:
    """Each typed card as its rank and its suit, in the order typed."""
    refuse_long(text, "A shot")
    text = plain(text).strip().removesuffix(".")
    if english := _ENGLISH.search(text):
        raise NotationError(
            f"{quoted(english[0])} could mean two things. Name each card by itself: A 6, or 6 6."
        )
    _refuse_typos(text)
    tokens = list(_tokens(text))
    suits = _suits_by_rank(tokens, text)
    cards = [(_RANKS[t.text], suits.get(i)) for i, t in enumerate(tokens) if t.text in _RANKS]
    last_suited = max(suits, default=len(tokens))
    bare = [i for i, token in enumerate(tokens) if token.text in _RANKS and i not in suits]
    if bare and bare[0] < last_suited and _OF.search(text):
        raise NotationError(f'In {quoted(text)}, give every card its own suit, or leave out "of".')
    _refuse_two_readings(text, tokens)
    return cards


def in_a_box(text: str) -> str:
    """A box for one shot holds no sentence, so there `a 4` is an Ace and a 4."""
    return re.sub(r"^\s*a(?=\s)(?!.*\band\b)", "A", text)


def _refuse_typos(text: str) -> None:
    if ten := _TEN_IN_LETTERS.search(text):
        raise NotationError(f"{quoted(ten[0])} has a letter for a digit. Did you mean 10?")
    if mark := _LIST_MARK.match(text):
        raise NotationError(
            f"In {quoted(text)}, {quoted(mark[1])} could be numbering or a card. "
            "Leave numbering out, and put a semicolon between two shots."
        )


def _refuse_two_readings(text: str, tokens: list[_Token]) -> None:
    if article := _ARTICLE.search(text):
        rank = article[2]
        raise NotationError(
            f"{quoted(article[1])} could be one card or two. For the {rank} alone, leave out the "
            f'"a". For an Ace as well, write a capital: A {rank}.'
        )
    suits = {token for token in tokens if token.text in _SUITS}
    for letter, (rank, language, english) in _ABROAD.items():
        if suits != {_Token(letter, _SPACED)} or _OF.search(text):
            continue
        if any(token.text in english or token.text in RANK_NAMES.values() for token in tokens):
            continue
        if re.search("[AK]", text) and letter.upper() not in text:  # Ranks have the capitals.
            continue
        card = _RANKS[tokens[tokens.index(_Token(letter, _SPACED)) - 1].text]
        name = RANK_NAMES[rank].capitalize()
        raise NotationError(
            f"In {quoted(text)}, {letter.upper()} could be {_SUITS[letter]}, or {language} for a "
            f"{name}. For the suit, write {card}{letter}. For a {name}, write {card} {rank}."
        )


def _suits_by_rank(tokens: list[_Token], text: str) -> dict[int, str]:
    """The suit of each rank that has one, by the rank's index."""
    suits: dict[int, str] = {}
    places = [index for index, token in enumerate(tokens) if token.text in _SUITS]
    leading = []
    for index in places:
        suits[owner := _owner(index, tokens, suits)] = _SUITS[tokens[index].text]
        if owner > index:
            leading.append(index)
    bare = [i for i, token in enumerate(tokens) if token.text in _RANKS and i not in suits]
    if not leading or not bare or bare[-1] < leading[0]:
        return suits
    # As bridge players write a hand, "♠ 9 8 ♥ 5": each suit heads all the ranks that follow it.
    trailing = (tokens[i].gap == _TOUCHING for i in places if i not in leading)
    runs = list(pairwise([*places, len(tokens)]))
    if places[0] or any(trailing) or any(end == start + 1 for start, end in runs):
        raise NotationError(f"In {quoted(text)}, put each suit after its own card, as in 9♠ 8♠.")
    return {i: _SUITS[tokens[start].text] for start, end in runs for i in range(start + 1, end)}


def _tokens(text: str) -> Iterator[_Token]:
    gap = _PARTED
    for match in _PIECE.finditer(text):
        piece = match[0].lower()
        if piece.isspace() or piece in _SOFT_WORDS:
            gap = max(gap, _SPACED)
        elif piece in _PARTINGS:
            gap = _PARTED
        else:
            for word in _words(piece, match):
                yield _Token(word, gap)
                gap = _TOUCHING


def _words(piece: str, match: re.Match[str]) -> list[str]:
    if piece in _RANKS or piece in _SUITS:
        return [piece]
    letters_fit = all(letter in _RANKS or letter in _SUITS for letter in piece)
    if piece.isalpha() and letters_fit and "jack" not in piece:
        return list(piece)
    if piece in _BY_NUMBER:
        raise NotationError(f"There is no card {quoted(piece)}. Did you mean {_BY_NUMBER[piece]}?")
    if piece.isdecimal():
        hint = "Numbers go from 2 to 10. Put a space between two cards."
        raise NotationError(f"There is no card {quoted(piece)}. {hint}")
    hint = suggestion(piece, [*RANK_NAMES.values(), *_SPELLINGS]) if len(piece) > 3 else ""
    if piece.startswith("joker"):
        hint = " The deck has no jokers."
    raise NotationError(f"Cannot read {quoted(_whole_word(match))} as a card.{hint or f' {_HOW}'}")


def _whole_word(match: re.Match[str]) -> str:
    """The offending piece with whatever touches it: `6x`, not just `x`."""
    before = re.split(r"[\s,]", match.string[: match.start()])[-1]
    after = re.split(r"[\s,]", match.string[match.end() :])[0]
    return before + match[0] + after


def _owner(index: int, tokens: list[_Token], suits: dict[int, str]) -> int:
    """The index of the rank that the suit at `index` belongs to."""

    def is_free(other: int) -> bool:
        return 0 <= other < len(tokens) and tokens[other].text in _RANKS and other not in suits

    suit = tokens[index]
    left = suit.gap if is_free(index - 1) else _PARTED
    right = tokens[index + 1].gap if is_free(index + 1) else _PARTED
    if left < _PARTED and left <= right:
        return index - 1
    # A letter never leads, or words such as "cat" would read as cards.
    if right < _PARTED and suit.text not in ("c", "d", "h", "s"):
        return index + 1
    raise NotationError(f"The suit {quoted(suit.text)} needs a rank before it. {_HOW}")
