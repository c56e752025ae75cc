"""A walkthrough as plain text, with every answer and side line told."""

from collections.abc import Iterator, Sequence

from cardwidgets.core.players import Players
from cardwidgets.core.words import listed
from cardwidgets.tennis import Game, compare
from cardwidgets.tennis.rules.cards import spell
from cardwidgets.walkthrough import model


def transcript(document: model.Document) -> str:
    """Every page, with what the engines make of its block."""
    lines = [document.title]
    for number, page in enumerate(document.pages, start=1):
        block = [f"    {line}" for line in _block(page.block)] if page.block else []
        lines += ["", f"{number}. {page.heading}"]
        lines += filter(None, [page.before.source, *block, page.after.source])
    return "\n".join(lines)


def _block(block: model.Block) -> Iterator[str]:
    match block:
        case model.Script():
            start = block.start.state
            if isinstance(start, Game) and not block.continues:
                yield from str(start).splitlines()
            yield from _steps(block.steps, start.players)
        case model.Rounds():
            for each in block.rounds:
                yield _with_words("? " * each.asked + each.scored.explanation, each.caption)
        case model.Comparison():
            why = compare(block.first, block.second, block.rules).explanation
            yield _with_words(f"{block.first} against {block.second}: {why}", block.caption)
        case model.Questions():
            yield from (question.line for question in block.questions)
        case model.Choice():
            yield block.question
            for answer in block.answers:
                reply = f"{answer.verdict} {answer.reply}".strip()
                yield _with_words(f"[{'x' if answer.right else ' '}] {answer.text}", reply)
        case model.Map():
            yield f"The map of {listed(block.shots or ['shots'])}."
        case model.Odds():
            yield f"The odds lab, with {block.rules.deck}."
        case model.Play():
            game = "Catgirl Tennis" if block.game == "tennis" else "4 Card!"
            yield f"A game of {game} against {block.opponent or 'a friend'}."


def _steps(steps: Sequence[model.Step], players: Players) -> Iterator[str]:
    for step in steps:
        move = step.move
        made = spell(move.cards) if move.action == "play" else str(move)
        asking = "? " * step.asked + "only " * step.only
        yield _with_words(f"{players[move.seat]}: {asking}{made}", step.prompt or move.caption)
        if step.hint:
            yield f"  Hint: {step.hint}"
        for side_line in step.side_lines:
            yield "  A poor move:" if side_line.poor else "  Or:"
            yield from (f"    {line}" for line in _steps(side_line.steps, players))


def _with_words(line: str, words: str) -> str:
    return f"{line}  # {words}" if words else line
