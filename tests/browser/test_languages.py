"""A page that the browser translates, and words that run from right to left."""

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from tests.browser.checks import in_menu, status
from tests.browser.chromium import closed_page

# As Chrome does: each text node gives way to two elements, now and whenever another appears.
TRANSLATE = """(root) => {
    const translate = () => {
        const [walker, texts] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            const parent = text.parentElement;
            if (!text.data.trim() || parent.closest("font, textarea, [translate=no]")) continue;
            const [outer, inner] = [0, 1].map(() => document.createElement("font"));
            inner.textContent = `«${text.data}»`;
            outer.append(inner);
            text.replaceWith(outer);
        }
    };
    new MutationObserver(translate).observe(root, { childList: true, subtree: true });
    translate();
}"""


def untranslated(widget):
    return widget.text_content().replace("«", "").replace("»", "")


@pytest.mark.parametrize(
    "make",
    [
        lambda: cw.demo("tennis"),
        lambda: cw.demo("fourcard"),
        lambda: cw.RallyStepper(cw.tennis.play_out(cw.tennis.Game(2))),
        lambda: cw.Quiz(cw.quiz.generate(12, seed=1), projector=True),
    ],
    ids=["tennis", "fourcard", "stepper", "quiz"],
)
def test_a_translated_page_says_all_that_the_original_does(make, exported, browser, tmp_path):
    translated = exported(make())
    errors = []
    translated.page.on("pageerror", errors.append)
    translated.evaluate(TRANSLATE)
    with closed_page(browser, has_touch=True) as page:
        page.goto((tmp_path / "page.html").as_uri())
        original, seen = page.locator(".cardwidgets"), set()
        for each in (translated, original):
            each.page.emulate_media(reduced_motion="reduce")
        for _ in range(40):
            for each in (translated, original):
                each.press("PageDown")
                each.evaluate("() => new Promise(requestAnimationFrame)")
            seen.add(original.text_content())
            assert untranslated(translated) == original.text_content()
            assert "«" not in "".join(
                translated.locator(".cw-card, .cw-suited").all_text_contents()
            )
    assert "«" in translated.text_content()
    assert (len(seen) > 15, errors) == (True, [])


def test_a_translated_table_keeps_up_with_python(notebook):
    comparer = notebook.show('cw.ShotComparer("5", "6")')
    comparer.evaluate(TRANSLATE)
    comparer.get_by_role("textbox", name="First shot").fill("K♥")
    expect(status(comparer)).to_contain_text("beats 6")
    expect(status(comparer)).not_to_contain_text("beats 5")
    expect(status(comparer)).to_contain_text("«")


def left_of(text, part):
    """Where a part of an element's text is drawn."""
    return text.evaluate(
        """(element, part) => {
            const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
            while (walker.nextNode() && !walker.currentNode.data.includes(part));
            const [range, at] = [new Range(), walker.currentNode.data.indexOf(part)];
            range.setStart(walker.currentNode, at);
            range.setEnd(walker.currentNode, at + part.length);
            return range.getBoundingClientRect().left;
        }""",
        part,
    )


def test_a_walkthrough_in_arabic_runs_from_right_to_left(exported):
    walk = exported(
        cw.Walkthrough(
            "# درس\n## من يبدأ!\nالملك K يفوز!\n\nIn English!\n"
            "```choice\nمن يفوز K♥ هنا!\n- [x] أحمد!\n- [ ] Ben\n```"
        )
    )
    for right_to_left in ("h2", ".cw-walk-words p", ".cw-quiz-ask", ".cw-choice"):
        text = walk.locator(right_to_left).first
        assert left_of(text, "!") < left_of(text, "م")
    english = walk.get_by_text("In English")
    assert left_of(english, "In") < left_of(english, "!")


def test_a_hebrew_name_leaves_an_english_sentence_in_order(exported):
    stepper = exported(cw.RallyStepper("5, 8", players=("דנה", "יוסי")))
    in_menu(stepper, "Last").click()
    expect(status(stepper)).to_contain_text("returns")
    places = [left_of(status(stepper), part) for part in ("יוסי", "returns", "8")]
    assert places == sorted(places)


def test_a_card_in_a_sentence_does_not_break_the_line(exported):
    sentence = status(exported(cw.ShotComparer("K♥", "5♣")))
    assert left_of(sentence, "K") < left_of(sentence, "beats") < left_of(sentence, ":")
