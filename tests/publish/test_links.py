import base64
import io
import random
import tracemalloc
import zlib
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.cli import main
from cardwidgets.core.links import Kind, Material, check_site, parse_fragment, write_fragment
from cardwidgets.publish.links import fragment_of, widget_from
from cardwidgets.scenes.shared.links import link_scene
from tests.widgets.views import ask

SAMPLES = Path(__file__).parents[1] / "samples"
RALLY = Material(Kind.RECORD, "2 3, 6 7, Q, pass")


def packed(kind, data, version=1):
    """A fragment made as the manual describes it."""
    return f"{version}.{kind}.{base64.b32encode(zlib.compress(data)).decode().rstrip('=')}"


def scanned(picture):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture)).convert("L")).text


def noise(size):
    return random.Random(1).randbytes(size).hex()


def test_links_of_format_1_keep_opening():
    walk, rally, comparer, quiz = map(widget_from, (SAMPLES / "links-1.txt").read_text().split())
    assert (walk.title, list(walk.pages)) == ("Zoë’s Queen", ["Your turn"])
    assert walk.source.endswith("Ben: 7\nYou: ? only 8\n```\n")
    assert rally.last_step == 4
    assert "Kim and Mo" in repr(rally)
    assert (comparer.first, comparer.second, comparer.reveal) == ("5♣ 6", "9", False)
    assert comparer.rules == tennis.Rules(number="highest")
    assert (quiz.questions.title, quiz.questions[0].line) == ("Faces", "wins: K 6 against J Q")


def test_a_widget_comes_back_from_its_link():
    rules = tennis.Rules(allow_match=False)
    comparer = cw.ShotComparer("K", "2", rules)
    comparer.first = "ace of clubs"
    again = widget_from(fragment_of(comparer))
    assert (again.first, again.second, again.rules, again.reveal) == ("A♣", "2", rules, True)
    questions = cw.quiz.generate(5, seed=1, title="<b>Ours</b>")
    assert widget_from(fragment_of(cw.Quiz(questions))).questions.to_text() == questions.to_text()
    game = tennis.play_out(tennis.Game(seed=1))
    assert widget_from(fragment_of(cw.RallyStepper(game))).last_step == len(game.moves)
    assert widget_from(fragment_of(cw.Walkthrough("# A\n## B\nC"))).source == "# A\n## B\nC"


def test_a_rallys_side_lines_go_with_its_link():
    stepper = cw.RallyStepper("2 3, 6 7, pass")
    assert ask(stepper, "keep", step=2, text="K") == ""
    assert "  or K" in widget_from(fragment_of(stepper)).source
    with pytest.raises(cw.CardError, match="court is empty"):
        fragment_of(cw.RallyStepper())


def test_no_link_is_made_that_would_need_someones_code():
    rules = tennis.Rules(questions=[tennis.HouseQuestion("More cards?", len)])
    with pytest.raises(cw.CardError, match="would not open"):
        fragment_of(cw.ShotComparer("K", "2", rules))


@pytest.mark.parametrize(
    "pass_on",
    [
        str.lower,
        lambda link: f"https://example.org/#{link}).",
        lambda link: f"#{link}?utm_source=chat",
        lambda link: f"{link[:20]}\r\n{link[20:30]}%20{link[30:]}",
    ],
)
def test_a_link_survives_being_passed_on(pass_on):
    assert parse_fragment(pass_on(write_fragment(RALLY))) == RALLY


def test_a_link_cut_anywhere_says_so():
    whole = write_fragment(RALLY)
    for length in range(1, len(whole)):
        with pytest.raises(cw.CardError, match="cut short"):
            widget_from(whole[:length])


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("lessons", "not a cardwidgets link"),
        ("2.anything at all", "newer cardwidgets"),
        (packed("film", b"K"), "newer cardwidgets"),
        (packed("record", b"\xff"), "damaged"),
        (packed("record", b"2 3, 11"), "cannot be opened.*Did you mean J"),
        (packed("compare", b"K"), "cannot be opened"),
        (packed("walkthrough", b"# T\n## P\n```map\nK\n```"), "cannot be opened. Line 4"),
        (packed("quiz", b"x" * 200_001), "200 kB"),
        ("1.quiz." + "A" * 500_000, "200 kB"),
    ],
    ids=range(9),
)
def test_a_bad_link_gets_a_clear_message(fragment, cause):
    with pytest.raises(cw.CardError, match=cause):
        widget_from(fragment)


@pytest.mark.parametrize("kind", Kind)
def test_a_link_cannot_name_a_file(tmp_path, kind):
    (tmp_path / "mine.md").write_text("# Private\n## Page")
    with pytest.raises(cw.CardError, match="cannot be opened"):
        widget_from(packed(kind, str(tmp_path / "mine.md").encode()))


def test_no_more_than_the_limit_is_ever_unpacked():
    fragment = packed("quiz", bytes(30_000_000))
    tracemalloc.start()
    with pytest.raises(cw.CardError, match="200 kB"):
        parse_fragment(fragment)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3_000_000


def test_whatever_can_be_made_can_be_opened():
    largest = Material(Kind.WALKTHROUGH, noise(100_000))
    assert parse_fragment(write_fragment(largest)) == largest
    with pytest.raises(cw.CardError, match="200 kB"):
        write_fragment(Material(Kind.WALKTHROUGH, largest.text + "."))


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        ("example.org", "https://example.org/"),
        (" “https://example.org/year 7” ", "https://example.org/year%207/"),
        ("http://localhost:8000/index.html?a=1#play", "http://localhost:8000/index.html"),
        ("https://bücher.example/c/", "https://xn--bcher-kva.example/c/"),
    ],
)
def test_a_site_is_taken_as_it_is_typed(typed, site):
    assert check_site(typed) == site


@pytest.mark.parametrize("typed", ["", "my site", "javascript:alert(1)", "https://a:b@c.org", 7])
def test_anything_else_is_no_site(typed):
    with pytest.raises(cw.CardError, match="site's address"):
        check_site(typed)


def test_the_qr_code_is_the_link_until_that_is_too_long():
    fine, long = (link_scene("example.org", "1.quiz." + "A7" * n, str) for n in (2_100, 2_200))
    assert scanned(base64.b64decode(fine["qr"].partition(",")[2])) == fine["address"]
    assert "very fine" in fine["note"]
    assert (long["qr"], "too long for a QR code" in long["note"]) == ("", True)


def test_the_command_prints_the_link_first(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("short.md").write_text("# T\n## P\nHello.", encoding="utf-16")
    assert main(["link", "short.md", "--site", "https://example.org/c", "--qr", "code.png"]) == 0
    (link,) = capsys.readouterr().out.splitlines()
    assert link.startswith("https://example.org/c/#1.walkthrough.")
    assert scanned(Path("code.png").read_bytes()) == link
    Path("long.md").write_text(f"# T\n## P\n{noise(4_000)}")
    assert main(["link", "long.md", "--site", "example.org"]) == 0
    out, err = capsys.readouterr()
    assert parse_fragment(out).text == Path("long.md").read_text()
    assert "too long for a QR code" in err


@pytest.mark.parametrize(
    "picked_up", ["\u200b", "\u00ad", "\n> ", "\r\n>> ", "%E2%80%8B", "%3E%20"]
)
def test_a_link_opens_with_what_it_picked_up_in_a_mail(picked_up):
    fragment = write_fragment(RALLY)
    for place in range(len(fragment)):
        assert parse_fragment(fragment[:place] + picked_up + fragment[place:]) == RALLY


@pytest.mark.parametrize(
    ("kind", "typed", "meant"),
    [
        ("quiz", "Title: a 6\nK D against J (2)", "Title: a 6\nKd against J 2"),
        ("quiz", "return: a 6 from 10 h [3]", "return: A 6 from 10h 3"),
        ("record", "2, 3, Q  # a 6, or so\npass", "2 3 Q  # a 6, or so\npass"),
        ("record", "a 6, K D", "A 6, Kd"),
    ],
)
def test_a_link_whose_cards_read_two_ways_opens_as_it_did(kind, typed, meant):
    old, new = (widget_from(packed(kind, text.encode())) for text in (typed, meant))
    assert fragment_of(old) == fragment_of(new)


def test_a_link_too_long_for_a_school_platform_comes_with_the_page(tmp_path, capsys):
    fits, over = (link_scene("https://e.org/", "x" * n, lambda: "<html>") for n in (2_009, 2_010))
    assert (len(fits["address"]), fits["page"], "school" in fits["note"]) == (2_024, "", False)
    assert (over["page"], "refuse more than 2,024" in over["note"]) == ("<html>", True)
    walk = cw.Walkthrough(text := f"# Long\n## P\n{noise(2_000)}")
    ask(walk, "link", site="example.org")
    assert walk._link["page"].startswith("<!doctype html>")
    assert "<title>Long</title>" in walk._link["page"]
    (file := tmp_path / "long.md").write_text(text)
    assert main(["link", str(file), "--site", "example.org"]) == 0
    assert 'the page that "cardwidgets export" makes' in capsys.readouterr().err
