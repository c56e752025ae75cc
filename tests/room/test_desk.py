"""`Classroom`, as a notebook and a view use it."""

import json

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from tests.room.rooms import Desk
from tests.widgets.views import ask

TEXT = "# Café\n\n## One\n\n```compare\nK against 2\n```\n"


def test_it_takes_a_widget_or_a_path(tmp_path):
    (file := tmp_path / "week 1.md").write_text(TEXT.replace("\n", "\r\n"), "utf-16", newline="")
    (questions := tmp_path / "quiz.txt").write_text("Title: Café\nwins: K against 2", "cp1252")
    given = cw.Walkthrough(TEXT), file, str(file), cw.Quiz("K against 2", "Café"), questions
    materials = [cw.Classroom(each)._shelf["material"] for each in given]
    assert [each["title"] for each in materials] == ["Café"] * 5
    assert [each["kind"] for each in materials] == ["walkthrough"] * 3 + ["quiz"] * 2


@pytest.mark.parametrize(
    ("material", "cause"),
    [(7, "takes a Walkthrough"), (TEXT, "takes a Walkthrough"), ("nowhere.md", "nowhere.md")],
)
def test_anything_else_is_refused(material, cause):
    with pytest.raises(cw.CardError, match=cause):
        cw.Classroom(material)


def test_a_refusal_leaves_the_desk_as_it_was():
    desk = cw.Classroom(cw.Walkthrough(TEXT))
    before = desk._shelf
    quiz = {"game": "tennis", "rules": [], "count": 6, "difficulty": "easy"}
    for request, arguments in (
        ("choose", {"key": "marks"}),
        ("open", {"name": "a.md", "data": "//79"}),
        ("make_quiz", {**quiz, "count": 0}),
        ("make_quiz", {**quiz, "rules": ["wild"]}),
        ("paper", {"name": "answer-key"}),
        ("resume", {"files": {"shelf": "{"}}),
        ("resume", {"files": {"shelf": '{"chosen": "x", "items": {"x": ["X", "quiz", "?"]}}'}}),
    ):
        ask(desk, request, **arguments)
        assert desk._problem
        assert "ran into an error" not in desk._problem
        assert desk._shelf == before


def test_a_house_question_is_presented_but_no_room_takes_it():
    hearts = tennis.HouseQuestion(
        "More hearts?", lambda shot: sum("♥" in str(c) for c in shot.cards)
    )
    rules = tennis.Rules(questions=[hearts, "number"])
    desk = cw.Classroom(cw.Quiz(cw.quiz.read("wins: 2♥ against 9♣", rules=rules)))
    assert desk._material.questions[0].solution.code.startswith("first")
    with pytest.raises(cw.CardError, match=r"runs none of your notebook's code.*More hearts"):
        Desk().start("together", desk._shelf["material"]["text"])


def test_no_name_is_saved_into_a_notebook():
    room = Desk("Kimberley")
    room.start("own", "wins: K against 2")
    desk = cw.Classroom()
    ask(
        desk,
        "guest",
        page="marks",
        message={"request": "resume", "arguments": {"files": room.files}},
    )
    assert "Kimberley" in json.dumps(desk._guests_unsaved)
    assert "Kimberley" not in json.dumps([desk.get_state(), desk._guests, desk._repr_mimebundle_()])


def test_the_rules_card_follows_a_teachers_house_rules():
    desk = cw.Classroom(
        cw.Walkthrough(TEXT.replace("K against", "Rules: number=highest\nK against"))
    )
    ask(desk, "paper", name="tennis-rules")
    assert desk._paper["html"] == cw.publish.rules_card(tennis.Rules(number="highest")).html


def test_a_quiz_on_both_games_has_both():
    desk = cw.Classroom()
    ask(desk, "make_quiz", game="both", rules=[], count=3, difficulty="easy")
    games = [question.game for question in desk._material.questions]
    assert games == ["Catgirl Tennis", "Catgirl Tennis", "4 Card!"]
