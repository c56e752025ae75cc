import base64
import json

import cardwidgets as cw
from cardwidgets.publish.links import widget_from
from tests.widgets.views import ask

GOOD = "# Mine\n## One\nHello.\n## Two\n```tennis\nBen: 7\nYou: ? 8\n```\n"
BROKEN = GOOD.replace("? 8", "? 6") + "## Three\n```compare\nK\n```\n"


def test_a_good_draft_plays_from_the_cursors_page():
    walk = cw.Walkthrough("# Old\n## Page")
    assert ask(walk, "edit", text=GOOD, line=6) == ""
    assert (walk.title, walk.source, walk.page) == ("Mine", GOOD, 1)
    assert walk._editor["slips"] == []
    assert [a["file"]["name"] for a in walk._editor["actions"] if "file" in a] == ["mine.md"]


def test_the_preview_shows_the_move_at_the_cursor():
    walk = cw.Walkthrough(GOOD)
    text = GOOD.replace("You: ? 8", "You: 8\n  or Q  # A face.\nBen: 9  # Higher.")
    for line, words in ((8, "A face."), (9, "Higher.")):
        ask(walk, "edit", text=text, line=line)
        assert (
            walk._scene["pages"][1]["block"]["steps"][walk._place["step"]]["court"]["told"][
                "details"
            ]
            == words
        )


def test_a_draft_with_slips_is_kept_beside_the_last_good_version():
    walk = cw.Walkthrough(GOOD)
    assert ask(walk, "edit", text=BROKEN, line=1) == ""
    assert (walk.source, walk._editor["text"]) == (GOOD, BROKEN)
    assert [slip["line"] for slip in walk._editor["slips"]] == [7, 11]
    assert "Mend the slips" in ask(walk, "link", site="example.org")
    assert "Three" not in json.dumps(walk._exported())


def test_opening_a_file_or_setting_the_source_leaves_the_kept_draft_alone():
    walk = cw.Walkthrough(GOOD)
    drafts = [walk._work_id]
    ask(walk, "edit", text=GOOD + "More.", line=1)
    assert walk._work_id == drafts[0]
    saved = BROKEN.replace("\n", "\r\n").encode("utf-16")
    assert ask(walk, "open_draft", data=base64.b64encode(saved).decode()) == ""
    assert walk._editor["text"] == BROKEN
    drafts.append(walk._work_id)
    walk.source = GOOD
    assert (walk._editor["text"], walk._editor["slips"]) == (GOOD, [])
    assert len({*drafts, walk._work_id}) == 3


def test_the_link_holds_the_draft():
    walk = cw.Walkthrough("# Old\n## Page")
    ask(walk, "edit", text=GOOD, line=1)
    assert ask(walk, "link", site="example.org/cards") == ""
    assert walk._link["address"].startswith("https://example.org/cards/#1.walkthrough.")
    assert widget_from(walk._link["address"]).source == GOOD


def test_a_kept_draft_is_resumed_and_no_draft_is_the_given_text():
    walk = cw.Walkthrough("# Old\n## Page")
    assert ask(walk, "resume", files={"draft": GOOD}) == ""
    assert (walk.title, walk._editor["changed"]) == ("Mine", True)
    assert ask(walk, "resume", files={}) == ""
    assert (walk.title, walk._editor["changed"]) == ("Old", False)
