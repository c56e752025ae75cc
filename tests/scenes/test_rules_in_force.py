"""Whatever is shown follows the house rules, and no sentence contradicts them."""

import re
from base64 import b64encode
from dataclasses import replace
from html import unescape
from random import Random

import pytest

import cardwidgets as cw
from cardwidgets import fourcard, publish, quiz, tennis
from cardwidgets.core.games import node_of
from cardwidgets.core.house_rules import changes_in_words, declared, write_rules
from cardwidgets.scenes.quiz.scene import quiz_scene
from cardwidgets.scenes.shared.rule_forms import parse_rule_values, rule_fields, rule_values
from cardwidgets.scenes.tennis.comparer import comparer_scene
from cardwidgets.scenes.tennis.frames import frames_to
from cardwidgets.scenes.tennis.map.scene import STARTING_SHOTS, map_scene
from cardwidgets.scenes.tennis.table import turn_task
from cardwidgets.scenes.tennis.transcripts import transcript
from cardwidgets.tennis import Rules
from tests.tennis import by_hand
from tests.widgets.views import ask

PAIRS, HIGHER_FACE, _, AWKWARD, _ = by_hand.INVENTED
# Every number differs from the usual one, so the usual words can only be wrong.
NUMBERS = Rules(
    points_to_win=4,
    extra_cards=2,
    opening_cards=9,
    opening_discards=4,
    let_draws=5,
    winner_draws=2,
    loser_draws=6,
    loser_discards=3,
    shot_draws=2,
)
INVENTED = replace(NUMBERS, questions=["number", HIGHER_FACE, AWKWARD, "extra-cards", "faces"])
USUAL_NUMBERS = (
    r"three (or more|extra|more)|(takes|needs) three|not three|(dealt|draw|drawn) (seven|7 cards)"
    r"|(discard|first discards) (two|any 2)|choose two|both draw (two|2)|gives both players two"
    r"|winner draws one|loser three|(round discards|choose) one of|earns its player one"
    r"|only one (card )?back|two new cards|five points"
    r"|They draw 1|You draw 3|Draw 1 card|Discard 1 of"
)
USUAL_ORDER = (
    r"four questions|are equal\b|no better than any other face"
    r"|all worth the same"
    r"|whatever they are|(doesn|don)'t count|beats any face|even one face|Suits don't matter"
    r"|still beats faces|answer a face|their next face|no best shot"
)
LINES = [
    "wins: K against 2 3 4",
    "wins: K 2 against J 8",
    "wins: A against K",
    "wins: K against J",
    "return: K from 2 3 4 A",
    "fault: 5, K, 2 3, A",
    "next: 2, 5 5",
    "next: 2, pass",
    "next: 2, pass, new round",
    "next: 2, pass at 3-3",
    "next: 2, empty deck",
]


def strings(scene):
    if isinstance(scene, str):
        yield scene
    elif isinstance(scene, dict | list | tuple):
        for part in scene.values() if isinstance(scene, dict) else scene:
            yield from strings(part)


def sent(text):
    return b64encode(text.encode()).decode()


def text_of(printable):
    return " ".join(
        unescape(re.sub(r"<style>.*?</style>|<[^>]*>", " ", printable.html, flags=re.S)).split()
    )


def everything_said(rules):
    game = tennis.Game(1, rules=rules)
    for _ in by_hand.play_at_random(game, Random(3), 30):
        if game.turn is not None:
            view = game.view(game.turn)
            yield turn_task(node_of(game), 0, None)
            if len(view.hand) < 9:
                advice = tennis.advise(view)
                yield advice.idea, advice.explanation, [o.reason for o in advice.options]
    yield frames_to(node_of(game))
    for pair in (*tennis.EXAMPLES, ("K", "J"), ("K", "2 3 4"), ("K", "2 3")):
        yield comparer_scene(tennis.compare(*pair, rules))
    yield map_scene([tennis.Shot(shot) for shot in STARTING_SHOTS], [rules])
    questions = quiz.read(LINES, rules=rules)
    for question in questions:
        # A wrong choice may well be the usual rule.
        marks = [question.mark(answer) for answer in question.answers()]
        yield str(question), question.solution.words, [str(mark) for mark in marks]
    yield text_of(publish.rules_card(rules)), text_of(publish.answer_key(questions))


def test_the_usual_rules_do_say_what_the_others_must_not():
    said = "\n".join(strings(list(everything_said(Rules()))))
    assert len(set(re.findall(f"({USUAL_NUMBERS})", said, re.I))) > 10
    assert len(set(re.findall(f"({USUAL_ORDER})", said, re.I))) > 6


@pytest.mark.parametrize(
    ("rules", "untrue"), [(NUMBERS, USUAL_NUMBERS), (INVENTED, f"{USUAL_NUMBERS}|{USUAL_ORDER}")]
)
def test_no_sentence_contradicts_the_rules(rules, untrue):
    said = strings(list(everything_said(rules)))
    found = {match[0] for text in said if (match := re.search(f".{{0,40}}({untrue})", text, re.I))}
    assert found == set()


def test_a_game_is_told_with_its_own_numbers():
    rules = Rules(opening_cards=4, opening_discards=0, shot_draws=0, hand_limit=4, loser_discards=0)
    game = tennis.Game(1, rules=rules, first_server=1)
    game.play(game.hands[1][:1])
    game.concede()
    told = transcript(game)
    assert "Each player is dealt four cards. A coin flip makes Ben the first server." in told
    assert "Any shot will do as a serve.\n" in told
    assert "no draw takes a hand past 4" in told
    assert "Ana's hand is full. Now Ana gets to serve." in told


@pytest.mark.parametrize(
    "rules",
    [
        replace(INVENTED, number="highest", allow_match=False, one_suit=True, hand_limit=30),
        Rules(questions=[], ace_with_numbers=False, shot_draws="as-played"),
        fourcard.Rules(None, "both", "nobody", True, "keep"),
    ],
)
def test_the_form_and_the_rules_card_hold_every_rule(rules):
    values, fields = rule_values(rules), rule_fields(rules)
    assert {field["name"] for field in fields} == set(declared(rules))
    for field in fields:
        offered = {option["value"] for option in field["options"]}
        assert field["label"]
        assert set(strings(values[field["name"]])) <= offered
    assert type(rules)(**parse_rule_values(values, rules)) == rules
    card = text_of(publish.rules_card(rules))
    assert [words for words in changes_in_words(rules) if words not in card] == []


def test_the_rules_card_shows_the_examples_that_break():
    card = text_of(publish.rules_card(Rules(questions=["number", "faces"])))
    # A number now beats a face, so examples 2 and 5 are turned round.
    assert "A higher number? It wins." in card
    assert "9 ♣ 10 ♣ beats Q ♣" in card
    assert "K ♣ 6 ♣ beats J ♣ Q ♣" in card


def test_the_map_finds_a_cycle_through_a_house_question():
    rules = Rules(questions=["extra-cards", PAIRS, "number"])
    shots = [tennis.Shot(shot) for shot in ("2 2", "10 9 8", "3 4 5 6 7")]
    [variant] = map_scene(shots, [rules])["variants"]
    assert "Cycle: A house question" in strings(variant)


def test_a_table_deals_by_its_form_and_reopens_a_game_with_a_house_question():
    table = cw.TennisTable(seed=1, rules=Rules(questions=[PAIRS, "number"]))
    record, form = table.game.to_text(), rule_values(table.game.rules)
    changed = form | {"hand_limit": "8", "questions": form["questions"][::-1]}
    assert ask(table, "new", opponent="steady", names=None, rules=changed) == ""
    assert table.game.rules == Rules(questions=["number", PAIRS], hand_limit=8)
    clash = changed | {"opening_cards": "9"}
    assert "cannot be less than" in ask(table, "new", opponent="steady", names=None, rules=clash)
    assert ask(table, "new", opponent="steady", names=None, rules={}) == ""
    assert ask(table, "open", data=sent(record)) == ""
    assert table.game.to_text() == record


def test_a_quiz_with_a_house_question_is_marked_saved_and_merged(tmp_path):
    questions = quiz.read(LINES, rules=INVENTED) + "wins: K against 2"
    assert [questions[0].solution.words, questions[-1].solution.words] == [
        "2 3 4 wins: The higher number wins",
        "K wins: A face beats numbers",
    ]
    assert quiz.question(questions[0].line, Rules(questions=by_hand.INVENTED)) == questions[0]
    results = quiz.Results(questions, "Kim")
    for number, question in enumerate(questions, start=1):
        results.answer(number, next(iter(question.answers())))
    assert quiz_scene(results)["rules"]["house-rule"] == "Your house rules"
    path = results.save(tmp_path / "kim.csv")
    assert quiz.load_results(path, INVENTED).entries == results.entries
    assert "Your house rules" in repr(quiz.merge(path, INVENTED))
    assert ask(cw.Quiz(questions), "open", data=sent(path.read_text("utf-8"))) == ""
    with pytest.raises(cw.RecordError, match="needs the house questions “A higher face"):
        quiz.load_results(path)


def test_a_question_is_marked_afresh_when_its_measure_is_rewritten():
    answers = []
    kept = [
        quiz.read("wins: 2 against 3 4", rules=Rules(questions=[tennis.HouseQuestion("Size?", f)]))
        for f in (len, lambda shot: -len(shot))
    ]
    for questions in kept:
        answers.append(quiz_scene(quiz.Results(questions))["items"][0]["right"])
    assert answers == [[2], [0]]


def test_a_wrong_fault_is_answered_with_the_real_one():
    said = quiz.question("fault: 2, 5, 3").mark("shot 2").explanation
    assert "The fault is shot 3. 5 beats 3" in said
    assert "no fault at all" in quiz.question("fault: 2, 5").mark("shot 2").explanation


def test_a_walkthrough_follows_its_rules_line():
    rules = Rules(questions=[AWKWARD, PAIRS, "number"], opening_cards=3, opening_discards=1)
    line = f"Rules: {write_rules(rules)}"
    blocks = {
        "tennis": f"{line}\nServer: Ben\nHands: 2 2 5 / 9 10 K\nYou: ? discard 5\nBen: discard K"
        "\nBen: 9 10\nYou: ? 2 2",
        "compare": f"{line}\n2 2 against K Q",
        "map": line,
        "quiz": f"wins: 2 2 against K Q with {write_rules(rules)}",
        "play": f"{line}\ntennis",
    }
    text = "# Pairs\n" + "".join(f"## {k}\n```{k}\n{body}\n```\n" for k, body in blocks.items())
    walk = cw.Walkthrough(text, rules)
    said = "\n".join(strings(walk._scene))
    assert "Choose one card to discard." in said
    assert "Think of this rule: “The house question “More pairs?” decides”." in said
    assert ask(walk, "open", data=sent(walk.results.to_csv())) == ""
    walk.close()
    with pytest.raises(cw.CardError, match=r"Line 4: .*More pairs\?"):
        cw.Walkthrough(text)
    with pytest.raises(cw.CardError, match="Add to a block: Rules: questions="):
        cw.Walkthrough("# Plain\n## One\nWords.", rules)
