"""A quiz on paper."""

import re

import pytest

import cardwidgets as cw
from cardwidgets.publish.worksheets import answer_key, worksheet

LINES = [
    "wins: K 2 against J 8",
    "return: K 6 from J Q 2",
    "return: 5 from 2 3 4 5 6 7 8 9 10 J",
    "return: K Q from J 2",
    "fault: 9, 5, Q, 10",
    "next: let",
    "score: square 4 against square 2",
]


def test_the_key_gives_every_right_answer_and_the_mix_ups():
    key = answer_key(LINES).html
    assert re.findall("<p><b>(.*?)</b>", key) == [
        "J 8 wins: With equal faces, the higher number wins.",
        "Any of these: J Q / J Q 2.",
        "Any return counts, such as 5 / 6 / 7 / 8 / 9 / 10 / J / 2 3.",
        "There is no return.",
        "Shot 2: 5 or Shot 4: 10.",
        "Both draw two cards, then Ana serves.",
        "Ana 4, Ben 0.",
    ]
    assert "“K 2 wins” suggests the mix-up “King over Jack”" in key


def test_the_worksheet_gives_nothing_away():
    sheet = worksheet(LINES).html
    for question in cw.quiz.read(LINES):
        assert question.solution.explanation not in sheet
    assert sheet.count('class="together"') == len(LINES)


@pytest.mark.parametrize("printable", [worksheet, answer_key])
def test_names_stay_text(printable):
    page = printable("fault: </script>: 2; Zoë, 李: 3", title="<b>=1+1").html
    assert "</script>" not in page
    assert "&lt;b&gt;=1+1" in page


def test_a_bad_line_is_refused():
    with pytest.raises(cw.CardError, match="Line 2"):
        worksheet("K vs 2\nK vs 1")


def test_the_key_shows_the_last_frame_of_each_verdict():
    key = answer_key(["wins: K 6 against J Q", "score: x 4 against x 1"]).html
    assert re.findall(r'class="acted"[^>]*><div[^>]*><b>(.*?)</b>', key) == [
        "More face cards?",
        "Same number?",
    ]
