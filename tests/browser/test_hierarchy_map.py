import re

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from tests.browser.checks import (
    PROJECTORS,
    assert_accessible,
    assert_fits,
    button,
    choose,
    deciding_beat,
    present,
    status,
)

TWELVE = "A, K, 2, 3 4 5 6 7 8 9, J Q K, A A, 10 9, 5, A 4, K 6, 2 2 2 2, 8 8 8"
SHOTS_ARE_CLEAR = """(board) => {
    const inside = board.getBoundingClientRect();
    const boxes = [...board.querySelectorAll(".cw-node")].map((n) => n.getBoundingClientRect());
    const apart = (a, b) =>
        a.right < b.left || b.right < a.left || a.bottom < b.top || b.bottom < a.top;
    return board.getAnimations({ subtree: true }).length === 0 && boxes.length > 0 && boxes.every(
        (a, i) => a.left >= inside.left && a.right <= inside.right && a.top >= inside.top
            && a.bottom <= inside.bottom && boxes.slice(0, i).every((b) => apart(a, b)));
}"""


def arrows(widget):
    lines = widget.locator("[data-arrow]")
    return sorted(lines.evaluate_all("(all) => all.map((line) => line.dataset.arrow)"))


def assert_shots_are_clear(widget):
    """No shot lies on another, or off the board."""
    board = widget.locator(".cw-board").element_handle()
    widget.page.wait_for_function(SHOTS_ARE_CLEAR, arg=board, timeout=20_000)


def test_following_both_cycles_in_lab(notebook):
    widget = notebook.show("cw.HierarchyMap()", 'cw.RallyStepper("2, K")')
    expect(notebook.widgets).to_have_count(2)
    expect(status(widget)).to_contain_text("So there is no best shot.")
    button(widget, "Cycle: Ace, face, number").click()
    expect(status(widget)).to_contain_text("A♠ beats K♣, which beats 2♠, which beats A♠")
    assert arrows(widget) == ["2♠ > A♠", "A♠ > K♣", "K♣ > 2♠"]
    for why in ("an Ace beats any face card", "beats plain numbers", "an Ace counts only 1"):
        button(widget, "Next").click()
        expect(status(widget)).to_contain_text(why)
    expect(status(widget)).to_contain_text("We are back at A♠")
    # The stepper's styles are on the page too, and must not stretch a label over its card.
    assert widget.get_by_text("wins", exact=True).bounding_box()["height"] < 30
    assert_accessible(widget)
    for words in ("That is a cycle", "K♣ beats 10♥ 9♥:", "19 (10 + 9) against 14", "back at K♣"):
        notebook.page.keyboard.press("ArrowRight")
        expect(status(widget)).to_contain_text(words)
    expect(button(widget, "Next")).to_be_disabled()
    notebook.theme("Dark")
    assert_accessible(widget)


def test_own_shots_and_house_rules_in_lab(notebook):
    widget = notebook.show('m = cw.HierarchyMap("A 4, K, 2"); m', "m")
    other_view, box = notebook.widgets.nth(1), widget.get_by_label("Your own shot")
    box.press_sequentially("</script>b")
    box.press("Enter")
    expect(box).to_have_accessible_description(re.compile('^Cannot read "</script>b" as a card'))
    expect(notebook.page.locator(".jp-Cell")).to_have_count(2)
    assert_accessible(widget)
    box.fill("5")
    box.press("Enter")
    expect(status(other_view)).to_have_text("5 beats 2. It loses to K. It matches Ace 4.")
    expect(box).to_have_value("")
    choose(widget, "House rule", label="A shot's number is its highest card")
    expect(status(widget)).to_contain_text(
        "Now 5 beats Ace 4. With no house rule, 5 matches Ace 4."
    )
    notebook.wait_until("m.rules.number == 'highest'")
    button(widget, "King").tap()
    button(widget, "Take it off the map").tap()
    expect(widget.locator(".cw-node")).to_have_count(3)
    button(widget, "Reset the shots").tap()
    notebook.wait_until("[str(shot) for shot in m.shots] == ['A 4', 'K', '2']")


def test_an_exported_map_works_by_touch_on_a_phone(exported, page):
    page.set_viewport_size({"width": 360, "height": 900})
    widget = exported(cw.HierarchyMap())
    button(widget, "King of clubs").tap()
    expect(status(widget)).to_contain_text("It matches J♦")
    assert {"A♠ > K♣", "K♣ > 2♠", "K♣ = J♦"} < set(arrows(widget))
    assert_shots_are_clear(widget)
    widget.locator('[data-arrow="K♣ = J♦"] circle').tap(force=True)
    expect(status(widget)).to_contain_text("Jack, Queen and King are equal")
    button(widget, "Ace of spades beats King of clubs").tap()
    button(widget, "Why?").tap()
    expect(deciding_beat(widget)).to_have_accessible_name(re.compile("An Ace against"))
    assert_accessible(widget)
    button(widget, "Why?").tap()
    for name in ("Add", "Take it off the map", "Reset the shots"):
        expect(button(widget, name)).to_have_count(0)
    assert_fits(widget)
    assert_accessible(widget)
    button(widget, "Find a cycle through it").tap()
    expect(status(widget)).to_contain_text("K♣ beats 2♠, which beats A♠, which beats K♣")
    choose(widget, "House rule", label="Aces go only with Aces")
    expect(button(widget, "Ace of diamonds 6 of diamonds no shot")).to_be_visible()


def test_the_table_says_the_same_by_keyboard_alone(exported, page):
    page.set_viewport_size({"width": 360, "height": 900})
    widget = exported(cw.HierarchyMap("K, A, 9, J"))
    button(widget, "Menu").press("Enter")
    button(widget, "Table").press("Enter")
    row = widget.get_by_role("row").filter(has=button(page, "K"))
    expect(row.get_by_role("cell")).to_have_text(["9", "A", "J"])
    button(widget, "K").press("Enter")
    page.keyboard.press("ArrowRight")
    expect(status(widget)).to_contain_text("A beats K: an Ace beats any face card")
    assert_fits(widget)
    assert_accessible(widget)


@pytest.mark.parametrize("width", [360, 1000])
def test_twelve_shots_stay_apart(exported, page, width):
    page.set_viewport_size({"width": width, "height": 900})
    widget = exported(cw.HierarchyMap(TWELVE))
    assert_shots_are_clear(widget)
    button(widget, "3 4 5 6 7 8 9").click()
    expect(widget.locator("[data-arrow]")).to_have_count(11)
    assert_shots_are_clear(widget)


@pytest.mark.parametrize(("width", "height"), PROJECTORS)
def test_a_class_votes_on_the_arrow_that_closes_the_cycle(exported, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    widget = exported(cw.HierarchyMap(predict=True))
    present(widget)
    assert_fits(widget, upright=True)
    assert not any(">" in arrow for arrow in arrows(widget))
    assert "cycle" not in widget.text_content().lower()
    for _ in range(6):
        page.keyboard.press("PageDown")
    expect(status(widget)).to_have_text("Which shot is better, 2♠ or A♠?")
    assert arrows(widget) == ["2♠ ? A♠", "A♠ > K♣", "K♣ > 2♠"]
    assert "Ace is low" not in widget.inner_html()
    widget.get_by_label("Votes for: A♠ wins").fill("23")
    page.keyboard.press("PageDown")
    expect(status(widget)).to_contain_text("2♠ beats A♠")
    expect(widget.locator(".cw-topics")).to_contain_text("Cycle: Ace, face, number")
    expect(widget.get_by_text("23 votes")).to_be_visible()
    assert_fits(widget, upright=True)
    assert_shots_are_clear(widget)
    assert_accessible(widget)
    page.keyboard.press("PageUp")
    expect(status(widget)).to_contain_text("K♣ beats 2♠")
