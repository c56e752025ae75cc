"""No scene that a device is sent holds a hidden card, a seed or an answer that is held back."""

import json
import random
import re

import pytest

import cardwidgets as cw
from cardwidgets import quiz
from cardwidgets.tennis.rules.cards import DECK
from tests.room.rooms import Desk

FOUR_CARD = re.compile(r"\b(?:circle|square|triangle|x) [1-4]\b|\bwild\b(?!:)|\bblank\b")


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch, request):
    """A room's deals come from the system, which a test may not depend on."""
    chance = random.Random(request.node.name)
    for module in (cw.tennis, cw.fourcard):
        real = module.Game.__init__

        def dealt(self, seed=None, *more, real=real, **options):
            real(self, seed or f"seed-{chance.getrandbits(60)}", *more, **options)

        monkeypatch.setattr(module.Game, "__init__", dealt)


def playing(kind, *names):
    desk = Desk(*names)
    desk.start("play")
    for device in desk.devices:
        device.sent.clear()  # There is no deal yet.
    desk.ask("games", kind=kind)
    (match,) = desk.room._activity._matches
    return desk, match.game, [who.device for who in match.learners if who]


def unread(device):
    """Each scene since the last look, apart from the rules, which are the same for every deal."""
    scenes, device.sent = [json.loads(text) for text in device.sent], []
    return [json.dumps({**scene, "sheet": ""}, ensure_ascii=False) for scene in scenes]


def tennis_turn(device, game, chance):
    task = device.scene["tennis"]["task"]
    if task["kind"] == "bot":
        return device.ask("reply")
    if chance.random() < 0.15:
        device.ask("hint")
        device.ask("hint")
    cards = chance.sample(task["choosable"], min(task["most"], chance.randint(1, 3)))
    if task["action"] == "discard":
        cards = chance.sample(task["choosable"], task["most"])
    device.ask("choose", cards=cards)
    if "let" in task["calls"] and chance.random() < 0.2:
        return device.ask("move", action="let")
    before = len(game.moves)
    if cards:
        device.ask("move", action=task["action"], cards=cards)
    if len(game.moves) == before:
        shot = next(game.view(game.turn).legal_shots(), None)
        played = {"action": "play", "cards": str(shot)} if shot else {"action": "concede"}
        device.ask("move", **played)
    return None


@pytest.mark.parametrize("number", range(12))
def test_tennis(number):
    names = ("Ana", "Ben") if number % 4 else ("Ana",)
    (desk, game, devices), chance = playing("quick", *names), random.Random(number)
    own, checked = [set(), set()], 0
    while True:
        # A shot that has just left the court may have been shuffled in and drawn again.
        shots = [{*move.cards} for move in game.moves if move.action == "play"]
        for seat, device in enumerate(devices):
            own[seat] |= {*game.hands[seat]}
            hidden = {*DECK} - own[seat].union(*shots)
            hidden |= {*game.hands[1 - seat]} - set().union(*shots[-4:]) - own[seat]
            for text in unread(device):
                checked += 1
                assert [card for card in hidden if str(card) in text or card.name in text] == []
                assert "seed-" not in text
                assert json.loads(text)["tennis"]["court"]["hands"][1 - seat]["cards"] == []
        if game.is_over:
            break
        tennis_turn(devices[min(game.turn, len(devices) - 1)], game, chance)
    assert checked > len(game.moves) > 10
    assert desk.ask("step_through", number=1)["_guests"]["game"]["bundle"] == "rally-stepper"


@pytest.mark.parametrize("number", range(40))
def test_four_card(number):
    (desk, game, devices), chance = playing("fourcard", "Ana", "Ben"), random.Random(number)
    while not game.is_over:
        seat = chance.randrange(2)
        device, other = devices[seat], devices[1 - seat]
        task, seen_by_other = device.scene["fourcard"]["task"], other.scene
        if task["kind"] == "pick":
            device.ask("move", action="pick", seat=seat, choice=chance.randrange(4))
        elif task["kind"] == "declare":
            card = f"{chance.choice(task['shapes'])} {chance.choice(task['numbers'])}"
            device.ask("move", action="declare", seat=seat, choice=card)
            if game.phase == "declare":  # Both have a wild, and choose in secret.
                assert other.scene == seen_by_other
        elif task["kind"] == "next":
            device.ask("deal")
        for each in devices:
            for text in unread(each):
                assert "seed-" not in text
                scene = json.loads(text)["fourcard"]
                place = scene["frames"][0]["roundNumber"] - 1
                is_scored = place < len(game.rounds)
                sides = game.rounds[place].sides if is_scored else [game.view(0).firsts]
                face_up = " ".join(str(card) for side in sides for card in side)
                cards = [
                    p["card"] for f in scene["frames"] for s in f["seats"] for p in s["played"]
                ]
                assert all(card in face_up for card in cards)
                if not face_up:
                    assert FOUR_CARD.findall(json.dumps(scene)) == []
    (pair,) = desk.ask("odds")["_changes"]["odds"]["_class"]["pairs"]
    assert pair["rounds"] == len(game.rounds) == 5


def answers_in(question):
    marks = [question.mark(code) for code, _ in question.choices]
    return [mark.explanation for mark in marks if mark.explanation]


@pytest.mark.parametrize("activity", ["together", "own"])
def test_an_answer_waits_for_reveal_or_for_the_attempt(activity):
    questions = quiz.generate(25, seed=activity) + "choice: Who? | [ ] Al | [x] Jo"
    desk = Desk("Ana", "Ben")
    right, wrong = desk.devices
    desk.start(activity, questions.to_text())
    for step, question in enumerate(questions):
        if activity == "together":
            desk.show(step)
            codes = {question.mark(code).is_right: code for code, _ in question.choices}
            for device, is_right in ((right, True), (wrong, False)):
                device.ask("vote", answer=codes[is_right])
            assert right.scene.keys() == wrong.scene.keys()
            assert right.scene["question"]["said"].keys() == {"headline", "details"}
        assert not any("[x]" in text for text in right.sent)
        shown = json.dumps(right.scene["question"], ensure_ascii=False)
        assert right.scene["question"].keys() <= {"heading", "asked", "said"}
        assert not any(words in shown for words in answers_in(question))
        assert right.scene["file"].count('"right"') == step
        if activity == "together":
            desk.show(step, closed=True)
        else:
            right.ask("answer", step=step, answer=question.solution.code)
        assert right.scene["question"]["item"]["solution"]["code"] == question.solution.code
        if activity == "own":
            right.ask("next", step=step)


def test_no_vote_in_a_demo_or_a_first_game_holds_its_hint_or_its_answer():
    asked = 0
    for walkthrough in (cw.demo("tennis"), cw.first_game("tennis"), cw.first_game("fourcard")):
        desk = Desk("Ana")
        desk.start("together", walkthrough.source, "walkthrough")
        for number, page in enumerate(walkthrough._scene["pages"]):
            for step, link in enumerate(page["links"]):
                if "question" in link:
                    asked += 1
                    desk.show(step, page=number)
                    text = desk.devices[0].sent[-1]
                    assert not re.search(r'"(hint|solution|shown|tries|right|item)":', text)
                    if page["block"]["kind"] == "tennis":
                        assert '"cards": []' in text  # The other hand.
        walkthrough.close()
    assert asked > 15
