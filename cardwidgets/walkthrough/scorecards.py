"""A refereed game as the text of a walkthrough, a page a round."""

import re
from collections.abc import Iterator
from itertools import groupby

from cardwidgets.core.players import Players
from cardwidgets.core.words import say
from cardwidgets.fourcard.play import scorecard as fourcard
from cardwidgets.tennis.play import scorecard as tennis
from cardwidgets.walkthrough import writing
from cardwidgets.walkthrough.model import captioned


def write_walkthrough(card: tennis.Scorecard | fourcard.Scorecard) -> str:
    """The game as far as it has gone. Its last page gives the score."""
    names = writing.script_names(card.setup.players)
    if isinstance(card, tennis.Scorecard):
        game, rounds = "Catgirl Tennis", _tennis_rounds(card, names)
    else:
        game, rounds = "4 Card!", _fourcard_rounds(card, names)
    pages = [f"## Round {number}\n\n{page}" for number, page in enumerate(rounds, start=1)]
    ending = _score(names, card.score)
    if card.is_over and card.score[0] == card.score[1]:
        ending += " It is a draw."
    elif card.is_over:
        ending += say(" The winner is {who}!", who=names[card.score[1] > card.score[0]])
    title = _prose(f"{game}: {names[0]} against {names[1]}")
    last = f"## {'The result' if card.is_over else 'So far'}\n\n{_prose(ending)}\n"
    return "\n".join([f"# {title}\n", *pages, last])


def _tennis_rounds(card: tennis.Scorecard, names: Players) -> Iterator[str]:
    told = (each for each in card.line(1) if each.move.action not in ("next", "coin"))
    for before, group in groupby(told, key=lambda each: each.parent.score):
        calls = list(group)
        start, end = calls[0].position.rally.at(0), calls[-1]
        server = names[start.position.server]
        after_let = ", after a let" if calls[0].move.action == "let" else ""
        opening = say(
            "{score} The server is {who}{let}.",
            score=_score(names, before),
            who=server,
            let=after_let,
        )
        ending = ""
        if end.score != before:
            ending = say("The round goes to {who}.", who=names[end.score[1] > before[1]])
        shots = [each.position.rally for each in calls if each.move.action == "play"]
        if not shots:
            yield f"{_prose(f'{opening} {ending}'.strip())}\n"
            continue
        lines = [writing.move_line(shot, f"{names[shot.move.seat]}:") for shot in shots]
        if end.move.action == "concede" and not shots[-1].is_fault:
            lines.append(f"{names[end.move.seat]}: pass")
        else:
            lines[-1] = captioned(lines[-1], ending)
        block = writing.fenced("tennis", writing.start_headers(start), lines)
        yield f"{_prose(opening)}\n\n{block}"


def _fourcard_rounds(card: fourcard.Scorecard, names: Players) -> Iterator[str]:
    for each in card.line():
        if after := each.position.after:
            block = writing.rounds_block([(after.rounds[-1], "")], names, card.setup.rules)
            yield f"{_prose(_score(names, each.position.game.score))}\n\n{block}"


def _score(names: Players, score: tuple[int, int]) -> str:
    return f"The score is {names[0]} {score[0]}, {names[1]} {score[1]}."


def _prose(text: str) -> str:
    """A name stays text, whatever Markdown would make of it."""
    return re.sub(r"[\\`*_\[\]<>&~|]", r"\\\g<0>", text)
