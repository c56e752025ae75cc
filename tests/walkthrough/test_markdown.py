"""A walkthrough is Markdown: nothing typed is dropped, and no slip or comment shows an answer."""

import json
import re
from pathlib import Path

import pytest

import cardwidgets as cw
from cardwidgets.cli import main
from cardwidgets.publish.links import fragment_of, widget_from
from cardwidgets.walkthrough.reading import check_walkthrough, parse_walkthrough
from tests.publish.test_links import packed
from tests.walkthrough.test_reading import page
from tests.widgets.views import ask, still

QUESTION = "Who serves?\n- [x] Ana\n- [ ] Ben"
SCRIPT = "Hands: Q 8 / 7 K\nBen: 7\nYou: ? only 8"


def pages(text):
    return parse_walkthrough(f"# Title\n## Page\n{text}").pages


def prose(text):
    return "".join(each.before.html + each.after.html for each in pages(text))


def marked(text):
    document, slips = check_walkthrough(text)
    assert document, slips
    return [str(slip) for slip in slips]


def answers(body):
    (only,) = parse_walkthrough(page("choice", body)).pages
    return [(answer.text, answer.right, answer.reply) for answer in only.block.answers]


def prefixed(prefix, text):
    return re.sub("(?m)^", prefix, text)


def fenced(body):
    return [
        *(f"```{label}\n{body}\n```" for label in ("question", "", "text", "markdown")),
        f"'''\n{body}\n'''",
        f"~~~ Question 1\n{body}\n~~~",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        *fenced(QUESTION),
        f"```\nchoice\n{QUESTION}\n```",
        f"```\n\nChoice:\n{QUESTION}\n```",
        *(f"{mark}choice\n{QUESTION}\n{mark}" for mark in ("``", '"""', ":::")),
        prefixed("> ", f"```choice\n{QUESTION}\n```"),
        prefixed("> > ", f"```choice\n{QUESTION}"),
        "Think.\n" + prefixed("    ", f"```choice\n{QUESTION}\n```"),
        "1. Think.\n\n" + prefixed("   ", f"```choice\n{QUESTION}\n```"),
        "- " + prefixed("  ", f"```choice\n{QUESTION}\n```").lstrip(),
        f"- Think.\n  ```choice\n{QUESTION}\n```",
        prefixed("• ", f"```choice\n{QUESTION}\n```"),
        "```question\nWho serves?\nA) Ana ✅\nB) Ben\n```",
        "```\nWho serves?\nA. Ana\nB. Ben\n**Answer:** A) Ana\n```",
        "```choice\nWho serves?\n- Ana\n- Ben\nCorrect answer: ana.\n```",
        f"````choice\n{QUESTION}\n~~~",
    ],
)
def test_a_question_is_asked_however_it_was_fenced(typed):
    (only,) = pages(typed)
    assert only.block == parse_walkthrough(page("choice", QUESTION)).pages[0].block
    assert "Ana" not in prose(typed)
    assert marked(f"# Title\n## Page\n{typed}") == []


@pytest.mark.parametrize("typed", [*fenced(SCRIPT), prefixed("> ", f"```tennis\n{SCRIPT}\n```")])
def test_so_is_a_move(typed):
    assert [step.asked for step in pages(typed)[0].block.written.values()] == [False, True]
    assert prose(typed) == ""


@pytest.mark.parametrize(
    "typed",
    [
        f"## Page\n{QUESTION}",
        "## Page\n" + prefixed("    ", QUESTION),
        "## Page\n" + prefixed("> ", QUESTION),
        "## Page\nWho serves?\na) [x] Ana\nb) [ ] Ben",
        "## Who serves?\n- [x] Ana\n- [ ] Ben",
    ],
)
def test_a_question_with_no_fence_is_asked_and_marked(typed):
    (only,) = parse_walkthrough(f"# Title\n{typed}").pages
    assert (only.block.question, only.before.html) == ("Who serves?", "")
    assert "Put this between" in marked(f"# Title\n{typed}")[0]


def test_so_is_a_script_with_no_fence():
    assert (len(pages(SCRIPT)[0].block.steps), prose(SCRIPT)) == (2, "")
    assert marked(f"# T\n{SCRIPT}") == ['Line 2: Put this between "```tennis" and "```".']


def test_a_checklist_stays_one():
    assert "<li>[x] Shuffle</li>" in prose("First:\n- [x] Shuffle\n- [ ] Deal")


@pytest.mark.parametrize(
    ("typed", "slip"),
    [
        ("```question\nWho serves?\n- [x] Ana\n- Ben\n```", "Line 6: Start an answer"),
        (f"> ```choice\n{QUESTION}", "Line 3: A question takes 2 to 9"),
        ("```\nHands: Q 8 / 7 K\nAna: ? 9\n```", "Line 5: "),
        (f"```python\nprint(1)\n\n```choice\n{QUESTION}\n```", "Line 3: This block is never"),
    ],
)
def test_what_was_shown_as_code_plays_with_no_answer_on_show(typed, slip):
    walk = cw.Walkthrough(text := f"# Title\n## Page\n{typed}")
    assert "Ana" not in json.dumps(walk._scene) + still(walk)
    assert marked(text)[0].startswith(slip)


def test_a_fence_on_a_list_items_line_ends_with_the_item():
    first, second = pages("- ```python\n  print(1)\n  ```\n## Next\nMore.")
    assert "<li>\n<pre><code" in first.before.html
    assert (second.heading, second.before.html) == ("Next", "<p>More.</p>\n")


def test_a_list_goes_on_after_a_block_inside_it():
    (only,) = pages("1. One\n2. Two\n   ```compare\n   K against J\n   ```\n3. Three")
    assert only.before.html == '<ol dir="auto">\n<li>One</li>\n<li>Two</li>\n</ol>\n'
    assert only.after.html == '<ol dir="auto" start="3">\n<li>Three</li>\n</ol>\n'


def test_a_second_block_goes_on_overleaf():
    first, second = pages("One.\n```map\n```\nTwo.\n```odds\n```\nThree.")
    assert (first.before.source, first.after.source) == ("One.", "")
    assert (second.heading, second.before.source, second.after.source) == ("Page", "Two.", "Three.")


@pytest.mark.parametrize(
    ("text", "title", "headings"),
    [
        ("# T\n## P\n#week1", "T", ["P"]),
        ("```markdown\n# T\n## P\n```map\n```\n## Q\n```", "T", ["P", "Q"]),
        ("#week1\n# T\n## P", "T", ["T", "P"]),
        ("#T\nHello.\n##P\n#week1", "T", ["T", "P"]),
        ("---\ntitle: Other\n# A note\ntags: [a]\n---\n# T\n## P", "T", ["P"]),
        ('\n+++\ntitle = "T"\n+++\n## P', "T", ["P"]),
        ("---\n# T\n## P\n---\n## Q", "T", ["T", "P", "Q"]),
        ("T\n===\n\nP\n---\nHello.\n\nQ\n---\n", "T", ["P", "Q"]),
        ("# T\n## P\nThe end.\n---\n## Q", "T", ["P", "Q"]),
        ("# T\n## P\n> ## Quoted\n- One\n  ## Q", "T", ["P", "Q"]),
        ("# **T** #\n## 1\\. Ace &amp; `King`", "T", ["1. Ace & King"]),
        ("# T <!-- v2 -->\n## P\n<!--\n## Q\n```map\n-->\n## R", "T", ["P", "R"]),
    ],
)
def test_the_title_and_the_pages(text, title, headings):
    document = parse_walkthrough(text)
    assert (document.title, [each.heading for each in document.pages]) == (title, headings)
    assert document.slips == ()


def test_front_matter_may_follow_a_greeting():
    document = parse_walkthrough("Sure! Here it is:\n---\nnotes: xyzzy\n---\n# T\n## P")
    assert [each.before.html for each in document.pages] == ["<p>Sure! Here it is:</p>\n", ""]


def test_a_fold_and_a_line_break_are_the_only_html():
    shown = prose("<details><summary>Why</summary>8<br>9</details> <details open> `<br>`\n• a\n• b")
    assert shown == (
        "<p><details><summary>Why</summary>8<br>9</details> &lt;details open&gt; "
        "<code>&lt;br&gt;</code><br />\n• a<br />\n• b</p>\n"
    )


def test_a_link_holds_none_of_the_authors_notes(tmp_path, capsys):
    text = (
        "---\ntitle: T\nnotes: xyzzy\n---\n## P <!-- xyzzy -->\nHi <!--\nxyzzy\n--> there\n"
        "```tennis\n# xyzzy\nHands: 8 / 7  # xyzzy\nBen: 7  # Low.\nYou: ? 8\n  hint: #1\n```\n"
        "```quiz\nK against J  # xyzzy\n```\n```choice\nWho?\n- [x] a # So.\n- [ ] b\n```\n"
    )
    walk = cw.Walkthrough(text)
    ask(walk, "link", site="example.org")
    (file := tmp_path / "mine.md").write_text(text, encoding="utf-8")
    main(["link", str(file), "--site", "example.org"])
    for link in (walk._link["address"], capsys.readouterr().out, fragment_of(walk)):
        opened = widget_from(link)
        assert "xyzzy" not in opened.source
        assert (opened._scene, opened._editor["slips"]) == (walk._scene, [])
    assert walk.source == text


def test_a_hashtag_is_prose():
    assert prose("#week1") == "<p>#week1</p>\n"


@pytest.mark.parametrize(
    "typed",
    [
        "Hi <!-- xyzzy --> there",
        "Hi <!-- one\n\nxyzzy --> there",
        "Hi\n<!--\nxyzzy\n-->there",
        "Hi <!— xyzzy —> there",
        "Hi there\n[//]: # (xyzzy)",
        "<!-- ```choice\nxyzzy\n``` -->\nHi <!-- xyzzy --> there",
        "> Hi <!-- one\n> xyzzy --> there",
        "Hi | there\n-|-\n<!-- xyzzy --> | 2",
        "```choice\nHi there? <!-- xyzzy -->\n- [x] a\n- [ ] b # No <!-- xyzzy -->\n```",
        "```tennis\n# xyzzy\nBen: 7 # Hi there <!-- xyzzy -->\n```",
        "Hi there <!-- xyzzy\n\nxyzzy\n## Next\n<!-- xyzzy -->",
    ],
)
def test_no_comment_reaches_a_learner(typed, tmp_path):
    walk = cw.Walkthrough(f"# Title\n## Page\n{typed}")
    shown = json.dumps([walk._scene, walk._quiz]) + still(walk)
    assert ("Hi" in shown, "there" in shown, "xyzzy" in shown) == (True, True, False)
    assert "xyzzy" not in walk.save_html(tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_comment_in_code_is_there_to_be_shown():
    shown = prose("`<!-- a -->` \\<!-- b -->\n```html\n<!-- c\n```\nd --> <!-- xyzzy -->")
    assert re.findall("&lt;!-- (.)", shown) == ["a", "b", "c"]
    assert "<p>d --&gt;</p>" in shown


def test_a_table_and_a_link_from_another_page():
    shown = prose("a | b\n-|-\n1 | [see][r]\n## Next\n[r]: https://example.org")
    assert "<th>a</th>" in shown
    assert '<td><a href="https://example.org" target="_blank"' in shown


@pytest.mark.parametrize(
    ("typed", "slip"),
    [
        ("a | b\n-|-\n1 | 2 | 3", "Line 5: This row has more cells"),
        ("![](https://example.org/cat.png)", "Line 3: A picture shows only its description"),
        ("[Source]: https://example.org", "Line 3: No link uses this address"),
        ("> " * 70 + "Hi", "Line 3: Lists and quotations go at most 14 deep"),
        ("Hi <!-- oops", "Line 3: This comment is never closed"),
        ("```tennis\nBen: 7\n  # A low serve.\n```", "Line 5: This could be a caption or a"),
        ("```map\nBest: A\nK\n```", "Line 4: A map shows no names"),
        (f"```choice\n# Easy\n{QUESTION}\n```", "Line 4: Learners are not shown"),
        (f"```choice\n{QUESTION}\n- [ ] ana\n```", "Line 7: Line 5 has this answer already"),
        (f"```choice\n{QUESTION}\n- [✓] Kim\n```", "Line 5: Beside a tick, an x could mean"),
        (f"```choice\n{QUESTION} # Yes!\n```", "Line 6: This answer is marked wrong, but"),
    ],
)
def test_what_is_not_shown_as_typed_is_marked(typed, slip):
    (found,) = marked(f"# Title\n## Page\n{typed}")
    assert found.startswith(slip)


@pytest.mark.parametrize(
    ("typed", "text", "reply"),
    [
        ("The # of faces", "The # of faces", ""),
        ("# of faces # Count them.", "# of faces", "Count them."),
        ("The higher # wins", "The higher # wins", ""),
        ("Player #1 # In C#.", "Player #1", "In C#."),
        ("A \\# sign", "A # sign", ""),
        ("Ana  # of course", "Ana", "of course"),
        ("Ana# She won.", "Ana", "She won."),
        ("In C# Minor", "In C# Minor", ""),
        ("a # try again", "a", "try again"),
        ("Ana\n  # She won\n  # the toss.", "Ana", "She won the toss."),
        ("Ana # She won\n        the toss.", "Ana", "She won the toss."),
        ("Ana\n# - [x] Kim", "Ana", ""),
    ],
)
def test_an_answer_keeps_all_its_words(typed, text, reply):
    assert answers(f"Why?\n- [x] {typed}\n- [ ] Ben") == [(text, True, reply), ("Ben", False, "")]


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        ("#1 Who serves?", "#1 Who serves?"),
        ("#1\nWho serves?", "#1 Who serves?"),
        ("# Who serves?", "Who serves?"),
        ("Who has the higher #?", "Who has the higher #?"),
    ],
)
def test_a_question_keeps_all_its_words(typed, question):
    assert pages(f"```choice\n{typed}\n- [x] a\n- [ ] b\n```")[0].block.question == question


@pytest.mark.parametrize(
    "typed",
    [
        "a) [x] Ana\nb) [ ] Ben",
        "(A) [X] Ana\n(B) [] Ben",
        "- [✔️] Ana\n- [ ] Ben",
        "○\t[✅] Ana\n○\t[ ] Ben",
        "* \\[x\\] Ana\n* \\[ \\] Ben",
        "☑️ Ana\n☐ Ben",
        "- [✓] Ana\n- [x] Ben",
        "- [x] Ana - [ ] Ben",
    ],
)
def test_answers_as_people_tick_them(typed):
    assert answers(f"Who?\n{typed}") == [("Ana", True, ""), ("Ben", False, "")]


def choice(body):
    return cw.Walkthrough(page("choice", body))._scene["pages"][0]["block"]


def test_a_learner_is_told_when_either_answer_will_do():
    assert choice(QUESTION)["note"] == ""
    assert choice(f"{QUESTION}\n- [x] Kim")["note"] == "Two answers are right. Either will do."
    assert choice(f"{QUESTION}\n- [ ] Ana")["prediction"]["right"] == [0, 2]


def test_each_answer_gets_one_verdict():
    block = choice("Who?\n- [x] Ana # Yes! She won.\n- [ ] Ben # Yes!\n- [ ] Kim # No. Not today.")
    assert [f"{said['headline']} {said['details']}" for said in block["told"]] == [
        "Yes! She won.",
        "Not quite. The answer is “Ana”. She won.",
        "No. Not today. The answer is “Ana”. She won.",
    ]
    assert block["shown"] == "She won."
    abroad = choice("Wer?\n- [x] Ana # Sehr gut!\n- [ ] Ben")["told"]
    assert [tuple(said.values()) for said in abroad] == [("Sehr gut!", ""), ("Not quite.", "")]


@pytest.mark.parametrize("bullet", ["• ", "•\t", "- ", "* ", "○\t", "\uf0b7\t"])
def test_a_bullet_is_no_part_of_a_name(bullet):
    script = f"{SCRIPT}\n  hint: Low.\n  not Q"
    typed = re.sub("(?m)^ *", lambda indent: indent[0] + bullet, script)
    assert pages(f"```tennis\n{typed}\n```") == pages(f"```tennis\n{script}\n```")
    assert pages(f"```tennis\n{typed}\n```")[0].block.tree.start.setup.players == ("You", "Ben")


def test_nor_is_a_letter_unless_the_players_are_named_so():
    def players(script):
        return pages(f"```tennis\n{script}\n```")[0].block.tree.start.setup.players

    assert players("a) Ana: 5\nb) Ben: 7\n(3) Ana: 9") == ("Ana", "Ben")
    assert players("Players: a) Ana, • Ana\na) Ana: 5\n• Ana: 7") == ("a) Ana", "• Ana")


def test_a_comment_that_opens_in_a_caption_takes_no_move_with_it():
    (only,) = pages("```tennis\nAna: 5  # Low <!-- xyzzy\nBen: 7\n```")
    assert [step.move.caption for step in only.block.steps] == ["Low", ""]


def test_a_shape_is_no_bullet():
    (only,) = pages("```fourcard\n■ 4 against ■ 2\n• ● 1 against ● 3\n```")
    assert [each.scored.points for each in only.block.rounds] == [(4, 0), (0, 3)]


@pytest.mark.parametrize("sign", "▪▫◆◇")
def test_nor_is_a_small_square_or_a_diamond(sign):
    deck = "Deck: shapes=square diamond"
    (only,) = pages(f"```fourcard\n{deck}\n{sign} 4 against {sign} 2\n```")
    assert only.block.rounds[0].scored.points == (4, 0)
    assert cw.quiz.question("score: ▫ 4 against ▪ 2") == cw.quiz.question("▫ 4 against square 2")


def test_cards_with_two_readings_play_as_they_did_and_are_marked(tmp_path, capsys):
    typed = page("tennis", "Ben: a 6\nYou: fault K D") + "## Q\n```quiz\nK against J (2)\n```\n"
    meant = page("tennis", "Ben: A 6\nYou: fault Kd") + "## Q\n```quiz\nK against J 2\n```\n"
    walk = widget_from(packed("walkthrough", typed.encode()))
    assert walk._scene == cw.Walkthrough(meant)._scene
    editor = walk._editor
    assert (editor["text"], editor["button"]) == (typed, "Edit (three slips)")
    assert [slip["line"] for slip in editor["slips"]] == [4, 5, 9]
    assert "Mend the slips first" in ask(walk, "link", site="example.org")

    (file := tmp_path / "old.md").write_text(typed, encoding="utf-8")
    assert main(["show", str(file)]) == 1
    assert main(["export", str(file), "-o", str(tmp_path / "old.html")]) == 0
    assert 'old.md: Line 5: In "K D", D could be diamonds' in capsys.readouterr().err


def test_if_they_did_not_play_then_both_readings_are_given():
    with pytest.raises(cw.CardError, match=r"^Line 5: .*write Kd. For a Queen, write K Q"):
        parse_walkthrough(page("tennis", "Hands: 8 / K♣ Q♣\nBen: K D"))


def test_walkthroughs_of_the_first_release_go_on_playing():
    text = (Path(__file__).parent / "samples" / "as-typed-1.md").read_text(encoding="utf-8")
    walk = cw.Walkthrough(text)
    assert walk.pages == ("Bullets", "Twins", "Code", "Code", "Abroad")
    assert walk._editor["text"] == text


def test_the_limits_on_work_are_exact_and_named():
    parse_walkthrough("# T\n" + "a\n\n" * 4_999)
    with pytest.raises(cw.CardError, match=r"^Line 10000: .*5,000 lines"):
        parse_walkthrough("# T\n" + "a\n\n" * 5_000)
    for text in ("*a* " * 40_000, f"[a]: https://e.org/{'x' * 30_000}\n\n" + "[a] " * 7_500):
        with pytest.raises(cw.CardError, match="30,000 pieces of Markdown"):
            parse_walkthrough(f"# T\n{text}")


@pytest.mark.parametrize(
    ("kind", "line", "most"),
    [
        ("quiz", "K against J", 495),
        ("tennis", "A: ? 5\nB: ? 5", 247),
        ("fourcard", "x 1 against x 2", 495),
        ("fourcard", "? wild as x 1 against x 2", 33),
    ],
)
def test_a_line_that_is_much_work_counts_as_ten(kind, line, most):
    def text(count):
        shares = (len(range(start, count, 5)) for start in range(5))
        return "# T\n" + "".join(f"```{kind}\n" + f"{line}\n" * n + "```\n" for n in shares)

    parse_walkthrough(text(most))
    with pytest.raises(cw.CardError, match=r"5,000 lines .* counts as 10"):
        parse_walkthrough(text(most + 5))
