"""A round or a game, card by card. A frame holds only what both players can see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from cardwidgets.core.players import SEATS, Players
from cardwidgets.core.words import counted, say
from cardwidgets.fourcard import Action, Card, Game, Move, Rules, ScoredRound
from cardwidgets.fourcard.rules import explanations
from cardwidgets.fourcard.rules.cards import HAND_SIZE, PLACES, Cards, card_of
from cardwidgets.fourcard.rules.scoring import Points, meet
from cardwidgets.pictures.acting import Beat
from cardwidgets.pictures.fourcard_acting import acted
from cardwidgets.scenes.fourcard.questions import first_cards_question, last_cards_question
from cardwidgets.scenes.shared.cats import Mood
from cardwidgets.scenes.shared.steps import Step
from cardwidgets.scenes.shared.words import SourceScene, source_scene


class PlayedCard(TypedDict):
    """A card in the middle, and the place that it came from. Face down, it has no name."""

    place: int
    card: str


class SeatScene(TypedDict):
    """The totals before and after this frame's points. A round on its own has none."""

    name: str
    total: int | None
    newTotal: int | None
    played: list[PlayedCard]
    spoken: str


class MeetingScene(TypedDict):
    """The first cards' shapes and numbers, each with the sign that stands between them."""

    shapes: tuple[str, str, str]
    numbers: tuple[str, str, str]


class FourCardFrame(Step):
    """One step of a round. Cards that score nothing are not `announced`. The `mood` is seat 1's."""

    deck: int | None
    seats: tuple[SeatScene, SeatScene]
    headline: str
    reason: str
    announced: bool
    points: NotRequired[Points]
    source: NotRequired[SourceScene]
    notes: NotRequired[list[str]]
    meeting: NotRequired[MeetingScene]
    acting: NotRequired[list[Beat]]
    mood: NotRequired[Mood]
    cheer: NotRequired[str]
    ending: NotRequired[str]
    gameOver: NotRequired[str]


@dataclass
class RoundSoFar:
    """One round, as far as it has been played.

    Attributes:
        number: The round's number in its game, or 0 for a round on its own.
        before: The totals when it began.
        kept: Whether each player still holds three cards from the round before.
        firsts: The first cards, once they are face up.
        ending: How the game ended, if this round ended it.
    """

    players: Players
    rules: Rules
    number: int = 0
    before: Points = (0, 0)
    deck_size: int = 0
    kept: bool = False
    moves: list[Move] = field(default_factory=list)
    firsts: Cards = ()
    scored: ScoredRound | None = None
    ending: str = ""

    @property
    def places(self) -> dict[int, int]:
        """Where each seat has picked from."""
        return {move.seat: move.choice for move in self.moves if isinstance(move.choice, int)}


def rounds_so_far(game: Game) -> list[RoundSoFar]:
    """Every round of a game, with the one in play."""
    replay, rounds = game.at(0), game.rounds
    played = [RoundSoFar(game.players, game.rules, 1, deck_size=len(replay.deck))]
    for step, move in enumerate(game.moves, start=1):
        replay = game.at(step)
        current = played[-1]
        current.moves.append(move)
        if len(replay.rounds) < current.number:
            continue
        current.scored = rounds[current.number - 1]
        current.firsts = tuple(side[0] for side in current.scored.sides)
        if replay.is_over:
            current.ending = replay.summary
            return played
        left = len(replay.deck)
        kept = current.deck_size - left < 2 * HAND_SIZE
        played.append(
            RoundSoFar(game.players, game.rules, current.number + 1, replay.score, left, kept)
        )
    played[-1].firsts = game.view(0).firsts
    return played


def game_frames(game: Game) -> list[FourCardFrame]:
    """A whole game, from the first deal."""
    return [frame for so_far in rounds_so_far(game) for frame in frames(so_far)]


def round_frames(scored: ScoredRound) -> list[FourCardFrame]:
    """A round on its own."""
    firsts = tuple(side[0] for side in scored.sides)
    return frames(RoundSoFar(scored.players, scored.rules, firsts=firsts, scored=scored))


def frames(so_far: RoundSoFar) -> list[FourCardFrame]:
    """The deal, the first cards, any declaration, and any follow-up."""
    deal = _deal(so_far) if so_far.firsts else _captioned(_deal(so_far), so_far, Action.PICK)
    return [deal, *_first_cards(so_far), *_follow_up(so_far)]


def with_cards_up(frame: FourCardFrame, so_far: RoundSoFar, up: Sequence[Cards]) -> FourCardFrame:
    """The frame with these cards in the middle, for players who turn them up one at a time."""
    return {**frame, "seats": (_seat(so_far, 0, up[0]), _seat(so_far, 1, up[1]))}


def frame_words(frame: FourCardFrame, *, predict: bool) -> tuple[str, str]:
    """The headline and the reason, or the question that holds them back."""
    if predict and "prediction" in frame:
        return frame["prediction"]["question"], ""
    return frame["headline"], f"{frame['reason']} {frame.get('ending', '')}".strip()


def _frame(
    so_far: RoundSoFar, up: Sequence[Cards], headline: str, reason: str, why: str
) -> FourCardFrame:
    latest = " · ".join(_brief(cards[-1]) for cards in up if cards)
    return {
        "roundNumber": so_far.number,
        "round": f"Round {so_far.number}" if so_far.number else "The round",
        "line": {"who": "", "what": latest or "Deal", "why": why},
        "deck": so_far.deck_size if so_far.number else None,
        "seats": (_seat(so_far, 0, up[0]), _seat(so_far, 1, up[1])),
        "headline": headline,
        "reason": reason,
        "announced": bool(why),
    }


def _seat(so_far: RoundSoFar, seat: int, cards: Cards) -> SeatScene:
    name, picked = so_far.players[seat], so_far.places.get(seat, 0)
    order = [picked, *(place for place in range(HAND_SIZE) if place != picked)]
    total = so_far.before[seat] if so_far.number else None
    return {
        "name": name,
        "total": total,
        "newTotal": total,
        "played": [{"place": order[index], "card": str(card)} for index, card in enumerate(cards)],
        "spoken": f"{name}: {', '.join(map(str, cards))}.",
    }


def _brief(card: Card) -> str:
    return str(card) if card.is_undeclared else f"{card.shape} {card.number}"


def _captioned(frame: FourCardFrame, so_far: RoundSoFar, action: Action) -> FourCardFrame:
    captions = [move.caption for move in so_far.moves if move.action is action and move.caption]
    return {**frame, "caption": "\n".join(captions)} if captions else frame


def _deal(so_far: RoundSoFar) -> FourCardFrame:
    dealt = "Each player gets four cards, face down. Nobody may look, not even at their own."
    if so_far.kept:
        dealt = "Each player keeps their three face-down cards, and draws one more."
    headline = f"Round {so_far.number}." if so_far.number else "A round begins."
    return _frame(so_far, ((), ()), headline, dealt, "")


def _first_cards(so_far: RoundSoFar) -> Iterator[FourCardFrame]:
    if not so_far.firsts:
        return
    firsts, players = so_far.firsts, so_far.players
    wilds = [seat for seat in SEATS if firsts[seat].is_wild]
    if wilds:
        up = [(card_of("", 0, card.kind) if card.is_wild else card,) for card in firsts]
        headline = say(
            "{who} {who:turns|turn} up a {kind}!", who=players[wilds[0]], kind=firsts[wilds[0]].kind
        )
        reason = "It can be any shape and any number that its player chooses."
        if len(wilds) > 1:
            headline = "Both cards are wild!"
            reason = "Each player chooses a shape and a number, in secret."
        frame = _frame(so_far, up, headline, reason, "wild")
        frame["mood"] = "happy" if wilds == [1] else "surprised"
        yield _captioned(frame, so_far, Action.PICK)
    if not any(card.is_undeclared for card in firsts):
        yield _captioned(_meeting(so_far), so_far, Action.DECLARE if wilds else Action.PICK)


def _meeting(so_far: RoundSoFar) -> FourCardFrame:
    first, second = so_far.firsts
    meeting = meet(first, second, so_far.rules)
    reason = explanations.declarations(so_far.firsts, so_far.players)
    reason.append(explanations.first_cards(first, second, meeting))
    why = explanations.OUTCOME_NAMES[meeting.outcome].lower()
    frame = _frame(so_far, ((first,), (second,)), "Nobody scores yet.", " ".join(reason), why)
    higher = "=" if meeting.same_number else ">" if first.number > second.number else "<"
    frame["meeting"] = {
        "shapes": (first.shape, "=" if meeting.same_shape else "≠", second.shape),
        "numbers": (str(first.number), higher, str(second.number)),
    }
    frame["prediction"] = first_cards_question(first, second, meeting, so_far.players)
    if so_far.scored and meeting.points is not None:
        return _with_result(frame, so_far, so_far.scored)
    notes = explanations.meeting_notes(meeting, so_far.rules, first.number)
    source = source_scene(explanations.source(notes))
    return {**frame, "source": source, "notes": [str(note) for note in notes]}


def _follow_up(so_far: RoundSoFar) -> Iterator[FourCardFrame]:
    scored = so_far.scored
    if scored is None or len(scored.sides[0]) == 1:
        return
    for count in range(2, HAND_SIZE):
        up = [side[:count] for side in scored.sides]
        headline = f"The {PLACES[count - 1]} cards: {up[0][-1]} and {up[1][-1]}."
        reason = f"These score nothing. Each player has {counted(HAND_SIZE - count, 'card')} to go."
        if so_far.rules.look and count == 2:
            reason += " Both have looked, and chosen which card comes last."
        yield _frame(so_far, up, headline, reason, "")
    frame = _frame(so_far, scored.sides, "", explanations.last_cards(scored), "last cards")
    frame["prediction"] = last_cards_question(scored)
    yield _with_result(_captioned(frame, so_far, Action.LAST), so_far, scored)


def _with_result(frame: FourCardFrame, so_far: RoundSoFar, scored: ScoredRound) -> FourCardFrame:
    for seat, points in zip(frame["seats"], scored.points, strict=True):
        seat["newTotal"] = None if seat["total"] is None else seat["total"] + points
    totals = so_far.before[0] + scored.points[0], so_far.before[1] + scored.points[1]
    return {
        **frame,
        "headline": scored.headline,
        "points": scored.points,
        "outcome": f"{scored.points[0]}–{scored.points[1]}",
        "source": source_scene(scored.source),
        "notes": [str(note) for note in scored.notes],
        "acting": acted(scored),
        "mood": _mood(totals if so_far.ending else scored.points),
        "cheer": so_far.ending and cheer(totals, so_far.players),
        "ending": so_far.ending,
        "gameOver": so_far.ending and f"The game is over. {so_far.ending}",
    }


def _mood(points: Points) -> Mood:
    return "calm" if points[0] == points[1] else "happy" if points[1] > points[0] else "sad"


def cheer(totals: Points, players: Players) -> str:
    """Who has won a game that ends at these totals."""
    if totals[0] == totals[1]:
        return "It's a draw!"
    return say("{who} {who:wins|win}!", who=players[totals[1] > totals[0]])
