import re
from pathlib import Path

import pytest

from cardwidgets import CardError, tennis
from cardwidgets.walkthrough.blocks import KINDS, block_class
from cardwidgets.walkthrough.examples import STARTER, examples
from cardwidgets.walkthrough.reading import check_walkthrough, parse_walkthrough, read_walkthrough

SAMPLE = (Path(__file__).parent / "samples" / "every-block.md").read_text(encoding="utf-8")


def page(kind, body):
    """The body starts on line 4."""
    return f"# Title\n## Page\n```{kind}\n{body}\n```\n"


def test_every_kind_of_block_is_read():
    document = parse_walkthrough(SAMPLE)
    idea, _, point, compare, choice, rounds, quiz, shots, odds, play = document.pages
    assert (document.title, idea.heading, idea.block) == ("Save your Queen", "The idea", None)
    assert idea.before.html == "<p>A shot only has to be <strong>good enough</strong>.</p>\n"
    assert (point.before.source, point.after.source) == ("", "Ben draws three, and keeps two.")
    assert (str(compare.block.first), str(compare.block.second)) == ("K 2", "J 8")
    assert choice.block.question == "Why keep a face card?"
    assert [(a.text, a.right, a.reply) for a in choice.block.answers] == [
        ("It returns a face cheaply", True, ""),
        ("It scores more points", False, "Every round is worth one point."),
    ]
    assert [(r.asked, r.caption, r.scored.points) for r in rounds.block.rounds] == [
        (True, "Turn one up.", (4, 0)),
        (False, "", (1, 1)),
    ]
    assert len(quiz.block.questions) == 2
    assert list(map(str, shots.block.shots)) == ["A", "K", "10 9"]
    assert (odds.block.rules.deck.wilds, odds.block.rules.deck.blanks) == (0, 0)
    assert (play.block.opponent, play.block.rules) == ("steady", tennis.Rules(points_to_win=3))


def test_the_editors_examples_have_no_slips():
    document = parse_walkthrough("\n".join([STARTER, *examples().values()]))
    assert {type(page.block) for page in document.pages} == {*map(block_class, KINDS), type(None)}


def test_text_under_the_title_is_a_first_page():
    pages = parse_walkthrough("# Hello\nWelcome.\n## Next\nMore.").pages
    assert [(p.heading, p.before.source) for p in pages] == [
        ("Hello", "Welcome."),
        ("Next", "More."),
    ]


def test_a_fence_of_another_kind_is_prose_and_hides_what_is_in_it():
    (only,) = parse_walkthrough("# T\n## P\n````markdown\n## No\n```map\n```\n````").pages
    assert only.block is None
    assert "## No\n```map" in only.before.html


def indented(text, indent):
    return re.sub(r"(?m)^(?:  )+", lambda spaces: indent * (len(spaces[0]) // 2), text)


@pytest.mark.parametrize(
    "typed",
    [
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("\n", "\v"),
        SAMPLE.replace(" ", "\u00a0"),
        indented(SAMPLE, "\t"),
        indented(SAMPLE, "    "),
        *(SAMPLE.replace("```", fence) for fence in ("~~~", "````", "'''", "‘’’", "´´´", " ``` ")),
        SAMPLE.replace("```tennis", "```Tennis").replace("```fourcard", "``` 4 Card!"),
        SAMPLE.replace("## ", "##"),
        SAMPLE.replace("- [", "– [").replace("[x]", "[X]").replace("[ ]", "[]"),
        SAMPLE.replace("- [", "•\t["),
        SAMPLE.replace("hint:", "Hint :").replace("not Q", "Not q").replace("continue", "Continue"),
        SAMPLE.replace("Ben: 7", "1. BEN： play 7").replace("? only", "?only"),
        SAMPLE.replace("\nBen: K", "\n Ben: K"),
    ],
    ids=range(19),
)
def test_text_as_people_type_it_reads_the_same(typed):
    assert parse_walkthrough(typed) == parse_walkthrough(SAMPLE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_opens_however_it_was_saved(tmp_path, encoding):
    text = SAMPLE.replace("Do you need it yet?", "It’s “free” – Zoë says so.")
    (tmp_path / "mine.md").write_text(text, encoding=encoding)
    assert read_walkthrough(tmp_path / "mine.md") == parse_walkthrough(text)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "starts with its title"),
        ("# T", 1, "no page yet"),
        ("# T\n## P\n# Again", 3, "title comes once"),
        ("# T\n##", 2, "needs some words"),
        ("# T\n## P\na\x07", 3, "control character"),
        ("# T\n## P\n```map\nA, K\n## Next", 3, "never closed"),
        (page("tenis", "Ben: 7"), 3, 'Did you mean "tennis"'),
        (page("compare", "K 2"), 4, "Write two shots"),
        (page("compare", "Rules: number=top\nK against 2"), 4, "number must be"),
        (page("compare", "A K against 2"), 4, "Ace cannot go with a face"),
        (page("quiz", "wins: K against 2\nwins: K against 1"), 5, "no card"),
        (page("choice", "Why?\n- [ ] a\n- [ ] b"), 3, "Mark a right answer"),
        (page("choice", "Why?\n- [x] a\n- b"), 6, "Start an answer"),
        (page("choice", "Which?\nA) K\nB) A\nAnswer: A"), 3, "letter and another's words"),
        (page("choice", "- [x] a\n- [ ] b"), 3, "question first"),
        (page("fourcard", "square 4 against square 2\nsquare 5 against square 1"), 5, "no "),
        (page("map", "A\nK\nA"), 6, "on the map already"),
        (page("odds", "wild=3"), 4, 'Did you mean "wilds"'),
        (page("play", "tennis against stedy"), 4, 'Did you mean "steady"'),
        (page("play", "chess"), 4, "fourcard"),
    ],
)
def test_a_slip_names_its_line_and_cause(text, line, cause):
    with pytest.raises(CardError, match=f"^Line {line}: .*{re.escape(cause)}"):
        parse_walkthrough(text)
    assert len(check_walkthrough(text)[1]) == 1


def test_every_slip_is_listed_and_none_is_an_echo_of_another():
    text = SAMPLE.replace("8 6 4 2", "8").replace("J 8", "J 88").replace("You: ? Q", "You: ? X")
    document, slips = check_walkthrough(text)
    assert document is None
    assert [slip.line for slip in slips] == [18, 20, 32]


def test_the_limits_are_exact_and_named():
    full = "# T\n## P\n" + "é" * 99_995 + "."
    assert len(full.encode()) == 200_000
    parse_walkthrough(full)
    with pytest.raises(CardError, match="200 kB"):
        parse_walkthrough(full + ".")
    assert len(parse_walkthrough("# T\n" + "## P\n" * 200).pages) == 200
    with pytest.raises(CardError, match=r"Line 202: .*200 pages"):
        parse_walkthrough("# T\n" + "## P\n" * 5_000)


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("<b onclick=x>hi</b>", "&lt;b onclick=x&gt;hi&lt;/b&gt;"),
        ("![a <cat>](https://example.org/cat.png)", "a &lt;cat&gt;"),
        ("[x](javascript:alert(1))", "[x](javascript:alert(1))"),
        ("[x](//example.org) <mailto:a@b.c>", "[x](//example.org) &lt;mailto:a@b.c&gt;"),
        (
            "[x](https://example.org)",
            '<a href="https://example.org" target="_blank" rel="noopener noreferrer">x</a>',
        ),
    ],
)
def test_prose_runs_nothing_and_loads_nothing(source, html):
    assert parse_walkthrough(f"# T\n{source}").pages[0].before.html == f"<p>{html}</p>\n"
