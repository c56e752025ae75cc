"""The still picture of a walkthrough's page: how it opens, with no answer and no hidden card."""

from cardwidgets.pictures import tennis
from cardwidgets.pictures.fourcard_widgets import played_picture
from cardwidgets.pictures.markup import Html, felt, group, joined, sentence, still, tag
from cardwidgets.pictures.quiz import question_picture
from cardwidgets.pictures.tennis_map import question_picture as map_picture
from cardwidgets.pictures.tennis_puzzles import puzzle_picture
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.rallies import played_to
from cardwidgets.tennis.play.tree import Node
from cardwidgets.walkthrough import model
from cardwidgets.walkthrough.blocks.choice import Choice
from cardwidgets.walkthrough.blocks.compare import Comparison
from cardwidgets.walkthrough.blocks.fourcard import Rounds
from cardwidgets.walkthrough.blocks.map import Map
from cardwidgets.walkthrough.blocks.puzzle import PuzzlePage
from cardwidgets.walkthrough.blocks.quiz import Questions
from cardwidgets.walkthrough.blocks.tennis import Script


def page_picture(document: model.Document, number: int, opening: Node | None) -> Html:
    """A script's page shows its `opening`."""
    page = document.pages[number]
    where = f"{document.title}, page {number + 1} of {len(document.pages)}."
    prose = tag("div", Html(page.before.html), dir="auto", style="margin:10px 14px")
    return joined(
        [still(sentence(page.heading), prose, sentence("", where)), _block(page, opening)]
    )


def _block(page: model.Page, opening: Node | None) -> Html:
    match block := page.block:
        case Script() if opening:
            state = played_to(opening)
            if isinstance(state, Game):
                return tennis.game_picture(state, (0, 1) if block.show_both else (block.learner,))
            shots = (group("On the table", tennis.cards_picture(s)) for s in state.shots[-1:])
            return still(felt(*shots)) if state.shots else Html()
        case Rounds():
            return played_picture(block.players, [[], []], "A round begins.", "")
        case Comparison():
            return tennis.question_picture(block.first, block.second)
        case Questions():
            return question_picture(block.questions[0])
        case Choice():
            answers = tag("ul", *(tag("li", answer.text) for answer in block.answers))
            return still(sentence(block.question), answers)
        case PuzzlePage():
            return puzzle_picture(block.puzzle) if block.puzzle else still(sentence(block.problem))
        case Map() if block.shots:
            return map_picture(block.shots)
    return Html()
