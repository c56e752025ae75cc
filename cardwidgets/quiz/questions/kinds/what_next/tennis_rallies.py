"""What happens next in a rally, or after it?"""

import re
from collections.abc import Sequence

from cardwidgets.core.errors import NotationError
from cardwidgets.core.words import counted, spelled
from cardwidgets.quiz.questions.house_rules import QUICK_GAME
from cardwidgets.quiz.questions.kinds import find_fault
from cardwidgets.quiz.questions.kinds.what_next.question import Option, WhatNext, is_allowed
from cardwidgets.quiz.questions.question import Pile
from cardwidgets.quiz.questions.topics import HOUSE_RULE, topic_under
from cardwidgets.tennis.bots.steady import cheapest_discard
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.play.rallies import Rally, ending, rally
from cardwidgets.tennis.rules.cards import Cards, in_words, parse_cards, spell_plainly
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, Rules

_WHO_DRAWS = "The round is over. Who draws what?"
_TWIST = re.compile(
    r"\b(?:(?P<empty>empty deck)|(?P<new>new round)|holding\b(?P<hand>.*)"
    r"|at (?P<first>[0-9]{1,2}) ?(?:[-–:]|to) ?(?P<second>[0-9]{1,2}))[ .]*$",
    re.IGNORECASE,
)


def after_rally(text: str, rules: Rules) -> WhatNext:
    """What follows a rally's last turn, with the twist that ends the line, if there is one."""
    twist = _TWIST.search(text)
    played = rally(text[: twist.start()] if twist else text, rules=rules)
    find_fault.refuse_long_rally(played)
    if played.fault is not None:
        raise NotationError(f'{ending(played)} To ask about that, begin the line with "fault:".')
    if twist and played.conceded == bool(twist["empty"]):
        needed = "a shot" if played.conceded else '"pass"'
        raise NotationError(f'"{twist[0].strip()}" has to come after {needed}.')
    if not played.conceded:
        return _empty_deck(played) if twist else _draw(played)
    if twist is None:
        return _round_end(played)
    if twist["new"]:
        return _next_server(played)
    if twist["first"]:
        return _game_end(played, (int(twist["first"]), int(twist["second"])))
    return _conceding(played, parse_cards(twist["hand"]))


def _question(
    played: Rally,
    twist: str,
    rule: str,
    setting: str,
    options: Sequence[Option],
    explanation: str,
    *,
    prompt: str = WhatNext.prompt,
    piles: Sequence[Pile] = (),
) -> WhatNext:
    return WhatNext(
        f"{find_fault.written(played, passing=played.conceded)}{twist}",
        rule,
        setting=setting,
        prompt=prompt,
        piles=[*find_fault.piles_of(played), *piles],
        options=options,
        explanation=explanation,
        rules=played.rules,
    )


def _seats(played: Rally) -> tuple[int, str, str]:
    """The seat that played the last shot, that player's name, and the other's."""
    seat = (len(played.shots) - 1) % 2
    return seat, played.players[seat], played.players[1 - seat]


def _after_shot(played: Rally, *, empty_deck: bool = False) -> Game:
    seat = _seats(played)[0]
    hands = [played.shots[-1] if other == seat else () for other in (0, 1)]
    table = played.shots[-2] if len(played.shots) > 1 else None
    game = Game.from_position(hands, table, seat, seed=0, rules=played.rules)
    if empty_deck:
        game = Game.from_position(
            game.hands, game.table, seat, discards=game.deck, seed=0, rules=played.rules
        )
    game.play(game.hands[seat])
    return game


def _before_pass(played: Rally, hand: Cards = (), score: Sequence[int] = (0, 0)) -> Game:
    loser = len(played.shots) % 2
    hands = [hand if seat == loser else () for seat in (0, 1)]
    return Game.from_position(
        hands, played.shots[-1], loser, score, first_server=0, seed=0, rules=played.rules
    )


def _limit(rules: Rules) -> str:
    return f", but no draw takes a hand past {rules.hand_limit}" if rules.hand_limit else ""


def _next_round(game: Game) -> None:
    if game.turn is not None and game.phase is Phase.DISCARD:
        game.discard(cheapest_discard(game.view(game.turn)))


def _draw(played: Rally) -> WhatNext:
    (seat, player, other), shot = _seats(played), played.shots[-1]
    hands = _after_shot(played).hands  # The shot was all that either player held.
    drew = len(hands[seat]), len(hands[1 - seat])
    rules, is_serve = played.rules, len(played.shots) == 1
    many, by_size = drew[0] if drew[0] > 1 else max(2, len(shot)), isinstance(rules.shot_draws, str)
    options = [
        Option("draws-1", f"{player} draws one card", drew == (1, 0)),
        Option(
            "draws-more",
            f"{player} draws {counted(many, 'card')}",
            drew == (many, 0),
            "That is too many." if by_size else "The size of the shot makes no difference.",
        ),
        Option("both-draw", "Both draw one card", drew == (1, 1), f"{other} has not played."),
        Option(
            "nobody-draws",
            "Nobody draws until the round ends",
            drew == (0, 0),
            "The serve is a shot too." if is_serve else "Cards are drawn during a rally too.",
        ),
    ]
    old = "" if is_serve else f" The old shot, {in_words(played.shots[-2])}, goes to the discards."
    earned = "as many cards as it held" if by_size else counted(int(rules.shot_draws), "card")
    explanation = f"Every shot earns its player {earned}{_limit(rules)}.{old}"
    does = "serves" if is_serve else f"returns {in_words(played.shots[-2])} with"
    setting = f"{player} {does} {in_words(shot)}."
    return _question(played, "", topic_under("draw", rules), setting, options, explanation)


def _empty_deck(played: Rally) -> WhatNext:
    if played.rules.shot_draws == 0:
        raise NotationError("With shot_draws=0 nobody draws after a shot.")
    seat, player, _ = _seats(played)
    game = _after_shot(played, empty_deck=True)
    shuffled, drew = bool(game.deck), bool(game.hands[seat])
    options = [
        Option("shuffle", "The discards are shuffled into a new deck", shuffled and drew),
        Option("no-draws", "Nobody draws from now on", not drew, "There are still the discards."),
        Option("game-ends", "The game ends", game.is_over, "Only points end the game."),
        Option("loses", f"{player} loses the round", any(game.score), "That costs no point."),
    ]
    setting = f"{player} plays {in_words(played.shots[-1])} and has to draw, but the deck is empty."
    explanation = f"The discards are shuffled to make a new deck, and {player} draws from it."
    return _question(played, ", empty deck", "empty-deck", setting, options, explanation)


def _passes(played: Rally) -> str:
    _, winner, loser = _seats(played)
    return f"{winner} plays {in_words(played.shots[-1])}, and {loser} concedes."


def _round_end(played: Rally) -> WhatNext:
    if played.rules.points_to_win == 1:
        return _game_end(played, (0, 0))
    (seat, winner, loser), game = _seats(played), _before_pass(played)
    game.concede()
    won, lost = len(game.hands[seat]), len(game.hands[1 - seat])
    _next_round(game)
    seen = won, lost, lost - len(game.hands[1 - seat])
    options = [
        Option(
            "loser-draws-3",
            f"{winner} draws one. {loser} draws three and discards one of them",
            seen == (1, 3, 1),
        ),
        Option(
            "winner-draws-3",
            f"{loser} draws one. {winner} draws three and discards one of them",
            seen[:2] == (3, 1),
            "That is the wrong way round.",
        ),
        Option(
            "loser-keeps-3",
            f"{winner} draws one. {loser} draws three and keeps them all",
            seen == (1, 3, 0),
            "One of the three has to go.",
        ),
        Option("new-hands", "Both get a whole new hand", False, "Players keep their hands."),
    ]
    if seen != (1, 3, 1):
        return _changed_round_end(played, seen, options[0], options[-1])
    explanation = (
        f"{winner} wins the round, takes a point and draws {counted(won, 'card')}. {loser} draws "
        f"{counted(lost, 'card')} and discards one of those, which helps the loser catch up."
    )
    return _question(
        played, "", "round-end", _passes(played), options, explanation, prompt=_WHO_DRAWS
    )


def _changed_round_end(
    played: Rally, seen: tuple[int, int, int], usual: Option, new_hands: Option
) -> WhatNext:
    """Under house rules: what happens, beside the usual draws and the same the wrong way round."""
    (_, winner, loser), (won, lost, gone) = _seats(played), seen

    def draws(one: str, other: str) -> str:
        then = f" and discards {spelled(gone)} of them" if gone else ""
        return f"{one} draws {counted(won, 'card')}. {other} draws {counted(lost, 'card')}{then}"

    options = [
        Option("house-draws", draws(winner, loser), True),
        usual._replace(why_not="That is the usual rule."),
        new_hands,
    ]
    if won != lost or gone:
        options.append(
            Option("swapped", draws(loser, winner), False, "That is the wrong way round.")
        )
    setting = _passes(played)
    if played.rules.hand_limit:
        setting += " Neither holds any other card."
    explanation = f"{winner} wins the round and takes a point. {draws(winner, loser)}."
    return _question(played, "", HOUSE_RULE, setting, options, explanation, prompt=_WHO_DRAWS)


def _next_server(played: Rally) -> WhatNext:
    if played.rules.points_to_win == 1:
        raise NotationError("With points_to_win=1 there is no new round.")
    (seat, _, _), game = _seats(played), _before_pass(played)
    game.concede()
    _next_round(game)
    first, second = played.players
    results = ["won", "lost"] if seat == 0 else ["lost", "won"]
    options = [
        Option("changes", f"{second}, because the serve always changes", game.server == 1),
        Option(
            "stays",
            f"{first} again, for having {results[0]} the round",
            game.server == 0,
            "Who won makes no difference.",
        ),
        Option(
            "coin", "Whoever wins a new coin flip", game.server is None, "The coin is used once."
        ),
    ]
    setting = f"{first} served this round. {_passes(played)}"
    explanation = (
        f"The serve changes every round, whoever won. {first} served, so {second} is next."
    )
    prompt = "Who serves the next round?"
    return _question(
        played, ", new round", "next-server", setting, options, explanation, prompt=prompt
    )


def _game_end(played: Rally, score: tuple[int, int]) -> WhatNext:
    (seat, winner, loser), game = _seats(played), _before_pass(played, score=score)
    game.concede()
    target, points = played.rules.points_to_win, game.score[seat]
    names = {QUICK_GAME: "a Quick Game", DEFAULT_RULES.points_to_win: "a full game"}
    name = names.get(target, f"a game to {target}")
    scored = points > score[seat]
    options = [
        Option("wins", f"{winner} gets the point and wins the game", game.is_over, "Not yet."),
        Option(
            "goes-on",
            f"{winner} gets the point, and the game goes on",
            scored and not game.is_over,
            "That point was the last one needed.",
        ),
        Option("other-point", f"{loser} gets the point", not scored, "To concede is to lose."),
    ]
    standing = "the score is {0} {2}, {1} {3}".format(*played.players, *score)
    setting = f"In {name}, {standing}. {_passes(played)}"
    explanation = (
        f"It takes {counted(target, 'point')} to win {name}, and {winner} now has {points}."
    )
    rule = "quick-game" if target == QUICK_GAME else topic_under("game-end", played.rules)
    return _question(played, f" at {score[0]}-{score[1]}", rule, setting, options, explanation)


def _conceding(played: Rally, hand: Cards) -> WhatNext:
    (seat, winner, loser), game = _seats(played), _before_pass(played, hand)
    if len(hand) > find_fault.LONGEST_RALLY:
        raise NotationError(f'"holding" takes at most {find_fault.LONGEST_RALLY} cards.')
    if next(game.view(1 - seat).legal_shots(), None) is None:
        raise NotationError(
            f'"holding" needs cards that could return {in_words(played.shots[-1])}.'
        )
    allowed = is_allowed(game.concede)
    options = [
        Option(
            "may-pass", f"{loser} may concede, and {winner} gets a point", game.score[seat] == 1
        ),
        Option("must-play", f"{loser} has to play", not allowed, "Nobody has to return a shot."),
        Option(
            "penalty", f"{winner} gets two points", game.score[seat] == 2, "There is no penalty."
        ),
        Option(
            "replay", "Nobody gets a point", not any(game.score), "Conceding always costs a point."
        ),
    ]
    setting = (
        f"{winner} plays {in_words(played.shots[-1])}. {loser} holds {in_words(hand)} and "
        "could return it, but wants to concede."
    )
    explanation = (
        f"A player may concede even with a return in hand. {loser} loses the round, and keeps the "
        "cards for later."
    )
    twist, held = f" holding {spell_plainly(hand)}", [Pile(f"{loser}'s hand", hand)]
    return _question(played, twist, "conceding", setting, options, explanation, piles=held)
