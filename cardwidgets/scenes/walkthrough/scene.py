"""A walkthrough's pages, and the questions in them that count for its results."""

from collections.abc import Iterator
from itertools import chain
from typing import Literal, TypedDict

from cardwidgets.core import limits
from cardwidgets.core.words import quoted, spelled
from cardwidgets.quiz.questions.house_rules import AnyRules
from cardwidgets.quiz.questions.kinds.find_return import FindReturn
from cardwidgets.quiz.questions.kinds.which_wins import WhichWins
from cardwidgets.quiz.questions.own import OwnMove, OwnQuestion
from cardwidgets.quiz.questions.question import Question
from cardwidgets.quiz.questions.sets import MOST_QUESTIONS, QuestionSet
from cardwidgets.quiz.results.attempts import Results
from cardwidgets.scenes.quiz.marks import LARGEST_HAND_MARKED_AHEAD, mark_scene, needs_python
from cardwidgets.scenes.quiz.scene import QuizScene, quiz_scene
from cardwidgets.scenes.shared.rule_sheets import rule_sheets, rules_of, sheet_key
from cardwidgets.scenes.tennis.map.arrows import Arrows
from cardwidgets.scenes.tennis.map.scene import STARTING_SHOTS
from cardwidgets.scenes.tennis.map.topics import topics
from cardwidgets.scenes.walkthrough.choice import ChoiceBlock, choice_block
from cardwidgets.scenes.walkthrough.effort import Effort
from cardwidgets.scenes.walkthrough.paths import Link, straight
from cardwidgets.scenes.walkthrough.places import Place
from cardwidgets.scenes.walkthrough.rounds import RoundsPath, RoundsScene
from cardwidgets.scenes.walkthrough.script import ScriptPath, ScriptScene, actions_asked
from cardwidgets.scenes.walkthrough.tries import LARGEST_HAND_TRIED_AHEAD, rule_of
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.cycles import ring
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.walkthrough import model
from cardwidgets.walkthrough.blocks.choice import Choice
from cardwidgets.walkthrough.blocks.compare import Comparison
from cardwidgets.walkthrough.blocks.fourcard import Rounds
from cardwidgets.walkthrough.blocks.map import Map
from cardwidgets.walkthrough.blocks.odds import Odds
from cardwidgets.walkthrough.blocks.play import Play
from cardwidgets.walkthrough.blocks.puzzle import PuzzlePage
from cardwidgets.walkthrough.blocks.quiz import Questions
from cardwidgets.walkthrough.blocks.rulescard import RulesCard
from cardwidgets.walkthrough.blocks.tennis import Script

# The comparer lists "They match" last, and a quiz has it between the two shots.
_COMPARER_MARKS = [0, 2, 1]
ROUNDS_SHOWN = 1000


class QuizBlock(TypedDict):
    """Each question has two steps: it is asked, and then answered."""

    kind: Literal["quiz"]


class CompareBlock(TypedDict):
    """The comparer. `marks` has, for each of its choices, that answer's place in the results."""

    kind: Literal["compare"]
    shots: tuple[str, str]
    marks: list[int]
    caption: str


class OddsBlock(TypedDict):
    """The odds lab: a guess, some `rounds` to try it, and then the exact odds."""

    kind: Literal["odds"]
    rounds: int


class MapBlock(TypedDict):
    """The map opens on a `topic`, and each step shows one of its `arrows`, or "" for them all."""

    kind: Literal["map"]
    topic: str
    arrows: list[str]


class PlayBlock(TypedDict):
    """A free game."""

    kind: Literal["play"]


class PuzzleBlock(TypedDict):
    """A puzzle, unless there is a `problem`: its rules allow none."""

    kind: Literal["puzzle"]
    problem: str


class RulesBlock(TypedDict):
    """The page's rule sheet."""

    kind: Literal["rules"]


_NO_TOUR: MapBlock = {"kind": "map", "topic": "", "arrows": [""]}
GuestBlock = CompareBlock | OddsBlock | MapBlock | PlayBlock | PuzzleBlock


class PageScene(TypedDict):
    """`before` and `after` are safe HTML. The main line ends at the step `last`.

    `sheet` names the rules of its block or, if that has none, of the latest that had.
    """

    heading: str
    before: str
    after: str
    block: ScriptScene | RoundsScene | ChoiceBlock | QuizBlock | RulesBlock | GuestBlock | None
    links: list[Link]
    last: int
    sheet: str


class WalkthroughScene(TypedDict):
    """Only the first `counted` questions fit in a results file."""

    title: str
    pages: list[PageScene]
    counted: int


class Layout:
    """A whole walkthrough, laid out.

    Attributes:
        asked: Every question, in order.
        counted: Those that the results hold.
        scripts: The tennis scripts, by page.
        sheets: What the Rules button shows.
        waiting: The pages whose widget is not to be made until the learner is near.
    """

    def __init__(self, document: model.Document, effort: Effort | None = None) -> None:
        self.document, self._effort = document, effort or Effort()
        self._effort.left -= _lines_work(document)
        self.waiting: set[int] = set()
        self._unmarked: set[Question] = set()
        self.asked: list[Question] = []
        self.scripts: dict[int, ScriptPath] = {}
        self._calls: set[Action] = set()
        self._rules = _rules_by_page(document)
        pages = [self._page(number, page) for number, page in enumerate(document.pages)]
        title = "".join(c if c.isprintable() else " " for c in document.title)
        self.counted = QuestionSet(self.asked[:MOST_QUESTIONS], title[: limits.NAME_CHARACTERS])
        self.scene: WalkthroughScene = {
            "title": document.title,
            "pages": pages,
            "counted": len(self.counted),
        }
        in_quizzes = (b.questions for p in document.pages if isinstance(b := p.block, Questions))
        self.sheets = rule_sheets([*self._rules, *map(rules_of, chain(*in_quizzes))])

    def quiz_scene(self) -> QuizScene:
        """Every question, as a quiz would show it."""
        scene = quiz_scene(Results(self.counted), self._unmarked)
        for question in self.asked[MOST_QUESTIONS:]:
            scene["items"] += quiz_scene(Results([question]), self._unmarked)["items"]
        for script in self.scripts.values():
            for place, codes in script.codes.items():
                move = self.asked[place]
                scene["items"][place]["marks"] += [mark_scene(move, move.mark(c)) for c in codes]
        return scene

    def finish(self, number: int) -> None:
        """Lay out a page that was `waiting`. Only a map or a puzzle changes."""
        self.waiting.remove(number)
        block, pages = self.document.pages[number].block, [*self.scene["pages"]]
        if isinstance(block, Map):
            pages[number] = _with_tour(pages[number], _map(block))
        elif isinstance(block, PuzzlePage):
            pages[number] = {**pages[number], "block": {"kind": "puzzle", "problem": block.problem}}
        self.scene = {**self.scene, "pages": pages}

    def answered_at(self, question: int) -> Place:
        """The step that follows a question."""
        return next(
            Place(page=number, step=link["next"] or 0)
            for number, page in enumerate(self.scene["pages"])
            for link in page["links"]
            if link.get("question") == question
        )

    def needing_python(self) -> Iterator[str]:
        """A sentence for each page on which a learner can only watch, where there is no Python."""
        for number, page in enumerate(self.document.pages):
            script = self.scripts.get(number)
            asked = page.block.questions if isinstance(page.block, Questions) else ()
            if script and script.needs_python:
                why = f"a “?” works only with a hand of up to {spelled(LARGEST_HAND_TRIED_AHEAD)}"
            elif any(map(needs_python, asked)):
                why = f"a quiz works only with a hand of up to {spelled(LARGEST_HAND_MARKED_AHEAD)}"
            else:
                continue
            yield (
                f"Line {page.line}: the exported page {quoted(page.heading)} can only show its "
                f"answer. With no Python, {why} cards."
            )

    def _count(self, question: Question) -> int:
        # Marking a shot takes about as long as three tries.
        is_large = isinstance(question, FindReturn) and not needs_python(question)
        if is_large and not self._effort.covers(3 * len([*question.answers()])):
            self._unmarked.add(question)
        self.asked.append(question)
        return len(self.asked) - 1

    def _asking(self, *questions: Question) -> list[Link]:
        links = straight(2 * len(questions))
        for link, question in zip(links[::2], questions, strict=True):
            link |= {"asks": True, "question": self._count(question)}
        return links

    def _script(self, page: model.Page, script: Script) -> ScriptPath:
        self._calls |= set(actions_asked(script))
        first = len(self.asked)

        def counts(wanted: Node) -> int:
            where = f"{page.heading}, move {len(self.asked) - first + 1}"
            return self._count(OwnMove(where, rule_of(wanted), wanted.setup.rules))

        return ScriptPath(script, self._calls, counts, self._effort, introduced=bool(page.before))

    def _page(self, number: int, page: model.Page) -> PageScene:
        scene: PageScene = {
            "heading": page.heading,
            "before": page.before.html,
            "after": page.after.html,
            "block": None,
            "links": straight(1),
            "last": 0,
            "sheet": sheet_key(self._rules[number]) if self._rules else "",
        }
        if not self._effort.covers(_cost(page.block)):
            self.waiting.add(number)
        match block := page.block:
            case Script():
                path = self.scripts[number] = self._script(page, block)
                return {**scene, "block": path.scene, "links": path.links, "last": path.last}
            case Rounds():
                laid = RoundsPath(block)
                return {**scene, "block": laid.scene, "links": laid.links, "last": laid.last}
            case Choice():
                answers = [(answer.text, answer.right) for answer in block.answers]
                scene["block"] = choice_block(block)
                scene["links"] = self._asking(OwnQuestion(block.question, answers))
            case Questions():
                scene["block"], scene["links"] = {"kind": "quiz"}, self._asking(*block.questions)
            case Comparison():
                scene["block"] = {
                    "kind": "compare",
                    "shots": (str(block.first), str(block.second)),
                    "marks": _COMPARER_MARKS,
                    "caption": block.caption,
                }
                scene["links"] = self._asking(WhichWins(block.first, block.second, block.rules))
            case Odds():
                scene["block"] = {"kind": "odds", "rounds": ROUNDS_SHOWN}
                scene["links"] = straight(3)
                scene["links"][0]["asks"] = True
            case Map():
                return _with_tour(scene, _NO_TOUR if number in self.waiting else _map(block))
            case Play():
                scene["block"] = {"kind": "play"}
            case PuzzlePage():
                problem = "" if number in self.waiting else block.problem
                scene["block"] = {"kind": "puzzle", "problem": problem}
            case RulesCard():
                scene["block"] = {"kind": "rules"}
        scene["last"] = len(scene["links"]) - 1
        return scene


def _rules_by_page(document: model.Document) -> list[AnyRules]:
    """Empty if no page is about either game."""
    own = [
        rules_of(block.questions[0])
        if isinstance(block, Questions)
        else getattr(block, "rules", None)
        for block in (page.block for page in document.pages)
    ]
    latest = next(filter(None, own), None)
    return [latest := rules or latest for rules in own] if latest else []


def _lines_work(document: model.Document) -> int:
    """What cannot wait comes out of the `Effort` first."""
    blocks = [page.block for page in document.pages]
    moves = sum(len(block.steps) for block in blocks if isinstance(block, Script))
    asked = sum(len(block.questions) for block in blocks if isinstance(block, Questions))
    return 2 * moves + 10 * asked


def _cost(block: model.Block | None) -> int:
    """Of making a page's widget, as an `Effort`."""
    if isinstance(block, Map):
        return 15 * len(block.shots or STARTING_SHOTS) ** 2
    if isinstance(block, PuzzlePage):  # A search is worth waiting for only on its own page.
        return int(Effort.left) + 1
    return 150 if block and block.guest() else 0


def _with_tour(scene: PageScene, tour: MapBlock) -> PageScene:
    links = straight(len(tour["arrows"]))
    for link in links[1:]:
        link["polls"] = True
    return {**scene, "block": tour, "links": links, "last": len(links) - 1}


def _map(block: Map) -> MapBlock:
    """A clicker goes once round the plainest cycle, if there is one."""
    shots = ring(block.shots or tuple(map(Shot, STARTING_SHOTS)))
    for topic in topics(Arrows(shots, block.rules)):
        if topic["kind"] == "cycle":
            arrows = [key for group in topic["groups"] for key in group["keys"]]
            return {"kind": "map", "topic": topic["id"], "arrows": ["", *arrows]}
    return _NO_TOUR
