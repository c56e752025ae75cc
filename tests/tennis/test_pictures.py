from html.parser import HTMLParser

from cardwidgets import tennis

NAMES = ("<script>alert(1)</script>", 'Zoë & "李"')


class Picture(HTMLParser):
    def __init__(self, thing):
        super().__init__()
        self.cards, self.tags, self.text = [], set(), ""
        self.feed(thing._repr_html_())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.cards += [value for name, value in attributes if name == "aria-label"]

    def handle_data(self, data):
        self.text += data


def test_cards_have_spoken_names_and_survive_without_svg():
    assert Picture(tennis.Card("10h")).cards == ["10 of hearts"]
    shot = Picture(tennis.Shot("K♣ 6"))
    assert (shot.cards, shot.text) == (["King of clubs", "6"], "K♣6")


def test_a_verdict_draws_its_sentence_and_its_questions():
    verdict = tennis.compare("K 6", "J Q")
    assert verdict.explanation in Picture(verdict).text
    assert Picture(verdict).text.startswith("More face cards? Yes!K6JQ=1 face2 facesWins")
    assert "printed rule" in Picture(verdict).text
    assert str(verdict) == verdict.explanation


def test_a_rally_is_drawn_up_to_its_fault():
    picture = Picture(tennis.rally("9, 3, K", players=NAMES))
    assert picture.cards == ["9", "3"]
    assert f"{NAMES[1]}'s 3 is a fault" in picture.text
    assert "script" not in picture.tags


def test_a_game_draws_and_prints_its_position():
    game = tennis.Game.from_position(("K♣", "2♦"), "9♥", score=(2, 1), players=NAMES)
    picture = Picture(game)
    assert picture.cards == ["2 of diamonds", "9 of hearts", "King of clubs"]
    assert "script" not in picture.tags
    assert str(game).splitlines() == [
        f"{NAMES[0]} 2, {NAMES[1]} 1. {NAMES[0]} to return.",
        f"{NAMES[0]}: K♣",
        f"{NAMES[1]}: 2♦",
        "Table: 9♥",
        "Deck 49, discards 0",
    ]
