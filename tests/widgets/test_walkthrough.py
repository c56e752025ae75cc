"""`Walkthrough`, with a stand-in for its view."""

import base64
import json
import zlib
from base64 import b64decode, b64encode
from pathlib import Path

import pytest
from ipywidgets.widgets import widget as base

import cardwidgets as cw
from cardwidgets import quiz
from cardwidgets.quiz.results.follow_up import follow_up
from cardwidgets.scenes.markbook.scene import markbook_scene
from tests.widgets.views import ask, receive, still

EVERY_BLOCK = Path(__file__).parents[1] / "walkthrough" / "samples" / "every-block.md"
HANDS = "Players: You, Ben\nHands: Q♥ 8♦ 4♣ A♠ / 7♣ K♦ 10♣ 3♠\nDraws: 5♥ 6♥ 9♥\n"


def walk_of(kind, body):
    return cw.Walkthrough(f"# Title\n## Page\n```{kind}\n{body}\n```\n")


def steps_of(walk, page=0):
    scene = walk._scene["pages"][page]
    return scene["block"]["steps"], scene["links"]


def words(step):
    return "{headline} {details}".format(**step["court"]["told"]).strip()


def answer(walk, answers, votes=None):
    receive(walk, "update", state={"_answers": answers, "_votes": votes or {}})


def test_it_tells_its_title_its_pages_and_its_text(tmp_path):
    walk = cw.Walkthrough(EVERY_BLOCK, page=2)
    assert (walk.title, walk.pages[:2], walk.page) == (
        "Save your Queen",
        ("The idea", "Your turn"),
        2,
    )
    assert walk.save(tmp_path / "mine.md").read_text("utf-8") == EVERY_BLOCK.read_text("utf-8")
    walk.page = len(walk.pages)
    with pytest.raises(cw.CardError, match="0 to 10"):
        walk.page = 11


def test_a_slip_names_its_line_and_changes_nothing():
    walk = cw.Walkthrough("# One\n## A\nWords.\n## B\nMore.", page=2)
    with pytest.raises(cw.CardError, match="Line 4"):
        walk.source = "# Two\n## A\n```compare\nK 11 against 2\n```"
    assert walk.title == "One"
    walk.source = "# Two\n## A\nWords."
    assert (walk.title, walk.page, walk.results.score) == ("Two", 1, (0, 0))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cw.Walkthrough(7), "Markdown text or a Path"),
        (lambda: cw.Walkthrough("mine.md"), "give its Path"),
        (lambda: cw.first_game("tenis"), 'Did you mean "tennis"'),
        (lambda: cw.demo("../first-tennis"), "must be"),
    ],
)
def test_what_is_no_walkthrough_is_refused(call, message):
    with pytest.raises(cw.CardError, match=message):
        call()


def test_every_try_is_judged_beforehand():
    steps, _ = steps_of(walk_of("tennis", HANDS + "Ben: 7\nYou: ? 8"))
    tries = steps[0]["asked"]["tries"]
    assert len(tries) == 15
    # 4 and A make only 5, and an Ace never goes with the Queen.
    right = {"Q♥", "8♦", "Q♥ 8♦", "Q♥ 4♣", "8♦ 4♣", "8♦ A♠", "Q♥ 8♦ 4♣", "8♦ 4♣ A♠"}
    assert {cards for cards, said in tries.items() if said["right"]} == right
    assert {cards for cards, said in tries.items() if "to" in said} == right
    assert "7♣ beats 4♣" in tries["4♣"]["details"]
    assert "Ace" in tries["Q♥ A♠"]["details"]
    assert words(steps[tries["8♦"]["to"]]).startswith("You return 7♣ with 8♦.")
    assert words(steps[tries["Q♥"]["to"]]).endswith("For the rest of this page, we play 8♦.")


def test_side_lines_are_played_out_and_lead_back():
    script = "Ben: 7\nYou: ? only 8\n  or 8 4\n  not Q\n    Ben: K\nBen: 10\n  or K"
    steps, links = steps_of(walk_of("tennis", HANDS + script))
    tries = steps[0]["asked"]["tries"]

    def followed(step):
        shots = []
        while step is not None and "asked" not in steps[step]:
            last = steps[step]["court"]
            shots.append(last["shots"][last["by"]]["cards"])
            step = links[step]["next"]
        return shots, step

    assert followed(tries["Q♥"]["to"]) == (["Q♥", "K♦"], 0)
    assert followed(tries["8♦ 4♣"]["to"]) == (["8♦ 4♣", "7♣", "8♦", "10♣"], None)
    assert (tries["Q♥ 8♦"]["hints"], "to" in tries["Q♥ 8♦"]) == (True, False)
    (what_if,) = steps[1]["whatIfs"]
    assert what_if["label"] == "What if Ben plays K♦?"
    assert links[what_if["step"]] == {"next": 1, "back": 1}


def test_conceding_is_offered_once_the_learner_has_been_asked_to():
    first = f"## One\n```tennis\n{HANDS}Ben: 7\nYou: ? 8\nBen: pass\n```\n"
    walk = cw.Walkthrough(
        f"# T\n{first}## Two\n```tennis\n{HANDS}Ben: 7\nYou: ? pass\n```\n{first}"
    )
    calls = [steps_of(walk, page)[0][0]["asked"]["calls"] for page in range(3)]
    assert calls == [[], ["concede"], ["concede"]]


def test_the_other_hand_is_in_no_scene_and_no_still_picture():
    walk = walk_of("tennis", HANDS + "Ben: 7\nYou: ? 8")
    assert not any(card in str(walk._scene) for card in ("K♦", "10♣", "3♠", "5♥"))
    assert "King" not in still(walk)
    assert "Queen of hearts" in still(walk)
    assert "K♦" in str(walk_of("tennis", HANDS + "Show: both\nBen: 7")._scene)


def test_no_still_picture_gives_an_answer_away():
    walk = cw.Walkthrough(EVERY_BLOCK)
    for page in range(len(walk.pages) + 1):
        walk.page = page
        picture = still(walk)
        assert "cardwidgets-still" in picture
        assert not any(word in picture for word in ("beats", "one point", "score 4", "square 4"))


def test_a_rally_with_no_hands_takes_any_cards_and_goes_on_after_a_fault():
    walk = walk_of("tennis", "Players: You, Ben\nBen: 9\nYou: ? J\nBen: fault 2\nYou: 3\nBen: pass")
    steps, _ = steps_of(walk)
    assert [step["court"]["told"]["headline"] for step in steps[2:5]] == [
        "Fault! Ben's 2 is not good enough.",
        "You return 2 with 3.",
        "Ben concedes, so you win the round.",
    ]
    near = walk._scene["pages"][0]["block"]["setting"]["near"]
    assert [steps[at]["court"]["shots"][near]["cards"] for at in range(1, 5)] == [
        "J",
        "J",
        "3",
        "3",
    ]
    for cards, headline in [("5 6", "That works too."), ("j", "Right!"), ("11", "Not allowed.")]:
        assert ask(walk, "try", page=0, step=0, action="play", cards=cards) == ""
        assert walk._tried["headline"] == headline
    assert "no move to make" in ask(walk, "try", page=0, step=1, action="play", cards="K")


def test_an_export_says_which_page_needs_python(tmp_path):
    script = "Players: You, Ben\nHands: 2 3 4 5 6 7 8 9{} / K\nYou: ? 2"
    eight = walk_of("tennis", script.format(""))
    assert len(steps_of(eight)[0][0]["asked"]["tries"]) == 255
    assert list(eight._layout.needing_python()) == []
    with pytest.warns(UserWarning, match='Line 2: .*"Page".* eight cards'):
        walk_of("tennis", script.format(" 10")).save_html(tmp_path / "nine.html")


def test_each_declaration_of_a_wild_plays_out():
    walk = walk_of("fourcard", "? wild as x 4 against x 3\ncircle 1 against circle 2")
    steps, links = steps_of(walk)
    declared = steps[1]["declared"]
    assert len(declared) == 16
    assert [declared[card][1] for card in ("x 4", "x 1", "x 3")] == [(4, 0), (0, 3), (0, 0)]
    for step, points in declared.values():
        while steps[links[step]["next"]]["round"] == 0:
            step = links[step]["next"]
        assert (steps[step]["frame"]["points"], links[step]["next"]) == (points, 3)


def test_moves_choices_and_questions_are_merged_and_opened_again(tmp_path):
    for name, tried, chosen in [("Kim", "8♣", 0), ("Mo", "4♣ 2♣", 1)]:
        walk = cw.Walkthrough(EVERY_BLOCK, name=name)
        mark = steps_of(walk, 1)[0][0]["asked"]["tries"][tried]["mark"]
        answer(walk, {"0": mark, "1": "shown", "2": 2, "3": chosen}, {"3": [12, 7]})
        walk.results.save(tmp_path / f"{name}.csv")
    merged = quiz.merge(tmp_path)
    assert [(each.name, each.score) for each in merged.learners] == [
        ("Kim", (3, 6)),
        ("Mo", (1, 6)),
    ]
    missed = {
        row.rule: (row.missed, row.answered, row.learners) for row in merged.rules if row.missed
    }
    assert missed == {"higher-number": (1, 2, ("Mo",)), "“Why keep a face card?”": (1, 2, ("Mo",))}
    assert "More cards always win" in merged.to_csv()

    again = cw.Walkthrough(EVERY_BLOCK)
    data = base64.b64encode((tmp_path / "Mo.csv").read_bytes()).decode()
    assert ask(again, "open", data=data) == ""
    assert again.results.to_csv() == walk.results.to_csv()
    assert "another walkthrough" in ask(cw.first_game("tennis"), "open", data=data)


@pytest.mark.parametrize(
    ("cards", "given", "explanation", "rule"),
    [
        ("8♦", "Played: 8♦. Wanted: 8♦.", "Right.", None),
        (
            "Q♥",
            "Played: Q♥. Wanted: 8♦.",
            "Not quite. It breaks no rule, but is a poor move.",
            "poor-move",
        ),
        ("4♣", "Played: 4♣. Wanted: 8♦.", "Not quite. It breaks a rule.", "higher-number"),
        (
            "concede",
            "Played: concede. Wanted: 8♦.",
            "Not quite. It breaks no rule, but is a poor move.",
            "poor-move",
        ),
    ],
)
def test_results_hold_the_cards_played_and_wanted(cards, given, explanation, rule, tmp_path):
    walk = walk_of("tennis", HANDS + "Ben: 7\nYou: ? only 8\n  not pass")
    answer(walk, {"0": steps_of(walk)[0][0]["asked"]["tries"][cards]["mark"]})
    assert given in walk.results.to_csv()
    merged = quiz.merge(walk.results.save(tmp_path / "kim.csv"))
    (shown,) = markbook_scene(merged, hide_names=False)["answers"]
    assert (shown["given"], shown["explanation"]) == (given, explanation)
    assert [row.rule for row in merged.rules if row.missed] == ([rule] if rule else [])
    if rule:
        assert {each.rule for each in follow_up(merged, None)} == {"higher-number"}


def test_a_typed_try_is_recorded_too():
    walk = walk_of("tennis", "Ben: 9\nYou: ? J\nBen: Q\nYou: ? A")
    for step, cards in [(0, "what"), (2, "2 3")]:
        assert ask(walk, "try", page=0, step=step, action="play", cards=cards) == ""
        answer(walk, walk._answers | {str(len(walk._answers)): walk._tried["mark"]})
    assert [entry.mark.words for entry in walk.results.entries] == [
        "Played: something that is not cards. Wanted: J.",
        "Played: 2 3. Wanted: A.",
    ]


@pytest.mark.parametrize("text", ["=1+1", "A | [x] B", 'Say "hi", 李; ok?', "move: a"])
def test_a_teachers_words_come_back_from_a_results_file(text, tmp_path):
    walk = walk_of("choice", f"{text}\n- [ ] {text} no\n- [x] {text}")
    answer(walk, {"0": 1})
    opened = quiz.load_results(walk.results.save(tmp_path / "r.csv"))
    assert (opened.score, opened.to_csv()) == ((1, 1), walk.results.to_csv())
    assert '"=' not in opened.to_csv() + quiz.merge(opened).to_csv()


def test_more_questions_than_a_results_file_holds_are_still_asked():
    block = "## Page\n```quiz\n" + "next: let\n" * 110 + "```\n"
    walk = cw.Walkthrough(f"# Long\n{block * 2}")
    assert (len(walk._quiz["items"]), walk.results.score) == (220, (0, 200))


def test_a_large_hand_in_a_quiz_is_marked_by_python():
    walk = walk_of("quiz", "return: 9 from 2 3 4 5 6 7 8")
    for cards in ("2 3", "8 7"):
        assert ask(walk, "answer", step=0, answer=f"play {cards}") == ""
    assert walk._quiz["items"][0]["marks"][walk._place["answer"]]["right"]
    assert (walk._place["step"], walk.results.score) == (1, (0, 1))


def test_a_pages_widget_is_reached_through_the_walkthrough_alone():
    live = base._instances if hasattr(base, "_instances") else base.Widget.widgets  # On Colab.
    before = set(live)
    walk = cw.Walkthrough(EVERY_BLOCK)
    made = {type(live[key]).__name__ for key in set(live) - before}
    assert made == {"Walkthrough", "Layout"}
    ask(walk, "guest", page="3", message={"request": "edit", "arguments": {"first": "A"}})
    assert walk._changes["3"]["_scene"]["comparison"]["headline"] == "A beats J 8"
    ask(walk, "guest", page="7", traits={"_as_table": True})
    assert walk._changes["7"] == {"_as_table": True}
    ask(walk, "restart")
    assert walk._changes == {}


@pytest.mark.parametrize("make", [cw.first_game, cw.demo])
@pytest.mark.parametrize("game", ["tennis", "fourcard"])
def test_an_export_is_small_and_starts_afresh(make, game, tmp_path):
    walk = make(game)
    walk.page, walk.name = 1, "Kimberley"
    answer(walk, {"0": 0})
    page = walk.save_html(tmp_path / "page.html").read_bytes()
    assert len(page) < 1_000_000
    assert b"Kimberley" not in page
    assert b'"page":0' in page
    assert b'"_answers":{}' in page


def test_a_very_long_walkthrough_is_finished_as_the_learner_gets_there():
    pages = [
        *["map\nA, K, 2"] * 38,
        "tennis\nHands: Q 8 4 2 3 5 6 9 / 7 K\nBen: 7\nYou: ? only 8",
        "quiz\nreturn: 7 from 8 2 3 4 5 6",
    ]
    walk = cw.Walkthrough("# Long\n" + "".join(f"## P\n```{page}\n```\n" for page in pages))
    assert ("0" in walk._guests, "37" in walk._guests) == (True, False)
    receive(walk, "update", state={"page": 37})
    late, first = (walk._guests[page]["traits"] | {"_work_id": ""} for page in ("37", "0"))
    assert late == first
    assert walk._scene["pages"][37] == walk._scene["pages"][0]

    assert not walk._scene["pages"][38]["block"]["steps"][0]["asked"]["complete"]
    ask(walk, "try", page=38, step=0, action="play", cards="8")
    assert walk._tried["right"]
    assert "play 2 3" not in [mark["code"] for mark in walk._quiz["items"][1]["marks"]]
    ask(walk, "answer", step=1, answer="play 2 3")
    assert walk.results.entries[1].mark.is_right is False

    traits = {name: walk._exported()[name]["deflated"] for name in ("_scene", "_quiz", "_guests")}
    scene, quiz, guests = (json.loads(zlib.decompress(b64decode(t), -15)) for t in traits.values())
    assert scene["pages"][38]["block"]["steps"][0]["asked"]["complete"]
    assert "play 8 3" in [mark["code"] for mark in quiz["items"][1]["marks"]]
    assert len(guests) == 38


def test_results_in_format_1_open_though_the_text_is_now_read_more_fully():
    samples = Path(__file__).parents[1] / "walkthrough" / "samples"
    walk = cw.Walkthrough(samples / "reread-1.md")
    data = b64encode((samples / "reread-1.csv").read_bytes()).decode()
    assert ask(walk, "open", data=data) == ""
    marks = [entry.mark and entry.mark.is_right for entry in walk.results.entries]
    assert (walk.name, marks) == ("Kim", [True, None, False, True])
    walk.source = walk.source.replace("K against 2", "K against 3")
    assert "another walkthrough" in ask(walk, "open", data=data)


def test_a_weak_discard_does_not_work_too():
    steps = cw.first_game("tennis")._scene["pages"][1]["block"]["steps"]
    tries = steps[0]["asked"]["tries"]
    weak, near = tries["8♠ Q♣"], tries["2♣ 4♠"]
    assert (weak["right"], "to" in weak, "Queen" in weak["details"]) == (False, False, True)
    assert (near["right"], near["headline"]) == (True, "That works too.")


def test_another_right_answer_is_no_detour_but_a_poor_move_is():
    walk = walk_of("tennis", "Hands: Q 9 8 / 7 K\nBen: 7\nYou: ? 8\n  or 9\n  not Q")
    steps, _ = steps_of(walk)
    tries = {cards[:-1]: said for cards, said in steps[0]["asked"]["tries"].items()}
    assert (tries["9"]["headline"], steps[tries["9"]["to"]]["aside"]) == ("Right!", False)
    assert steps[tries["Q"]["to"]]["aside"]


def test_a_refused_shot_is_acted_out():
    steps = cw.first_game("tennis")._scene["pages"][0]["block"]["steps"]
    tries = steps[0]["asked"]["tries"]
    assert tries["3♣"]["acting"][-1]["question"] == "A higher number?"
    assert "acting" not in tries["8♦"]


def test_the_rules_button_follows_each_pages_game_and_house_rules():
    walk = cw.Walkthrough(
        "# T\n## A\n```compare\nRules: number=highest\n9 against 5 6\n```\n## B\nWords.\n"
        "## C\n```fourcard\nx 1 against x 2\n```\n## D\n```rules-card\ntennis\n```"
    )
    sheets = [walk._rule_sheets[page["sheet"]] for page in walk._scene["pages"]]
    assert ["House rule" in sheet for sheet in sheets] == [True, True, False, False]
    assert ["Accarrino" in sheet for sheet in sheets] == [False, False, True, False]
