"""The site's front page, on a phone, under a sub-path and with no other host."""

import gzip
import io
import re
from contextlib import closing, contextmanager

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets.walkthrough.reading import parse_walkthrough
from tests.browser.checks import assert_accessible, assert_fits, button, in_menu, status
from tests.browser.chromium import closed_page
from tests.browser.hosts.learner import LESSONS
from tests.browser.hosts.static import hosting
from tests.browser.lab import PATIENCE_MS
from tests.browser.test_markbook import drop
from tests.browser.test_older_work import RELEASED, put_back
from tests.browser.test_practice import solve
from tests.browser.test_referee import TOURS as REFEREED
from tests.browser.test_referee import follow
from tests.quiz.classes import WORKBOOK, sheet, zipped

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DOUBLE_TAP_MS = 450  # A second tap that comes sooner is taken for a slip of the finger.
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
WALKTHROUGH = """\
# Zoë's <img src=x onerror=alert(1)> lesson

## Hit back

```tennis
Players: You, Mo
Hands: K♣ 4♦ / 9 2
Table: 10
You: ? K   # Return the 10.
```
"""


@pytest.fixture
def host(site):
    with hosting(site) as started:
        yield started
    assert started.missing == []


@contextmanager
def visitor(browser, **options):
    """A browser that has never seen the site, and in which no script fails."""
    errors = []
    with closed_page(browser, **options) as page:
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


def shown(page):
    widget = page.locator(".cardwidgets-host .cardwidgets:visible").first
    widget.wait_for()
    return widget


def go(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def assert_good_page(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page.locator("body"))
    assert_fits(page.locator("html"))


def hand(widget):
    return widget.get_by_role("group", name="Your hand").get_by_role("button")


def play_first_game(game):
    """Make each of the learner's moves, as the game's text has them, and read on between them."""
    with closing(cw.first_game("tennis")) as written:
        blocks = [page.block for page in parse_walkthrough(written.source).pages]
    steps = [(block, node) for block in blocks for node in getattr(block, "steps", ())]
    moves = [node.move for block, node in steps if block.written[node].asked]
    while not button(game, "Play a real game").count():
        before = game.inner_text()
        if button(game, "Hint").count():
            move = moves.pop(0)
            for card in move.cards:
                button(game, card.name).tap()
            button(game, "Call a let" if move.action == "let" else move.action.capitalize()).tap()
            expect(status(game)).to_contain_text("Right!")
        else:
            game.page.wait_for_timeout(DOUBLE_TAP_MS)
            button(game, "Next").tap()
        expect(game).not_to_have_text(before, use_inner_text=True)
    assert moves == []


def play_a_round(table):
    """Play one card at a time, and concede when none will do, until the round is over."""
    for card in (0, 1):
        hand(table).nth(card).tap()
    button(table, "Discard").tap()
    concede = button(table, "Concede").and_(table.locator(":not([aria-disabled])"))
    serve = button(table, "Call a let").and_(table.locator(":not([aria-disabled])"))
    over = button(table, "Next round").or_(button(table, "Discard"))
    expect(button(table, "Discard")).to_have_count(0)
    expect(concede.or_(serve).first).to_be_visible()
    if serve.count():
        hand(table).first.tap()
        button(table, "Play").tap()
        expect(serve).to_have_count(0)
    expect(concede.or_(over).first).to_be_visible()
    if not over.count():
        concede.tap()
    expect(status(table)).to_contain_text(re.compile("wins? the round"))


def test_a_newcomer_with_a_phone_learns_compares_plays_and_comes_back(browser, site, host):
    assert len(gzip.compress((site / "index.html").read_bytes(), 6)) < 400_000
    with visitor(browser, **PHONE) as page:
        page.context.route("**/static/pyodide/*-any.packed", lambda route: route.abort())
        page.goto(host.url)
        expect(page.get_by_role("alert")).to_contain_text("Python could not be downloaded")
        game = shown(page)
        expect(button(game, "Play")).to_be_in_viewport(ratio=1)
        assert_good_page(page)
        play_first_game(game)
        for lesson in LESSONS:
            link = page.get_by_role("link", name=lesson.removesuffix(".ipynb"))
            expect(link).to_have_attribute("href", f"lab/index.html?path={lesson}")
            expect(link).to_contain_text("minutes")

        page.get_by_role("link", name="Compare any two shots").tap()
        # The view's own alert: the first game's may still be there, until Python is tried again.
        own = page.locator("main section:not([hidden])[aria-label^=Compare]")
        expect(own.get_by_role("alert")).to_contain_text("Python could not be downloaded")
        page.context.unroute("**/static/pyodide/*-any.packed")
        button(page, "Try again").tap()
        expect(page.get_by_role("progressbar", name="Loading Python").last).to_be_visible()
        comparer = shown(page)
        comparer.get_by_role("textbox", name="First shot").fill("10 9 8")
        comparer.get_by_role("textbox", name="Second shot").fill("J")
        expect(status(comparer)).to_contain_text("J beats 10 9 8")
        assert_good_page(page)

        page.go_back()
        button(shown(page), "Referee").tap()
        follow(shown(page), REFEREED["tennis"][:5])
        assert_good_page(page)
        page.go_back()
        button(shown(page), "Practice").tap()
        button(shown(page), "Start the puzzle").tap()
        solve(shown(page))
        page.go_back()
        button(shown(page), "Play a real game").tap()
        table = page.get_by_role("region", name="Play Catgirl Tennis").locator(".cardwidgets")
        expect(table).to_contain_text("Mochi")
        play_a_round(table)
        page.get_by_role("link", name="4 Card!", exact=True).tap()
        button(page, "You: pick card 2").tap()
        expect(status(shown(page))).to_contain_text(re.compile("score|Now say"))
        assert not [path for path in host.sent if "ipython" in path.name or "lab" in path.parts]

        page.goto(host.url)
        welcome = page.get_by_role("complementary", name="Go on")
        expect(welcome).to_contain_text("You have finished your first game of Catgirl Tennis.")
        welcome.get_by_role("link", name="Go on with your game of Catgirl Tennis").tap()
        score = table.get_by_role("img", name="1 of 3 points")
        expect(score).to_be_visible()
        expect(button(table, "Resume")).to_have_count(0)
        assert_good_page(page)

        button(table, "Start again").tap()
        expect(score).to_have_count(0)
        page.goto(host.url)
        expect(welcome.get_by_role("link", name="Go on with your game")).to_have_text(
            ["Go on with your game of 4 Card!"]
        )
        welcome.get_by_role("link", name="Play Catgirl Tennis").tap()
        button(table, "Resume").tap()
        expect(score).to_be_visible()

        go(page, "Referee")
        expect(status(shown(page))).to_contain_text("Ana returns 10 9 8 with K.")
        expect(button(shown(page), "Start again")).to_be_visible()
        follow(shown(page), REFEREED["tennis"][5:7])
        expect(button(shown(page), "Start again")).to_have_count(0)
        go(page, "Practice")
        expect(status(shown(page))).to_contain_text("Try today's puzzle.")
        expect(button(shown(page), "Start again")).to_have_count(0)
        assert_good_page(page)


def test_the_front_page_goes_on_with_a_comparison_and_a_draft(browser, host):
    with visitor(browser) as page:
        page.goto(f"{host.url}#compare")
        page.get_by_role("textbox", name="First shot").fill("A")
        expect(status(shown(page))).to_contain_text("Ace")
        go(page, "Make your own")
        text = page.get_by_role("textbox", name="Walkthrough text")
        starter = text.input_value()
        text.fill(WALKTHROUGH)
        expect(status(page).filter(has_text="Return the 10.")).to_be_visible()
        for _ in range(2):
            page.reload()
            expect(text).to_have_value(WALKTHROUGH, timeout=PATIENCE_MS)
            expect(button(page, "Start again")).to_have_count(1)
            expect(button(page, "Resume")).to_have_count(0)
        button(page, "Start again").click()
        expect(text).to_have_value(starter)
        button(page, "Resume").click()
        expect(text).to_have_value(WALKTHROUGH)
        go(page, "Compare any two shots")
        expect(page.get_by_role("textbox", name="First shot")).to_have_value("A")


def test_what_the_first_release_kept_on_the_front_page_is_found(browser, host):
    with visitor(browser) as page:
        page.goto(f"{host.url}#lessons")
        put_back(page, RELEASED["site"])
        page.goto(host.url)
        page.get_by_role("link", name="Go on with your game of 4 Card!").click()
        expect(button(shown(page), "Start again")).to_be_visible(timeout=PATIENCE_MS)
        expect(button(shown(page), "Undo")).to_be_enabled()
        page.goto(f"{host.url}#tennis")
        expect(button(page.locator(".cw-walk"), "Previous")).to_be_enabled()
        page.goto(f"{host.url}#make-quiz")
        expect(page.get_by_role("textbox", name="Questions")).to_have_value(re.compile("Class 7B"))


def copied_link(page):
    """Press "Copy link". The clipboard and the QR code on the screen must agree."""
    button(page, "Copy link").click()
    dialog = page.get_by_role("dialog", name="Link")
    expect(dialog).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    code = dialog.get_by_role("img", name="QR code")
    assert code.bounding_box()["height"] > 0.6 * page.viewport_size["height"]
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text == link
    button(dialog, "Close").click()
    return link


def test_a_teacher_shares_four_kinds_of_thing_with_a_fresh_browser(browser, host):
    links = {}
    with visitor(browser, **CLIPBOARD) as page:
        page.goto(f"{host.url}#make")
        page.get_by_role("textbox", name="Walkthrough text").fill(WALKTHROUGH)
        expect(status(page).filter(has_text="Return the 10.")).to_be_visible()
        links["walkthrough"] = copied_link(page)

        go(page, "Rally")
        for shot in ("4 5", "Q"):
            box = page.get_by_role("textbox", name="The move to try")
            box.fill(shot)
            box.press("Enter")
            expect(status(shown(page))).to_contain_text(shot)
        links["rally"] = copied_link(page)

        go(page, "Comparison")
        page.get_by_role("textbox", name="First shot").fill("A")
        expect(status(shown(page))).to_contain_text("Ace")
        links["comparison"] = copied_link(page)

        go(page, "Quiz")
        questions = page.get_by_role("textbox", name="Questions")
        questions.fill("wins: 7 against 8\nwins: 7 against banana")
        expect(page.get_by_role("alert")).to_contain_text("Line 2")
        questions.fill("title: Class 7B\nwins: 7 against 8")
        expect(page.get_by_role("alert")).to_have_count(0)
        links["quiz"] = copied_link(page)
    assert all(link.startswith(f"{host.url}#1.") for link in links.values())

    with visitor(browser, **PHONE) as page:
        page.goto(links["walkthrough"])
        walk = shown(page)
        expect(walk).to_have_accessible_name("Zoë's <img src=x onerror=alert(1)> lesson")
        button(walk, "King of clubs").tap()
        button(walk, "Play").tap()
        expect(status(walk)).to_contain_text(re.compile("return 10.? with K"))

        page.goto(links["rally"])
        in_menu(page, "Last").tap()
        expect(status(shown(page))).to_contain_text("returns 4 5 with Q")
        page.goto(links["comparison"])
        expect(page.get_by_role("textbox", name="First shot")).to_have_value("A")
        page.goto(links["quiz"])
        expect(shown(page)).to_have_accessible_name(re.compile("Class 7B"))

        page.goto(links["walkthrough"][:-9])
        expect(page.get_by_role("alert")).to_contain_text("cut short")
        page.goto(links["quiz"].replace("#1.", "#2."))
        expect(page.get_by_role("alert")).to_contain_text("newer")

        go(page, "Lessons")
        homework = page.get_by_role("link", name="Homework for 7B")
        expect(homework).to_have_attribute("href", "lab/index.html?path=homework.ipynb")
        page.get_by_role("link", name="Faces <b>first</b>").tap()
        expect(hand(page)).to_have_count(2, timeout=PATIENCE_MS)


def test_a_class_is_marked_and_nothing_leaves_the_device(browser, host):
    files = {"Kim.csv": sheet("Kim", "2211"), "Mo.xlsx": WORKBOOK}
    with visitor(browser) as page:
        page.goto(f"{host.url}#markbook")
        book, asked = shown(page), []
        page.on("request", lambda request: asked.append((request.method, request.url)))
        drop(book, {"7b.zip": zipped(files)})
        expect(button(book, "Kim, question 4: right")).to_be_visible()
        expect(book.get_by_role("list", name="Notes on the files")).to_contain_text("Mo.xlsx")
        assert_good_page(page)
    assert [each for each in asked if each[0] != "GET" or "Kim" in each[1]] == []
