"""What a quiz's views are told, so that they need work nothing out."""

import json

from cardwidgets import quiz
from cardwidgets.quiz.questions.own import OwnQuestion
from cardwidgets.scenes.quiz.asked import asked_scene
from cardwidgets.scenes.quiz.scene import quiz_scene


def items(*lines):
    return quiz_scene(quiz.Results(lines))["items"]


def test_a_fault_is_pointed_out_each_time_that_it_is_asked():
    for item in items("fault: 2, K, 5", "fault: 2, K, 5"):
        assert item["badges"] == ["", "", "Fault"]
        assert [pile["choice"] for pile in item["asked"]["piles"]] == [None, 0, 1]
        assert item["solution"]["marked"] == [[], [0], []]


def test_a_click_on_a_shot_chooses_it():
    (item,) = items("2 vs K")
    choices, piles, reasons = (item["asked"][part] for part in ("choices", "piles", "reasons"))
    assert [choices[pile["choice"]]["words"] for pile in piles] == ["2 wins", "K wins"]
    assert reasons[item["solution"]["reason"]]["words"] == "A face beats numbers"


def test_a_wrong_play_is_told_what_would_have_done():
    found, none = items("return: 9 from 2 K", "return: K from 2 3")
    texts = [{mark["code"]: mark["text"] for mark in each["marks"]} for each in (found, none)]
    assert texts[0]["play 2"].endswith(" A return would be K.")
    assert texts[1]["play 2"].endswith(" This hand holds no return at all.")
    assert found["asked"]["piles"][1]["spoken"] == "Your hand: 2, King."


def test_what_is_asked_is_the_same_whichever_answer_is_right():
    first, second = (OwnQuestion("Who?", [("Al", al), ("Jo", not al)]) for al in (True, False))
    assert asked_scene(first) == asked_scene(second)


def test_what_is_asked_holds_no_explanation_and_no_choice_stands_out():
    questions = quiz.generate(60, seed=1)
    assert len({question.kind for question in questions}) == 5
    for question in questions:
        asked = asked_scene(question)
        text = json.dumps(asked, ensure_ascii=False)
        assert question.solution.explanation not in text
        assert not any(f'"{key}":' in text for key in ("right", "marks", "rule", "line", "badge"))
        said = [choice["code"] for choice in asked["choices"] if "said" in choice]
        assert said == (["first", "second"] if question.kind == "wins" else [])
