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


def parts(card):
    """The words that are not marked, and those that are: our rulings, and any house rule."""
    body = card.html.partition("<body>")[2]
    marked = r'<span class="ruled".*?</span>|<b> House rule.*?</b>'
    plain = re.sub(r'<div class="pairs">.*?</div>|<style>.*?</style>', "", body, flags=re.S)
    return words(re.sub(marked, "", plain)), words("".join(re.findall(marked, plain)))


def cut_outs(printable):
    return Counter(re.findall(r'<svg [^>]*aria-label="([^"]+)"', printable.html))


def test_the_tennis_card_marks_our_rulings_and_shows_the_examples():
    card = publish.rules_card("tennis")
    printed, ruled = parts(card)
    assert "Never play an Ace with a face" in printed
    assert "Add up" in ruled
    assert "Add up" not in printed
    assert "House rule" not in card.html
    faces = words(card.html).partition("More face cards?")[2].partition("A higher number?")[0]
    assert "[Jack of clubs] [Queen of clubs] beats [King of clubs] [6 of clubs]" in faces
    assert card.html.count('class="pair"') == 8


@pytest.mark.parametrize("game", ["tennis", "fourcard"])
def test_the_card_the_button_and_the_demo_have_the_same_few_words_after_pictures(game):
    card = publish.rules_card(game).html
    table = cw.TennisTable() if game == "tennis" else cw.FourCardTable()
    (sheet,) = table._rule_sheets.values()
    demo = cw.demo(game)
    assert sheet in card
    assert demo._rule_sheets[demo._scene["pages"][-1]["sheet"]] == sheet
    text = words(re.sub(r"<style>.*?</style>", "", card.partition("<body>")[2], flags=re.S))
    assert len(re.sub(r"\[.*?\]", "", text).split()) < 300
    assert text.index("[") < text.index("Winning:")


@pytest.mark.parametrize(
    ("rules", "house_rule", "gone"),
    [
        (tennis.Rules(number="highest"), "a shot's number is its highest card", "Add up"),
        (tennis.Rules(one_suit=True), "a shot's cards share a suit", "Suits don't matter"),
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
        (fourcard.Rules(look=True), "players look at their", "don't look first"),
        (fourcard.Rules(leftovers="keep"), "unplayed cards are kept", "rest away"),
        (fourcard.Rules(fourcard.Deck(wilds=0)), "36 cards", "40 cards"),
    ],
)
def test_a_house_rule_replaces_our_ruling_and_is_never_shown_as_printed(rules, house_rule, gone):
    printed, ruled = parts(publish.rules_card(rules))
    usual_printed, usual_ruled = parts(publish.rules_card(type(rules)()))
    overruled = {
        "a return must win outright": " A return must be at least as good.",
        "a game goes to one point.": "First to 5 points, or 3 in a Quick Game.",
    }.get(house_rule, "")
    assert overruled in usual_printed
    # What is printed stands between the examples and the end.
    first = "A shot:" if isinstance(rules, tennis.Rules) else "Deal:"
    printed, usual_printed = (text.partition(first)[2] for text in (printed, usual_printed))
    assert (
        printed.replace("Which wins:", "").split() == usual_printed.replace(overruled, "").split()
    )
    assert f"House rule: {house_rule}" in ruled
    assert ruled.count("House rule") == 1
    assert gone is None or (gone in usual_ruled and gone not in ruled)


def test_the_4_card_examples_follow_the_house_rules():
    usual = words(publish.rules_card("fourcard").html)
    assert "Nicholas Walter and Ross Accarrino" in usual
    assert "[square 4] [square 2] Same shape: Ana scores 4." in usual
    assert "[x 2] [triangle 3] Follow-up: Ana scores 4 and Ben scores 3." in usual
    assert "[square 1] [square 1] Tie: Nobody scores." in usual
    both = words(publish.rules_card(fourcard.Rules(tie="both")).html)
    assert "[square 1] [square 1] Tie: Both score 1." in both


def test_any_deck_gets_examples_that_it_could_deal():
    choices = (["moon"], ["cat", "dog"]), ([7], [2, 5, 9]), (1, 2, 8), (0, 7), (0, 1)
    for shapes, numbers, copies, wilds, blanks in itertools.product(*choices):
        if len(shapes) * len(numbers) * copies + wilds + blanks < 8:
            continue
        deck = fourcard.Deck(shapes, numbers, copies, wilds, blanks)
        card = publish.rules_card(fourcard.Rules(deck, tie="follow-up"))
        examples = re.findall(r'<div class="pairs">(.*?)</div>', card.html)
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
