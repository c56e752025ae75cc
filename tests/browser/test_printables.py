"""Printables, as Chromium prints them."""

import re

import pytest

from cardwidgets import fourcard, publish, tennis

LONGEST_NAMES = fourcard.Deck([letter * 20 for letter in "mwbdghko"], range(9000, 9400, 20))
WORDY = {"tie": "follow-up", "look": True, "leftovers": "keep"}
OWN = [tennis.HouseQuestion(f"Question {n}, which has rather many words?", len) for n in range(3)]
ORDER = ["number", *OWN, "extra-cards", "ace", "faces"]
EVERY_RULE = tennis.Rules(
    4, "highest", False, True, False, 2, ORDER, 9, 3, 1, 2, 4, 2, "as-played", 12
)
PAGES = [
    (publish.rules_card("tennis"), 1),
    (publish.rules_card(tennis.Rules(99, "highest", False, True, False)), 1),
    (publish.rules_card(EVERY_RULE), 1),
    (publish.rules_card(tennis.Rules(extra_cards=2)), 1),
    (publish.rules_card("fourcard"), 1),
    (publish.rules_card(fourcard.Rules(fourcard.Deck(["w" * 20, "m" * 20]), **WORDY)), 1),
    (publish.rules_card(fourcard.Rules(LONGEST_NAMES, **WORDY)), 1),
    (publish.puzzle_sheet(seed=1), 2),
    (publish.puzzle_sheet(shots=3, seed=1, rules=tennis.Rules(one_suit=True)), 2),
    (publish.cut_out_deck(), 3),
    (publish.cut_out_deck(size="large"), 5),
    (publish.cut_out_deck(fourcard.Deck(wilds=0, blanks=0), backs=True), 4),
]


def pages_on(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_page_counts_on_both_papers(page, tmp_path):
    page.context.set_offline(True)
    page.emulate_media(media="print")
    for number, (printable, pages) in enumerate(PAGES):
        page.goto(printable.save(tmp_path / f"{number}.html").as_uri())
        for paper in ("A4", "Letter"):
            assert pages_on(page, paper) == pages, (number, paper)
        # Chromium would hide a page that is too wide by shrinking it.
        sheets = page.locator(".sheet")
        assert sheets.evaluate_all("(all) => all.every((s) => s.scrollWidth <= s.clientWidth)")


def test_a_rules_card_stays_one_page_in_a_wider_font(page):
    page.set_content(PAGES[1][0].html)
    page.add_style_tag(content='html { font-family: "DejaVu Sans", Verdana, sans-serif }')
    assert pages_on(page, "Letter") == 1


def test_a_back_lands_behind_its_card(page):
    page.set_content(publish.cut_out_deck(fourcard.Deck(wilds=1, blanks=0), backs=True).html)
    card = page.get_by_role("img", name="wild").bounding_box()
    back = page.get_by_role("img", name="back").last.bounding_box()
    sheet = page.locator(".sheet").last.bounding_box()
    from_left = card["x"] - sheet["x"]
    from_right = sheet["x"] + sheet["width"] - back["x"] - back["width"]
    assert from_left == pytest.approx(from_right, abs=1)
    assert card["width"] * 25.4 / 96 == pytest.approx(42, abs=0.1)
