"""Letting bots play a game."""

from cardwidgets.tennis.game import Game
from cardwidgets.tennis.positions import Phase
from cardwidgets.tennis.steady import cheapest_discard, cheapest_shot

MOST_MOVES = 5_000


def play_out(game: Game) -> Game:
    """Let `steady` play both seats to the end, and give the same game back."""
    for _ in range(MOST_MOVES):
        if game.turn is None:
            break
        view = game.view(game.turn)
        if view.phase in (Phase.OPENING, Phase.DISCARD):
            game.discard(cheapest_discard(view))
        elif shot := cheapest_shot(view):
            game.play(shot)
        else:
            game.concede()
    return game
