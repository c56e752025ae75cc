import pickle
import re
from collections import Counter
from itertools import repeat
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

import cardwidgets as cw
from cardwidgets import publish
from cardwidgets.fourcard import Card, Deck, Game, Rules, odds, play_out, simulate
from cardwidgets.fourcard.text.records import parse_deck, write_deck
from cardwidgets.pictures.fourcard import named_card
from cardwidgets.pictures.markup import artwork
from tests.fourcard.house import EVERY_RULE
from tests.fourcard.test_chances import brute_force
from tests.widgets.views import ask

LISTED = "3 x square 1, square 4, x 4, 2 x moon 2, wild, 2 x blank"


def random_list(seed, most=11):
    """Few kinds of card, so that there are gaps, lone cards and piles."""
    random = Random(seed)
    shapes = random.sample(["square", "x", "moon", "cat"], random.randint(1, 4))
    numbers = random.sample([1, 2, 3, 7, 50], random.randint(1, 4))
    faces = [f"{shape} {number}" for shape in shapes for number in numbers]
    kinds = faces + random.sample(["wild", "wild", "blank"], random.randint(0, 3))
    return [random.choice(faces), *random.choices(kinds, k=random.randint(7, most - 1))]


@pytest.mark.parametrize("at", range(len(EVERY_RULE)))
def test_exact_odds_for_random_lists_agree_with_counting(at):
    for seed in range(5 * at, 5 * at + 5):
        names, house = random_list(seed), EVERY_RULE[at]
        cards = [named_card(name) for name in names]
        plain = [card for card in cards if card.shape]
        faces = SimpleNamespace(shapes={c.shape for c in plain}, numbers={c.number for c in plain})
        counted = brute_force(cards, faces, house)
        assert odds(Rules(Deck.from_cards(names), **house)).results == counted, names


@pytest.mark.parametrize("seed", range(24))
def test_a_random_list_is_played_and_comes_back_from_every_form(seed):
    names = random_list(seed, most=30)
    deck = Deck.from_cards(", ".join(names))
    assert Counter(map(str, deck)) == Counter(names)
    copies = [eval(repr(deck)), pickle.loads(pickle.dumps(deck)), parse_deck(write_deck(deck))]
    assert {deck, *copies, Deck.from_cards(deck.cards)} == {deck}
    rules = Rules(deck, **EVERY_RULE[seed])
    game = play_out(Game(seed, rules=rules), ("strong", "standard"))
    again = cw.loads(game.to_text())
    assert (again.rules, again.score, Counter(again.deal)) == (rules, game.score, Counter(deck))
    assert simulate(3, seed, rules, progress=False).games == 3

    lab, other = cw.OddsLab(rules), cw.OddsLab()
    assert (ask(other, "rules", form=lab._scene["form"]), other.rules) == ("", rules)
    ask(lab, "play", rounds=5)
    ask(lab, "add_pair", name="Sam", counts={"s": "2"})
    resumed = cw.OddsLab()
    resumed._resume(lab._list_work()["files"])
    assert (resumed.rules, resumed.tally, resumed._pairs) == (rules, lab.tally, lab._pairs)


@pytest.mark.parametrize("seed", range(40))
def test_pictures_show_only_what_the_deck_could_deal(seed):
    names = random_list(seed)
    rules = Rules(Deck.from_cards(names), tie="follow-up")

    def dealt(labels):
        return Counter(label.split(" as ")[0] for label in labels)

    def drawn(html):
        return dealt(re.findall(r'aria-label="([^"]+)"', html))

    assert drawn(publish.cut_out_deck(rules.deck).html) == Counter(names)
    assert drawn(rules.deck._repr_html_()) == Counter(set(names))
    examples = re.findall(r'<div class="pairs">(.*?)</div>', publish.rules_card(rules).html)
    assert examples
    assert all(drawn(each) and drawn(each) <= Counter(names) for each in examples)
    for example in cw.OddsLab(rules)._scene["examples"]:
        pair = example["first"], example["second"]
        first, second = map(named_card, pair)
        assert dealt(pair) <= Counter(names)
        counts = first.shape == second.shape and first.number != second.number
        assert counts != example["words"].startswith("Not")


@pytest.mark.parametrize(
    "typed",
    [
        "Square 1\nSQUARE 1\n■1\r\n\r\n4 of squares\r\n✕4\r\n☾ 2\r\nmoon two\r\nwild\r\n2 blanks",
        "3 × ■ 1; square-4; cross 4; 2x moon 2; 1 wild card and two blank cards.",
        "1. 3*square 1\n2. square 4\n3) 1 x x 4\n4. 2 x moon 2\n5. wild\n6. blank\n7. blank",
        "• 3 x square 1\n- square 4\n* 4 x\n•moon 2\n•\tmoon\t2\nWilds: 1\nblanks: 2\n0 x star 9",
        ["blank", Card("square 4"), "x 4", "2 x moon 2", Card("wild"), "3 x square 1", "blank"],
    ],
)
def test_a_list_is_read_however_it_is_typed(typed):
    assert write_deck(Deck.from_cards(typed)) == LISTED


def test_a_listed_deck_says_what_it_holds():
    deck = Deck.from_cards(LISTED)
    assert (deck.shapes, deck.numbers) == (("square", "x", "moon"), (1, 2, 4))
    assert (len(deck), len(deck.faces), deck.copies, deck.wilds, deck.blanks) == (10, 9, None, 1, 2)
    assert [deck.count(card) for card in ("square 1", "x 1", "blank")] == [3, 0, 2]
    assert str(deck) == (
        "10 cards: square 1 (3 times) and 4; x 4; moon 2 (twice); with one wild and two blanks"
    )
    assert deck != Deck.from_cards(f"{LISTED}, x 4")
    with pytest.raises(cw.CardError, match='no cards like "x 1"'):
        Game(rules=Rules(deck), stack="x 1")


def test_a_list_of_a_regular_deck_is_that_deck():
    cards = sorted(Deck().cards, key=lambda card: -card.number)
    deck = Deck.from_cards(cards)
    assert (deck, deck.cards, deck.copies) == (Deck(), Deck().cards, 2)
    assert Game(7, rules=Rules(deck)).to_text() == Game(7).to_text()


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("square 1 x 3", '"3 x square 1" for a count, or "square 1, x 3"'),
        ("wild x4", '"4 x wild" for a count, or "wild, x 4"'),
        ("2 x 4", '"2 x x 4"'),
        ("3 square 1", '"3 x square 1"'),
        ("4 squares", "one card or several"),
        ("wild as square 4", "a wild has no shape or number"),
        ("wilds", '"4 wilds"'),
        ("2", "needs a shape and a number"),
        ("square 1 circle 2", "Put commas"),
        ("sqaure 2", 'Did you mean "square"'),
        ("copies 2", 'cannot be called "copies"'),
        ("square 0", "from 1 to 9,999"),
        ("square 1.5", "whole number"),
        ("-2 x square 1", "count in"),
        ("? 2", "one word of at most 20 letters"),
        ("..., square 9", "List every card"),
        ("991 wilds", "this one has 1,001"),
        ("a 1, b 1, c 1, d 1, e 1, f 1", "at most 8 shapes"),
        (", ".join(f"x {number}" for number in range(1, 22)), "at most 20 numbers"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(more, cause):
    with pytest.raises(cw.CardError, match=re.escape(cause)):
        Deck.from_cards(f"{LISTED}, {more}")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("", "needs a card with a shape"),
        ("8 wilds", "needs a card with a shape"),
        ("7 x x 1", "this one has 7"),
        (repeat("x 1"), "at most 1,000"),
        ({"x 1": 8}, "text or a list"),
        ([4], "A card is text"),
    ],
)
def test_what_is_no_deck_is_refused(given, cause):
    with pytest.raises(cw.CardError, match=cause):
        Deck.from_cards(given)


@pytest.mark.parametrize(
    "block",
    [
        "fourcard\nDeck: {}\n? wild as moon 4 against moon 2",
        "odds\n{}",
        "odds\nDeck: {}",
        "play\nDeck: {}\nfourcard",
        "rules-card\nDeck: {}\nfourcard",
    ],
)
def test_a_walkthrough_takes_a_list_as_its_deck(block):
    typed = "◆ 3, 3 x ■ 1, 2 x moon 2, moon 4, 2 wilds"
    lesson = cw.Walkthrough(f"# Ours\n```{block.format(typed)}\n```\n")
    assert [rules.deck for rules in lesson._layout._rules] == [Deck.from_cards(typed)]


def test_a_saved_game_with_a_listed_deck_keeps_opening():
    text = Path(__file__).with_name("listed-deck.game").read_text(encoding="utf-8")
    game = cw.loads(text)
    assert (game.rules.deck, game.to_text()) == (Deck.from_cards(LISTED), text)


def test_a_cut_out_wild_shows_the_shapes_of_its_own_deck():
    page = publish.cut_out_deck(Deck.from_cards("4 x star 1, 3 x moon 2, wild")).html
    (wild,) = re.findall(r'aria-label="wild">(.*?)</svg>', page)
    paths = artwork("fourcard")["paths"]
    assert [wild.count(paths[shape]) for shape in ("star", "moon", "x", "square")] == [2, 2, 0, 0]
