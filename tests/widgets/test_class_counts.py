"""The odds lab's counts: each stays with its deck, and all are saved as one sheet."""

import base64
import re
from pathlib import Path

import pytest

import cardwidgets as cw
from cardwidgets.core.storage import decoded
from cardwidgets.fourcard import Deck, Rules
from cardwidgets.scenes.fourcard.lab import class_counts
from tests.widgets.views import ask

SAMPLE = (Path(__file__).parents[1] / "samples" / "counts-1.csv").read_bytes().decode()
SMALL = Rules(Deck(copies=1, wilds=0, blanks=0))
ONE_DECK = "".join(SAMPLE.splitlines(keepends=True)[:2])


def parse_counts(text):
    return class_counts.parse_counts(decoded(text.encode()))[0]


def opened(lab, text, encoding="utf-8"):
    return ask(lab, "open", data=base64.b64encode(text.encode(encoding)).decode())


def shown(lab):
    return [(pair["name"], pair["rounds"]) for pair in lab._class["pairs"]]


def test_counts_stay_with_their_deck_and_download_as_the_sample():
    lab = cw.OddsLab()
    ask(lab, "add_pair", name="Zoë and Mo", counts={"s": "7", "t": "2", "f": "11"})
    lab.rules = SMALL
    assert (shown(lab), lab._class["pooled"]["rounds"]) == ([], 0)
    assert "One pair counted with another deck" in lab._class["elsewhere"][0]
    ask(lab, "add_pair", name="=1+1", counts={"s": "3", "f": "17"})
    assert lab._work["files"]["main"] == SAMPLE
    ask(lab, "other_deck", place=0)
    assert (lab.rules, shown(lab)) == (Rules(), [("Zoë and Mo", 20)])


@pytest.mark.parametrize(
    ("rules", "kept"),
    [(Rules(look=True), 1), (Rules(tie="follow-up"), 0), (Rules(same_number="nobody"), 0)],
)
def test_only_rules_that_change_the_odds_set_counts_aside(rules, kept):
    lab = cw.OddsLab()
    ask(lab, "add_pair", name="", counts={"s": "7"})
    lab.rules = rules
    assert len(shown(lab)) == kept


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SAMPLE, "utf-8"),
        (re.sub(",(?! )", ";", SAMPLE[1:]), "cp1252"),
        (f"Class 7b\n\n{SAMPLE[1:]}Total,10,2,28,0\n", "utf-16"),
    ],
)
def test_a_sheet_opens_with_its_own_deck(text, encoding):
    lab = cw.OddsLab(Rules(Deck(copies=3)))
    assert opened(lab, text, encoding) == ""
    assert (lab.rules, shown(lab), lab._work["files"]["main"]) == (SMALL, [("=1+1", 20)], SAMPLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("shopping list", "holds no class's counts"),
        (SAMPLE[:-10], "Line 3: This row is cut short"),
        (SAMPLE + "Kim,1,2,3,0\n", "Line 4: This row does not say which deck"),
        (ONE_DECK + "Kim,1,2,1", "Line 3: This row is cut short"),
        (SAMPLE.replace("counts 1", "counts 2"), "Update cardwidgets"),
        (SAMPLE.replace(",11,", ",1.5,"), 'Line 2: The count for "Follow-up"'),
    ],
)
def test_a_bad_sheet_changes_nothing(text, cause):
    lab = cw.OddsLab()
    ask(lab, "add_pair", name="Kim", counts={"s": "1"})
    assert cause in opened(lab, text)
    assert shown(lab) == [("Kim", 1)]


@pytest.mark.parametrize("name", ["Summer and Mo", "Total Legends", "Sumi", "Al and Bo"])
@pytest.mark.parametrize("total", ["", "Total,8,4,14,0,,,\n", "Summe,8,4,14,0\n", ",8,4,14,0\n"])
def test_a_pair_that_was_typed_in_is_counted_and_a_total_is_not(name, total):
    lab = cw.OddsLab()
    assert opened(lab, f"{ONE_DECK}{name},1,2,3,0,,,\n{total}Counted on Monday\n") == ""
    assert shown(lab) == [("Zoë and Mo", 20), (name, 6)]


def test_two_classes_sheets_may_each_have_a_pair_of_one_name():
    pairs = parse_counts(ONE_DECK + ONE_DECK.replace(",7,", ",8,"))
    assert [pair.name for pair in pairs] == ["Zoë and Mo", "Zoë and Mo (2)"]
    with pytest.raises(cw.RecordError, match=r"Line 4: .* already in the list"):
        parse_counts(ONE_DECK * 2)


def test_a_sheet_that_was_not_utf8_opens_and_says_so():
    lab = cw.OddsLab()
    assert opened(lab, ONE_DECK[1:].replace("Zoë", "Łukasz"), "cp1250") == ""
    assert 'so "£ukasz and Mo" may be misspelt' in lab._note
    opened(lab, ONE_DECK)
    assert lab._note == ""


@pytest.mark.parametrize("seven", ["7.0", '"7,00"', "7E+00"])
def test_a_count_may_be_formatted_as_a_decimal(seven):
    text = SAMPLE.lstrip("\ufeff")
    assert ",7," in text
    assert parse_counts(text.replace(",7,", f",{seven},")) == parse_counts(text)
    assert parse_counts(f"```\n{text}```\n") == parse_counts(text)
    with pytest.raises(cw.RecordError, match='lost a column: "Tie"'):
        parse_counts(text.replace('"Tie"', '"Draw"'))


def pairs_file(name, rules=None, **counts):
    lab = cw.OddsLab(rules)
    ask(lab, "add_pair", name=name, counts=counts)
    return lab._work["files"]["main"].encode()


def add(lab, name, content):
    assert ask(lab, "add_file", name=name, data=base64.b64encode(content).decode()) == ""


def test_pairs_files_add_up_and_none_counts_twice():
    lab = cw.OddsLab()
    ask(lab, "add_pair", name="Typed", counts={"s": "1"})
    first, second = pairs_file("Ana and Ben", s="2", f="3"), pairs_file("Ana and Ben", s="4", f="6")
    add(lab, "one.csv", first)
    assert lab._note == ""
    add(lab, "two.csv", second)
    assert 'It was added as "Ana and Ben (2)"' in lab._note
    for content in (first, second):
        add(lab, "again.csv", content)
    assert lab._note.count('"again.csv": "Ana and Ben" is here with the same counts') == 2
    assert shown(lab) == [("Typed", 1), ("Ana and Ben", 5), ("Ana and Ben (2)", 10)]


def test_a_bad_file_among_them_is_named_and_another_deck_is_kept_apart():
    lab = cw.OddsLab()
    add(lab, "notes.pdf", b"%PDF-1.7")
    add(lab, "small.csv", pairs_file("Cy", SMALL, s="2"))
    add(lab, "good.csv", pairs_file("Di", t="3"))
    assert lab._note.startswith('"notes.pdf": It was not added. This is not a text file')
    assert '"small.csv": "Cy" used another deck' in lab._note
    assert (shown(lab), lab.rules) == ([("Di", 3)], Rules())
    assert "One pair counted with another deck" in lab._class["elsewhere"][0]


def test_the_same_cards_in_another_order_are_the_same_deck():
    ours, theirs, other = (
        Rules(Deck.from_cards(cards))
        for cards in ("5 x star 1, 4 x moon 2", "4 x moon 2, 5 x star 1", "5 x moon 2, 4 x star 1")
    )
    lab = cw.OddsLab(ours)
    add(lab, "same.csv", pairs_file("Cy", theirs, f="2"))
    add(lab, "other.csv", pairs_file("Di", other, f="3"))
    assert shown(lab) == [("Cy", 2)]


def test_two_pairs_with_no_names_and_the_same_counts_both_count():
    lab = cw.OddsLab()
    for _ in range(2):
        add(lab, "class-counts.csv", play_a_round(cw.Referee("fourcard")))
    assert [rounds for _, rounds in shown(lab)] == [1, 1]


def play_a_round(referee):
    """Gives the file that its lab then has."""
    ask(referee, "call", action="next")
    for card in ("x 4", "x 1"):
        ask(referee, "call", action="card", cards=card)
    assert ask(referee, "odds") == ""
    return referee._widgets.widgets["odds"]._work["files"]["main"].encode()


@pytest.mark.parametrize("order", [1, -1])
def test_a_pairs_later_file_takes_the_place_of_its_earlier_one(order):
    lab, referee = cw.OddsLab(), cw.Referee("fourcard")
    for content in [play_a_round(referee), play_a_round(referee)][::order]:
        add(lab, "class-counts.csv", content)
    assert [rounds for _, rounds in shown(lab)] == [2]


def test_counts_that_a_referee_pooled_are_kept_with_its_game():
    referee, reloaded = cw.Referee("fourcard"), cw.Referee()
    play_a_round(referee)
    ((code, _),) = shown(referee._widgets.widgets["odds"])
    add(referee._widgets.widgets["odds"], "theirs.csv", pairs_file("Eve and Flo", f="7"))
    assert ask(reloaded, "resume", files=referee._work["files"]) == ""
    play_a_round(reloaded)
    assert shown(reloaded._widgets.widgets["odds"]) == [(code, 2), ("Eve and Flo", 7)]


def test_a_referee_that_still_holds_the_last_pairs_names_is_personal():
    unnamed, referee = cw.Referee("fourcard"), cw.Referee("fourcard", ("Cy", "Di"))
    for each in (unnamed, referee):
        play_a_round(each)
    assert ask(referee, "new", game="fourcard", names=["Ana", "Ben"], rules={}) == ""
    assert "Cy and Di" in referee._work["files"]["counts"]
    assert (unnamed._work["personal"], referee._work["personal"]) == (False, True)
