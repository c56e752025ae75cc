"""Small pieces of English, for sentences and error messages."""

import re
from collections.abc import Iterable

YOU = "You"
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LONGEST_QUOTE = 40
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def say(sentence: str, **values: object) -> str:
    """Fill in a whole sentence, so that it is right for a player named "You" too.

    `{who}` is a value, `{who's}` is "Ana's" or "your", and `{who:wins|win}` the verb that agrees.
    """

    def fill(blank: re.Match[str]) -> str:
        name, possessive, verb, verb_for_you = blank.groups()
        text = str(getattr(values[name], "_in_a_sentence", values[name]))
        if text.lower() != "you":
            return verb or isolated(text) + (possessive or "")
        yours = "yours" if sentence.startswith(".", blank.end()) else "your"
        word = verb_for_you or (yours if possessive else "you")
        starts = blank.start() == 0 or sentence.endswith((". ", "! ", "? "), 0, blank.start())
        return capitalised(word) if starts else word

    return re.sub(r"\{(\w+)(?:('s)|:([^|}]+)\|([^}]+))?\}", fill, sentence)


def isolated(name: str) -> str:
    """In one of our sentences, Arabic or Hebrew would turn round the cards beside it."""
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name


def spelled(number: int) -> str:
    """`no`, `one`, `two`… and digits past ten."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def counted(number: int, noun: str) -> str:
    """`no cards`, `one card`, `two cards`."""
    return f"{spelled(number)} {plural(number, noun)}"


def plural(number: int, noun: str) -> str:
    """The noun, as it goes with this number."""
    return noun if number == 1 else f"{noun}s"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def quoted(value: object) -> str:
    """The offending piece for an error message: short, and on one line."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"  # Python refuses to print the very largest.
    text = value[: _LONGEST_QUOTE + 1] if isinstance(value, str) else repr(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return f'"{text}"' if isinstance(value, str) else text


def suggestion(word: str, known: Iterable[str], closeness: float = 0.6) -> str:
    """` Did you mean …?` for a near miss, or nothing."""
    from difflib import get_close_matches  # Only a refusal pays for this import.

    close = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), n=1, cutoff=closeness)
    return f' Did you mean "{close[0]}"?' if close else ""
