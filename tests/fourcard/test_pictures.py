import re
from xml.etree import ElementTree

from cardwidgets.fourcard import EXAMPLES, Card, Deck, Game, odds, play_out, score_round, simulate
from cardwidgets.fourcard.rules.vocabulary import MORE_SHAPES, SHAPES


def words(thing):
    return " ".join(ElementTree.fromstring(thing._repr_html_()).itertext())


def test_everything_draws_itself_and_prints_readably():
    assert words(Card("wild as x 3")).split() == ["3", "wild:", "x"]
    assert "printed rule" in words(score_round(EXAMPLES[1]))
    result = simulate(10, 1, progress=False)
    shown = [(Deck(), "40 cards"), (play_out(Game(7)), "Ben wins, 14–7."), (odds(), "7993/3705")]
    for thing, text in [*shown, (result, "10 games, 50 rounds")]:
        assert text in words(thing)
        assert text in str(thing)


def test_shapes_differ_by_form():
    def form(shape):
        deck = Deck([shape])
        return tuple(re.findall(r' d="([^"]+)"', deck.faces[0]._repr_html_()))

    assert len({form(shape) for shape in (*SHAPES, *MORE_SHAPES, "cat")}) == 11


def test_names_stay_text():
    game = play_out(Game(7, players=("</script>", "<b>")))
    for thing in (game, game.rounds[0]):
        assert "</script>" in words(thing)
        assert "</script>" not in thing._repr_html_()
