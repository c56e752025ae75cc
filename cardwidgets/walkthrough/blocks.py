"""Every kind of block but the tennis script. A refusal is marked at the block's first line."""

import re
from collections.abc import Callable

from cardwidgets import fourcard, tennis
from cardwidgets.core.errors import NotationError
from cardwidgets.core.players import DEFAULT_PLAYERS
from cardwidgets.core.words import YOU, quoted
from cardwidgets.fourcard import bots as fourcard_bots
from cardwidgets.fourcard.text import records as fourcard_records
from cardwidgets.quiz.questions import lines as quiz_lines
from cardwidgets.quiz.questions.sets import MOST_QUESTIONS, QuestionSet, check_format
from cardwidgets.tennis.bots import bot as tennis_bots
from cardwidgets.tennis.play.rally_notation import split_rally
from cardwidgets.tennis.text import records as tennis_records
from cardwidgets.tennis.text.map_shots import MOST_SHOTS, check_map_shots
from cardwidgets.walkthrough import model
from cardwidgets.walkthrough.choices import parse_choice
from cardwidgets.walkthrough.lines import Fenced, Headers, Line, parse_players
from cardwidgets.walkthrough.slips import Slips

_ASKS_WILD = re.compile(r"\?[^,]*?(?:wild|blank)", re.IGNORECASE)
_PLAY = re.compile(r"(?:catgirl )?(tennis|(?:four|4)[ -]?card)!?(?: (?:against|vs?\.?) (.+?))?\.?")


def _tennis_rules(headers: Headers, block: Fenced) -> tennis.Rules:
    parse = tennis_records.parse_house_rules
    return headers.read("rules", lambda text: parse(text, block.given), tennis.Rules())


def _fourcard_rules(headers: Headers, deck: fourcard.Deck | None = None) -> fourcard.Rules:
    dealt = headers.read("deck", fourcard_records.parse_deck, deck or fourcard.Deck())
    parse = fourcard_records.parse_house_rules
    return headers.read("rules", lambda text: parse(text, dealt), fourcard.Rules(dealt))


def _one_line(lines: list[Line], example: str, slips: Slips) -> Line:
    if not lines:
        raise NotationError(f'This block needs a line such as "{example}".')
    for line in lines[1:2]:
        slips.note(line.number, f'This block takes one line, such as "{example}".')
    return lines[0]


def _rounds(block: Fenced, slips: Slips) -> model.Rounds | None:
    known = len(slips)
    headers = Headers(block.lines, ("rules", "deck", "players"), slips)
    if not headers.body:
        raise NotationError('This block needs a round, such as "square 4 against square 2".')
    rules = _fourcard_rules(headers)
    if len(slips) > known:
        return None  # Every card of a misread deck would be a slip too.
    asks = any(line.text.startswith("?") for line in headers.body)
    usual = (YOU, DEFAULT_PLAYERS[1]) if asks else DEFAULT_PLAYERS
    players = headers.read("players", parse_players, usual)
    rounds = []
    for line in headers.body:
        with slips.at(line.number):
            scored = fourcard.score_round(line.text.lstrip("? "), rules=rules, players=players)
            rounds.append(model.Round(scored, line.text[:1] == "?", line.caption, line.number))
    return model.Rounds(block.line, tuple(rounds), rules, players)


def ways_of_rounds(block: Fenced) -> int:
    """Before a `fourcard` block is read: its lines, and each way that its wilds can be declared."""
    headers = Headers(block.lines, ("deck",), Slips())
    deck = headers.read("deck", fourcard_records.parse_deck, fourcard.Deck())
    wilds = sum(bool(_ASKS_WILD.match(line.text)) for line in headers.body)
    return len(block.lines) + wilds * (len(deck.faces) - 1)


def _comparison(block: Fenced, slips: Slips) -> model.Comparison | None:
    headers, example = Headers(block.lines, ("rules",), slips), "K 2 against J 8"
    rules, lines = _tennis_rules(headers, block), headers.body
    if len(lines) == 2 and not any(quiz_lines.VERSUS.search(line.text) for line in lines):
        line, shots = lines[1], [each.text for each in lines]
    else:
        line = _one_line(lines, example, slips)
        shots = quiz_lines.VERSUS.split(quiz_lines.without_worth(line.text).removesuffix("?"))
    with slips.at(line.number):
        if len(shots) != 2:
            raise NotationError(f'Write two shots, as in "{example}", not {quoted(line.text)}.')
        verdict = tennis.compare(shots[0], shots[1], rules)
        quiz_lines.refuse_worth_or_card(" against ".join(map(str.strip, shots)))
        caption = " ".join(filter(None, (each.caption for each in lines)))
        return model.Comparison(block.line, verdict.first, verdict.second, rules, caption)
    return None


def _questions(block: Fenced, slips: Slips) -> model.Questions:
    headers = Headers(block.lines, ("format", "title"), slips)
    if not 0 < len(headers.body) <= MOST_QUESTIONS:
        raise NotationError(
            f'A quiz holds 1 to {MOST_QUESTIONS} questions, such as "wins: K 6 against J Q".'
        )
    headers.read("format", lambda text: check_format(text, "quiz"), None)
    questions = []
    for line in headers.body:
        with slips.at(line.number):
            questions.append(quiz_lines.parse_question(line.whole, block.given))
    return model.Questions(block.line, QuestionSet(questions, headers.read("title", str, "")))


def _map(block: Fenced, slips: Slips) -> model.Map | None:
    known = len(slips)
    headers = Headers(block.lines, ("rules",), slips)
    rules = _tennis_rules(headers, block)
    shots: list[tennis.Shot] = []
    for line in headers.body[: MOST_SHOTS + 1]:
        with slips.at(line.number):
            turns = split_rally(line.text)
            shots += [tennis.Shot(turn.cards) for turn in turns]
            if label := next((turn.label for turn in turns if turn.label), ""):
                slips.mark(line.number, f"A map shows no names. Take out {quoted(label + ':')}.")
    if len(slips) == known:
        with slips.at(headers.body[-1].number if headers.body else block.line):
            chosen = check_map_shots("A map", shots) if headers.body else None
            return model.Map(block.line, chosen, rules)
    return None


def _odds(block: Fenced, slips: Slips) -> model.Odds:
    headers = Headers(block.lines, ("rules", "deck"), slips)
    deck = None
    if headers.body:
        line = _one_line(headers.body, "wilds=4, blanks=0", slips)
        with slips.at(line.number):
            if "deck" in headers:
                raise NotationError("This block has a deck already.")
            deck = fourcard_records.parse_deck(line.text)
    return model.Odds(block.line, _fourcard_rules(headers, deck))


def _play(block: Fenced, slips: Slips) -> model.Play | None:
    headers, example = Headers(block.lines, ("rules", "deck"), slips), "tennis against gentle"
    line = _one_line(headers.body, example, slips)
    with slips.at(line.number):
        match = _PLAY.fullmatch(line.text.lower())
        if not match:
            raise NotationError(f'Write "{example}" or "fourcard", not {quoted(line.text)}.')
        friend = match[2] in ("friend", "a friend")
        if match[1] != "tennis":
            bot = None if friend else match[2] or "standard"
            fourcard_bots.check_bot(bot or "standard")
            return model.Play(block.line, "fourcard", bot, _fourcard_rules(headers))
        if "deck" in headers:
            raise NotationError('Only 4 Card! takes a "Deck:".')
        bot = None if friend else tennis_bots.check_bot(match[2] or "gentle").name
        return model.Play(block.line, "tennis", bot, _tennis_rules(headers, block))
    return None


READERS: dict[str, Callable[[Fenced, Slips], model.Block | None]] = {
    "fourcard": _rounds,
    "compare": _comparison,
    "quiz": _questions,
    "choice": parse_choice,
    "map": _map,
    "odds": _odds,
    "play": _play,
}
