"""A game or a rally as plain text, with the sentences that a stepper shows."""

from cardwidgets.core.players import SEATS
from cardwidgets.files import Saved
from cardwidgets.scenes.tennis.narration import details_for
from cardwidgets.scenes.tennis.rally import game_frames, rally_frames
from cardwidgets.tennis import Game, Rally
from cardwidgets.tennis.play.game import standing
from cardwidgets.tennis.play.rallies import ending
from cardwidgets.tennis.rules.house_rules import house_rules


def transcript(saved: Saved) -> str:
    """Every move, with why it was allowed and with both hands' secrets told."""
    if not isinstance(saved, Game | Rally):
        return str(saved)
    lines = ["Catgirl Tennis: {} against {}".format(*saved.players)]
    lines += [f"House rule: {rule}." for rule in house_rules(saved.rules)]
    frames = game_frames(saved) if isinstance(saved, Game) else rally_frames(saved)
    for step, frame in enumerate(frames):
        if step == 0 or frame["roundNumber"] != frames[step - 1]["roundNumber"]:
            lines += ["", frame["round"]]
        words = f"{frame['headline']} {details_for(frame['details'], SEATS)}"
        lines.append(f"{step}. {words}" if step else words)
        lines += [f"   # {line}" for line in frame.get("caption", "").splitlines()]
    return "\n".join([*lines, "", standing(saved) if isinstance(saved, Game) else ending(saved)])
