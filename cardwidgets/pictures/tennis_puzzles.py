"""Still pictures of a puzzle."""

from cardwidgets.pictures.markup import Html, felt, group, sentence, still, tag
from cardwidgets.pictures.tennis import cards_picture
from cardwidgets.tennis.puzzles.puzzle import Puzzle, aim, to_draw
from cardwidgets.tennis.rules.cards import Cards
from cardwidgets.tennis.rules.house_rules import house_rules

TASK = "Return the shot on the table. You win when Shadow cannot return yours."


def rows(puzzle: Puzzle) -> list[list[tuple[str, Cards]]]:
    """Every card that matters, with labels, from the far end of the table to the near one."""
    game, draws = puzzle.game, to_draw(puzzle)
    theirs, shared, yours = (draws[:1], [], draws[1:]) if len(draws) == 2 else ([], draws, [])
    return [
        [("Shadow's hand", game.hands[1]), *theirs],
        [("On the table", tuple(game.table or ())), *shared],
        [("Your hand", game.hands[0]), *yours],
    ]


def puzzle_picture(puzzle: Puzzle) -> Html:
    """The position and the aim, and nothing that gives the answer away."""
    drawn = (
        tag("div", *(group(label, cards_picture(cards)) for label, cards in row))
        for row in rows(puzzle)
    )
    changes = "; ".join(house_rules(puzzle.rules))
    task = f"{TASK} House rules: {changes}." if changes else TASK
    return still(felt(*drawn), sentence(aim(puzzle.shots), task))
