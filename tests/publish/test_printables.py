import html
import itertools
import re
from collections import Counter

import pytest

import cardwidgets as cw
from cardwidgets import fourcard, publish, tennis
from cardwidgets.publish import paper


def words(markup):
    """What a reader sees, with each card as its name in brackets."""
    named = re.sub(r'<span role="img" aria-label="([^"]+)".*?</span>', r" [\1] ", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", named)).split())


def columns(card):
    """The text under "Printed rule", and under "Our ruling"."""
    cells = [words(cell) for cell in re.findall(r"<td>(.*?)</td>", card.html)]
    return " ".join(cells[0::2]), " ".join(cells[1::2])


def cut_outs(printable):
    return Counter(re.findall(r'<svg [^>]*aria-label="([^"]+)"', printable.html))


def test_the_tennis_card_keeps_rulings_apart_and_shows_the_examples():
    card = publish.rules_card("tennis")
    printed, ruled = columns(card)
    assert "never an Ace together with a face" in printed
    assert "Add up" in ruled
    assert "Add up" not in printed
    assert "House rule" not in card.html
    text = words(card.html)
    assert "[Jack of clubs] [Queen of clubs] beats [King of clubs] [6 of clubs] More faces" in text
    assert "[Ace of clubs] beats [King of clubs] beats [2 of clubs] beats [Ace of clubs]" in text


@pytest.mark.parametrize(
    ("rules", "house_rule", "gone"),
    [
        (tennis.Rules(number="highest"), "a shot's number is its highest card", "Add up"),
        (tennis.Rules(one_suit=True), "a shot's cards share a suit", "Suits do not matter"),
        (tennis.Rules(ace_with_numbers=False), "Aces go only with Aces", "An Ace may go"),
        (tennis.Rules(allow_match=False), "a return must win outright", None),
        (tennis.Rules(points_to_win=1), "a game goes to one point.", None),
        (fourcard.Rules(tie="both"), "two equal first cards both score", "Nobody scores"),
        (
            fourcard.Rules(tie="follow-up"),
            "two equal first cards bring a follow-up",
            "Nobody scores",
        ),
        (fourcard.Rules(same_number="nobody"), "nobody scores when only", "follow-up too"),
        (fourcard.Rules(look=True), "players look at their", "do not look first"),
        (fourcard.Rules(leftovers="keep"), "unplayed cards are kept", "cards away"),
        (fourcard.Rules(fourcard.Deck(wilds=0)), "36 cards", "40 cards"),
    ],
)
def test_a_house_rule_replaces_our_ruling_and_is_never_shown_as_printed(rules, house_rule, gone):
    printed, ruled = columns(publish.rules_card(rules))
    usual_printed, usual_ruled = columns(publish.rules_card(type(rules)()))
    overruled = {
        "a return must win outright": " A return is at least as good as the last shot.",
        "a game goes to one point.": "Be the first to 5 points, or to 3 in a Quick Game.",
    }.get(house_rule, "")
    assert overruled in usual_printed
    assert printed.split() == usual_printed.replace(overruled, "").split()
    assert f"House rule: {house_rule}" in ruled
    assert ruled.count("House rule") == 1
    assert gone is None or (gone in usual_ruled and gone not in ruled)


def test_the_4_card_examples_follow_the_house_rules():
    usual = words(publish.rules_card("fourcard").html)
    assert "Nicholas Walter and Ross Accarrino" in usual
    assert "[square 4] against [square 2] Ana scores 4." in usual
    assert "[x 2] [triangle 3] Ana scores 4 and Ben scores 3." in usual
    assert "[square 1] against [square 1] Nobody scores." in usual
    both = words(publish.rules_card(fourcard.Rules(tie="both")).html)
    assert "[square 1] against [square 1] Both score 1." in both


def test_any_deck_gets_examples_that_it_could_deal():
    choices = (["moon"], ["cat", "dog"]), ([7], [2, 5, 9]), (1, 2, 8), (0, 7), (0, 1)
    for shapes, numbers, copies, wilds, blanks in itertools.product(*choices):
        if len(shapes) * len(numbers) * copies + wilds + blanks < 8:
            continue
        deck = fourcard.Deck(shapes, numbers, copies, wilds, blanks)
        card = publish.rules_card(fourcard.Rules(deck, tie="follow-up"))
        examples = re.findall(r'<div class="cards">(.*?)</div>', card.html)
        assert examples
        for example in examples:
            used = Counter(re.findall(r"\[(.+?)(?: as .+?)?\]", words(example)))
            assert used <= Counter(map(str, deck))


def test_the_cut_out_deck_holds_every_card():
    shapes = ("square", "triangle", "circle", "x")
    expected = {f"{shape} {number}": 2 for shape in shapes for number in (1, 2, 3, 4)}
    assert cut_outs(publish.cut_out_deck()) == expected | {"wild": 4, "blank": 4}
    own = publish.cut_out_deck(fourcard.Deck(["李"], [5], 7, 1, 0), backs=True)
    assert cut_outs(own) == {"李 5": 7, "wild": 1, "back": 8}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: publish.rules_card("tenis"), 'Did you mean "tennis"'),
        (lambda: publish.rules_card(None), "game must be"),
        (lambda: publish.cut_out_deck(fourcard.Rules()), "takes a fourcard.Deck"),
        (lambda: publish.cut_out_deck(size="huge"), '"small" or "large"'),
        (lambda: publish.cut_out_deck(backs="no"), "True or False"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(cw.CardError, match=message):
        call()


def test_a_title_stays_text_in_the_file_and_its_preview(tmp_path):
    title = '</title><script>"Zoë, 李"'
    printable = paper.document(title, paper.sheet(title, aside=title))
    saved = printable.save(tmp_path / "page.html").read_text(encoding="utf-8")
    assert "<script>" not in saved
    assert html.unescape(saved).count(title) == 3
    assert printable._repr_html_().count("<") == 2
