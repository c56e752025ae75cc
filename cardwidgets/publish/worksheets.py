"""Any quiz on paper: a worksheet, and its answer key as a file of its own."""

from cardwidgets.core.words import listed
from cardwidgets.pictures import fourcard, tennis
from cardwidgets.pictures.markup import Html, joined, tag
from cardwidgets.pictures.quiz import cards_of
from cardwidgets.publish.paper import Printable, blank, document, sheet, together
from cardwidgets.quiz.questions.kinds.find_return import FindReturn
from cardwidgets.quiz.questions.kinds.score_round import ScoreRound
from cardwidgets.quiz.questions.kinds.which_wins import WhichWins
from cardwidgets.quiz.questions.question import Choice, Kind, Mark, Question
from cardwidgets.quiz.questions.sets import Questions, read
from cardwidgets.quiz.questions.topics import topic_named

_MOST_RETURNS_LISTED = 8
_STYLES = """
.question{display:grid;grid-template-columns:8mm minmax(0,1fr);padding:2.5mm 0;
border-bottom:.2mm solid #555}
.question p{margin-bottom:1mm}
.body{display:flex;flex-wrap:wrap;align-items:center;gap:1.5mm 7mm}
.piles{display:flex;flex-wrap:wrap;gap:1.5mm 6mm;text-align:center;font-size:8.5pt;--card:12mm}
.piles>div>div{padding-bottom:.4mm;border-bottom:.4mm solid}
.score .piles span[role=img]:first-child:not(:last-child){margin-right:3mm!important}
.return .piles span[role=img]{margin:1mm!important}
.choices{display:flex;flex:1 1 68mm;flex-wrap:wrap;gap:1.2mm 5mm;margin:0;padding:0;list-style:none}
.next .choices,.wins .choices{flex-basis:50mm;flex-direction:column}
.next .choices{flex-basis:68mm}
.wins .reasons{display:grid;flex-basis:100%;grid-template-columns:auto 1fr 1fr}
.reasons::before{content:"Why?";grid-area:1/1/3;font-weight:bold}
.acted{--card:60px;width:440px;zoom:.62;float:right;margin-left:4mm}
.choices li{display:flex;gap:1.5mm}
.choices li::before{content:"";flex:none;width:3.6mm;height:3.6mm;margin-top:.5mm;border:.3mm solid}
"""


def worksheet(questions: Questions, title: str | None = None) -> Printable:
    """A quiz to fill in with a pencil. It holds no answers: `answer_key` has those.

    Args:
        questions: Text with a question a line, a list of such lines, or a `quiz.QuestionSet`.
        title: What the quiz is called.
    """
    quiz = read(questions, title)
    blocks = (_block(number, each, _asked(each)) for number, each in enumerate(quiz, start=1))
    return document(quiz.title, sheet(quiz.title, *blocks, aside=blank("Name")), styles=_STYLES)


def answer_key(questions: Questions, title: str | None = None) -> Printable:
    """The answers to `worksheet`, each with its reason, its rule and the mix-ups to look for.

    Generate the questions once, or with a seed, so that both sheets are about the same quiz.
    """
    quiz = read(questions, title)
    blocks = (_block(number, each, _answered(each)) for number, each in enumerate(quiz, start=1))
    heading = f"{quiz.title}: answer key"
    return document(heading, sheet(heading, *blocks), styles=_STYLES)


def _block(number: int, question: Question, content: Html) -> Html:
    parts = tag("b", f"{number}."), tag("div", content)
    return together(tag("div", *parts, class_=f"question {question.kind}"))


def _asked(question: Question) -> Html:
    setting = question.setting if question.kind is Kind.NEXT else ""
    prompt, choices = question.prompt, [_boxes(question.choices)]
    if isinstance(question, WhichWins):
        prompt += " If one does, tick the reason too."
        choices.append(_boxes(question.reasons, "choices reasons"))
    elif isinstance(question, FindReturn):
        prompt = "Circle the cards of a return, if the hand holds one."
        choices = [_boxes(question.choices[1:])]
    elif question.kind is Kind.SCORE and any(len(pile.cards) > 1 for pile in question.piles):
        setting = "In this 4 Card! round, the cards lie in order, the first on the left."
    piles = (
        tag("div", tag("div", *cards_of(question, pile)), pile.label) for pile in question.piles
    )
    words = tag("p", f"{question.house_rules} {setting} ".lstrip(), tag("b", prompt))
    return joined([words, tag("div", tag("div", *piles, class_="piles"), *choices, class_="body")])


def _boxes(choices: tuple[Choice, ...], look: str = "choices") -> Html:
    return tag("ul", *(tag("li", choice.words) for choice in choices), class_=look)


def _answered(question: Question) -> Html:
    solution, topic = question.solution, topic_named(question.rule)
    marks = [question.mark(choice.code) for choice in question.choices]
    traps = (
        f"“{mark.words}” suggests the mix-up “{mark.misconception.words}”."
        for mark in marks
        if mark.misconception
    )
    notes = " ".join([f"{topic.game}: {topic.label}.", solution.ruling, *traps])
    return joined(
        [
            _acted(question),
            tag("p", str(question), class_="small"),
            tag("p", tag("b", _right_answers(question, marks)), f" {solution.explanation}"),
            tag("p", notes, class_="small"),
        ]
    )


def _acted(question: Question) -> Html:
    if isinstance(question, ScoreRound):
        return fourcard.last_frame(question.scored)
    return tennis.last_frame(verdict) if (verdict := question.solution.verdict) else Html()


def _right_answers(question: Question, marks: list[Mark]) -> str:
    if isinstance(question, FindReturn) and question.best.is_return:
        return _returns(question)
    right = [question.solution] if question.kind is Kind.WINS else [m for m in marks if m.is_right]
    return f"{listed((mark.words for mark in right), 'or')}."


def _returns(question: FindReturn) -> str:
    """Every return where they are few. Otherwise the smallest, for a teacher to check against."""
    if len(question.hand) <= _MOST_RETURNS_LISTED:
        marks = map(question.mark, question.answers())
        found = list(dict.fromkeys(m.words.removeprefix("Play ") for m in marks if m.is_right))
        if len(found) <= _MOST_RETURNS_LISTED:
            return f"{'Any of these: ' if found[1:] else 'Only '}{' / '.join(found)}."
    smallest = question.some_returns()[:_MOST_RETURNS_LISTED]
    return f"Any return counts, such as {' / '.join(map(str, smallest))}."
