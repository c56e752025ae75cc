"""A walkthrough as plain text, with every answer and side line told."""

from collections.abc import Iterable, Iterator

from cardwidgets.core.words import listed
from cardwidgets.tennis import compare
from cardwidgets.tennis.play.rallies import played_to
from cardwidgets.tennis.play.tree import Node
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
            start = block.tree.start
            if start.position.has_hands and not block.continues:
                yield from str(played_to(start)).splitlines()
            yield from _steps(block, block.steps)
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


def _steps(script: model.Script, nodes: Iterable[Node]) -> Iterator[str]:
    for node in nodes:
        move, written = node.move, script.written[node]
        made = spell(move.cards) if move.action == "play" else str(move)
        asking = "? only " if written.only else "? " if written.asked else ""
        yield _with_words(f"{node.parent.player}: {asking}{made}", written.caption or move.caption)
        if written.hint:
            yield f"  Hint: {written.hint}"
        for other in script.tree.side_lines(node):
            yield "  A poor move:" if script.written[other].other == "not" else "  Or:"
            yield from (f"    {line}" for line in _steps(script, script.tree.line_from(other)))


def _with_words(line: str, words: str) -> str:
    return f"{line}  # {words}" if words else line
