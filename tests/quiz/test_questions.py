"""Each kind of question, against answers worked out by hand."""

import pytest

import cardwidgets as cw
from cardwidgets import quiz


def right_answers(line):
    question = quiz.question(line)
    return {code for code in question.answers() if question.mark(code).is_right}


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("wins: 2 3 against 6 7", "second because higher-number"),
        ("wins: Q against 9 10", "first because face-beats-numbers"),
        ("wins: K against Q 3", "second because face-with-number"),
        ("wins: J 8 against K 2", "first because higher-number-with-faces"),
        ("wins: K 6 against J Q", "second because more-faces"),
        ("wins: K Q J against A", "second because ace-beats-faces"),
        ("wins: A against 2", "second because ace-is-low"),
        ("wins: 2 3 4 5 against K", "first because three-more-cards"),
        ("wins: K against J", "match"),
        ("wins: 5 6 against 9", "first because higher-number"),
        ("wins: 5 6 against 9 with number=highest", "second because higher-number"),
        ("fault: 2 3, 6 7, Q, 10, J", "shot 4"),
        ("fault: 2, K, A, 2, J", "no fault"),
        ("fault: K, J with allow_match=false", "shot 2"),
        ("return: K Q from J 10 9", "no return"),
        ("return: 9 from 5 5", "play 5 5"),
        ("score: square 4 against square 2", "score 4 to 0"),
        ("score: circle 1 against wild as circle 3", "score 0 to 3"),
        ("score: x 2 against x 2", "score 0 to 0"),
        ("score: x 2 against x 2 with tie=both", "score 2 to 2"),
        (
            "score: triangle 1, circle 3, circle 4, x 4 vs square 2, square 3, x 2, triangle 3",
            "score 4 to 3",
        ),
    ],
)
def test_one_offered_answer_is_right(line, answer):
    assert right_answers(line) == {answer}
    assert quiz.question(line).solution.code == answer


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("deal", "Each chooses two cards to discard"),
        ("discards", "Whoever wins a coin flip"),
        ("serve", "Ana must play one card or more"),
        ("serve A K", "No, an Ace cannot go with a face card"),
        ("serve K Q 5", "Yes, these cards may go together"),
        ("let", "Both draw two cards, then Ana serves"),
        ("2 3", "Ana draws one card"),
        ("2 3, 6 7 8", "Ben draws one card"),
        ("2, 3, empty deck", "The discards are shuffled into a new deck"),
        ("2, 3, pass", "Ben draws one. Ana draws three and discards one of them"),
        ("2, pass, new round", "Ben, because the serve always changes"),
        ("2, 3, pass, new round", "Ben, because the serve always changes"),
        ("2, pass holding K", "Ben may concede, and Ana gets a point"),
        ("2, pass at 4-4", "Ana gets the point and wins the game"),
        ("2, pass at 2-4", "Ana gets the point, and the game goes on"),
        ("2, 3, pass at 0-2 with points_to_win=3", "Ben gets the point and wins the game"),
        ("Zoë: 2; 李: pass at 4-0", "Zoë gets the point and wins the game"),
        ("4 card deal", "Four cards, laid face down unseen"),
        ("4 Card! pick", "Each picks one unseen, and they turn up together"),
        ("4 card game 7, round 4", "Each gets four new cards"),
        ("x 1 against x 3", "Only the higher number scores"),
        ("x 1 against circle 3", "They turn up their other cards, and the last ones score"),
        ("x 1 against x 1", "Nobody scores this round"),
        ("x 1 against x 1 with tie=both", "Each scores their own number"),
        ("x 1 against blank", "Ben chooses its shape and its number"),
    ],
)
def test_what_happens_next(line, words):
    question = quiz.question(f"next: {line}")
    assert [c.words for c in question.choices if question.mark(c.code).is_right] == [words]
    assert quiz.question(question.line).choices == question.choices


def test_every_return_is_accepted():
    assert right_answers("return: K 6 from J Q 7 A") == {
        *("play A", "play J Q", "play J 7", "play Q 7", "play 7 A", "play J Q 7")
    }


def test_every_fault_is_accepted():
    assert right_answers("fault: 9, 5, Q, 10") == {"shot 2", "shot 4"}


def test_a_wider_rule_is_a_right_reason_too():
    question = quiz.question("wins: Q against 9 10")
    assert question.mark("first because more-faces").is_right
    assert not question.mark("first because higher-number").is_right


def test_no_arguable_reason_is_offered_as_wrong():
    offered = {reason.code for reason in quiz.question("wins: K Q 9 8 against 5").reasons}
    assert not offered & {"face-beats-numbers", "more-faces", "higher-number"}


@pytest.mark.parametrize(
    ("line", "answer", "misconception"),
    [
        ("wins: K 2 against J 8", "first", "king-over-jack"),
        ("wins: K against J", "first", "king-over-jack"),
        ("wins: A against 2", "first", "ace-always-high"),
        ("wins: A against K", "first because ace-always-high", "ace-always-high"),
        ("wins: Q against 9 10", "second", "more-cards-always-win"),
        ("wins: 9 against 3", "second", None),
        ("wins: K 2 against J 8", "match", None),
        ("return: 5 from A 9", "play A", "ace-always-high"),
        ("return: K from J 2", "no return", "king-over-jack"),
        ("return: Q from 9 8 K", "play 9 8", "more-cards-always-win"),
        ("fault: 4, K, J, 9", "shot 3", "king-over-jack"),
        ("fault: 4, 9, A", "no fault", "ace-always-high"),
    ],
)
def test_a_wrong_answer_names_the_misconception_that_fits(line, answer, misconception):
    mark = quiz.question(line).mark(answer)
    assert (mark.is_right, mark.misconception) == (False, misconception)


@pytest.mark.parametrize(
    ("line", "answer", "said"),
    [
        ("return: K 6 from J Q 2 A", "play J 2", "J 2 is not good enough. K 6 beats J 2"),
        ("return: K 6 from J Q 2 A", "play J A", "an Ace cannot go with a face card"),
        ("return: K 6 from J Q 2", "no return", "There is a return. J Q beats K 6"),
        ("return: A A from A K Q J J", "no return", "The whole hand is no shot"),
        ("wins: K 6 against J Q", "second because three-more-cards", "neither shot has extra"),
        ("fault: 2, 5, 3", "shot 2", "Shot 2 is a good return. 5 beats 2"),
        ("score: square 4 against square 1", "4-1", "only one scores"),
        ("score: square 4 against square 1", "3 to 0", "the gap between"),
        ("next: let", "server-draws", "A let helps the other player too"),
    ],
)
def test_the_explanation_is_about_that_very_answer(line, answer, said):
    assert said in quiz.question(line).mark(answer).explanation


def test_a_ruling_is_called_one():
    question = quiz.question("wins: 5 6 against 9")
    assert quiz.RULES[question.rule].label.endswith("(our ruling)")
    assert "9 would beat 5 6" in question.solution.ruling
    assert quiz.question("wins: 6 7 against 2 3").solution.ruling == ""


def test_a_large_hand_is_marked_without_listing_its_subsets():
    question = quiz.question("return: K Q J from 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6")
    assert len(question.solution.code.split()) == 1 + 6
    assert not question.mark("6 6 6 5 5").is_right


@pytest.mark.parametrize(
    ("line", "answer", "cause"),
    [
        ("wins: K against 2", "frist", 'Did you mean "first"'),
        ("wins: K against 2", "first because more-face", 'Did you mean "more-faces"'),
        ("wins: K against 2", 1, "must be text"),
        ("return: 5 from 6 7", "play 8", "it has no 8"),
        ("return: 5 from 6 7", "play 6 6", "it has no 6"),
        ("return: 5 from 6 7", "", "at least one card"),
        ("fault: 2, 3", "shot 9", "not an answer"),
        ("score: x 1 against x 2", "lots", "as a score"),
        ("next: let", "x" * 2000, "at most 1,000 characters"),
    ],
)
def test_an_answer_that_cannot_be_read_is_refused(line, answer, cause):
    with pytest.raises(cw.CardError, match=cause):
        quiz.question(line).mark(answer)
