"""Still pictures of questions and of results."""

from cardwidgets.fourcard.rules.cards import Card as FourCard
from cardwidgets.pictures import fourcard as fourcard_pictures
from cardwidgets.pictures import markup
from cardwidgets.pictures import tennis as tennis_pictures
from cardwidgets.pictures.markup import Html, felt, group, sentence, still, table, tag
from cardwidgets.quiz.questions.question import Pile, Question
from cardwidgets.quiz.questions.topics import TENNIS
from cardwidgets.quiz.results.attempts import Entry, Results, headline
from cardwidgets.quiz.results.merging import ClassResults, by_name, class_headline, class_rows
from cardwidgets.quiz.results.register import Piece
from cardwidgets.tennis.rules.cards import Card


def question_picture(question: Question, heading: str = "") -> Html:
    """A question's cards, what is asked, and the choices. It gives no answer away."""
    piles = (group(pile.label, *cards_of(question, pile)) for pile in question.piles)
    choices = tag("ul", *(tag("li", choice.words) for choice in question.choices))
    return still(felt(*piles), sentence(heading, str(question)), choices)


def results_picture(results: Results) -> Html:
    """One learner's score, rule by rule."""
    rows = ((s.topic.label, s.topic.game, f"{s.right} of {s.answered}") for s in results.summary)
    return still(sentence(headline(results), results.note), table(("Rule", "Game", "Right"), rows))


def class_picture(merged: ClassResults) -> Html:
    """Learners against questions, and the rules that they missed most."""
    grids = (_grid(piece, is_titled=len(merged._pieces) > 1) for piece in merged._pieces)
    rows = (
        (label, game, f"{missed} of {answered} ({percent}%)", mix_up, names)
        for label, game, missed, answered, percent, mix_up, names in class_rows(merged)
    )
    missed = table(("Rule", "Game", "Missed", "Usual mix-up", "Missed by"), rows)
    notes = (sentence("", note) for note in merged.notes)
    return still(*grids, sentence(class_headline(merged)), missed, *notes)


def _grid(piece: Piece, *, is_titled: bool) -> Html:
    rows = [
        [row.label, "{} of {}".format(*row.results.score), *map(_tick, row.copies[0].entries)]
        for row in by_name(piece)
    ]
    marks = table(("Learner", "Right", *map(str, range(1, len(rows[0]) - 1))), rows)
    title = [sentence(piece.title)] if is_titled else []
    return tag("div", *title, marks, style="overflow-x:auto")


def _tick(entry: Entry) -> str:
    return "–" if not entry.mark else "✓" if entry.mark.is_right else "✗"


def cards_of(question: Question, pile: Pile) -> list[Html]:
    """A picture of each card in one of a question's piles."""
    return [_card(card, question.game) for card in pile.cards]


def _card(card: Card | FourCard | None, game: str) -> Html:
    if isinstance(card, Card):
        return tennis_pictures.card_picture(card)
    if card is None and game == TENNIS:
        back = tag("rect", x=4, y=4, width=52, height=76, rx=4, fill="#34459c")
        return markup.card(back, "face-down card")
    return fourcard_pictures.card_picture(card)
