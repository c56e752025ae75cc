"""A game or a rally as plain text, with the sentences that a stepper shows."""

from cardwidgets.core.games import node_of
from cardwidgets.files import Saved
from cardwidgets.scenes.tennis.frames import frames_to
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
    frames = frames_to(node_of(saved))
    for step, frame in enumerate(frames):
        if step == 0 or frame["roundNumber"] != frames[step - 1]["roundNumber"]:
            lines += ["", frame["round"]]
        told = frame["court"]["told"]
        words = f"{told['headline']} {told['details']}"
        lines.append(f"{step}. {words}" if step else words)
        lines += [f"   # {line}" for line in told["caption"].splitlines()]
    return "\n".join([*lines, "", standing(saved) if isinstance(saved, Game) else ending(saved)])
