import re

import pytest

import cardwidgets as cw
from cardwidgets import tennis


@pytest.fixture(scope="module")
def game():
    return tennis.play_out(tennis.Game(3, ("<Ana>", "Ben"), tennis.Rules(3)), "random", "steady")


@pytest.fixture(scope="module")
def review(game):
    return tennis.review(game)


def test_there_is_a_chance_for_every_step_from_each_view(game, review):
    for seat, chances in enumerate(review.chances):
        steps = range(len(game.moves) + 1)
        assert list(chances) == [tennis.winning_chance(game.at(step).view(seat)) for step in steps]
        assert chances[-1] == (seat == game.winner)


def test_a_mistake_is_a_move_that_was_not_equally_good(game, review):
    poor = [
        step + 1
        for step, (seat, action, cards, _) in enumerate(game.moves)
        if not tennis.advise(game.at(step).view(seat)).judge(action, cards).equally_good
    ]
    assert [mistake.step for mistake in review.mistakes] == poor != []
    for mistake in review.mistakes:
        assert set(mistake.played.cards) == set(game.moves[mistake.step - 1].cards)
        assert str(mistake.better) in mistake.explanation
        mistake.better.make(game.at(mistake.step - 1))


def test_the_costliest_come_first(review):
    costs = sorted((each.cost for each in review.mistakes if each.seat == 0), reverse=True)
    assert [each.cost for each in review.costliest(0, count=2)] == costs[:2]
    assert costs[-1] > 0


def test_a_move_is_not_judged_by_hidden_cards():
    found = []
    for theirs in ("A♠ A♥ K♥", "2♠ 2♥ 3♥"):
        game = tennis.Game.from_position(("K♣ Q♣ J♣ 9♦ 4♦", theirs), "3♣", 0, seed=theirs)
        game.play("K Q J 9 4")
        found.append(tennis.review(game).mistakes)
    assert found[0] == found[1] != ()


def test_a_review_in_slices_is_the_same_review(game, review):
    playing = game.at(len(game.moves))
    reviewer = tennis.Reviewer(playing)
    shares = [next(iter(reviewer)) for _ in range(3)]
    playing.undo()  # The reviewer has its own copy.
    shares += reviewer
    assert shares == sorted(set(shares))
    assert (len(shares), shares[-1]) == (len(game.moves) + 1, 1)
    assert reviewer.finish() == review


def test_the_picture_tells_the_costliest_move_and_escapes_names(review):
    page = review._repr_html_()
    assert f"better to {review.costliest()[0].better}" in page
    assert "&lt;Ana&gt;" in page
    assert "<Ana>" not in page


def test_the_picture_marks_each_mistake_on_its_players_score(game, review):
    page = review._repr_html_()
    dots = [(float(x), float(y)) for x, y in re.findall(r'cx="([\d.]+)" cy="([\d.]+)"', page)]
    steps = [int(step) for step in re.findall(r"<tr>\s*<t[dh][^>]*>(\d+)<", page)]
    assert len(dots) == len(steps) >= 3
    for (x, y), step in zip(dots, steps, strict=True):
        points = game.at(step).score[game.moves[step - 1].seat]
        assert (x, y) == pytest.approx(
            (48 + 690 * step / len(game.moves), 172 - 160 * points / 3), abs=0.1
        )
    assert "to win" not in page


def test_a_game_with_no_moves_has_no_mistakes():
    assert "no mistake" in tennis.review(tennis.Game(1))._repr_html_()


def test_a_rally_has_no_hands_to_review():
    with pytest.raises(cw.CardError, match=r"needs a tennis\.Game"):
        tennis.review(tennis.rally("2, 3"))
