"""What the projector says of a vote. Until Reveal, that tells nothing of the answer."""

from collections import Counter

from cardwidgets.room.activities.ballots import Ballot, QuestionBallot, Vote
from cardwidgets.room.learners import Learner
from cardwidgets.scenes.room.desk import SpreadRow, TallyScene

_MOST_ROWS = 5


def tally_scene(key: str, ballot: Ballot, present: list[Learner]) -> TallyScene:
    """If the class has voted twice, the spread has the first vote and the latest."""
    rounds = [[v for who, v in votes.items() if who in present] for votes in ballot.rounds]
    if not ballot.is_open and not rounds[-1] and len(rounds) > 1:
        rounds.pop()  # Nobody voted again.
    first, latest, is_repeat = rounds[0], rounds[-1], len(rounds) > 1
    answered = f"{len(latest)} of {len(present)} {'has' if len(latest) == 1 else 'have'} answered."
    scene: TallyScene = {
        "key": key,
        "said": f"{ballot.heading} {answered}".strip(),
        "mayRepeat": ballot.is_open and bool(latest),
        "counts": [],
        "spread": [],
        "mixUp": "",
    }
    if ballot.is_open:
        return {**scene, "spread": _spread(ballot, [first]) if is_repeat else []}
    if is_repeat and ballot.question:
        scene["said"] = f"{answered} First votes are marked."
    places = Counter(vote.place for vote in latest)
    scene["counts"] = [places[place] for place in range(ballot.size)] if latest else []
    # Otherwise the choices on the projector show their own votes.
    has_bars = bool(ballot.size) and not any(vote.tried or _is_played(vote) for vote in latest)
    if is_repeat or not has_bars:
        scene["spread"] = _spread(ballot, [first, latest] if is_repeat else [latest])
    beliefs = Counter(v.mark.misconception for v in latest if v.mark and v.mark.misconception)
    for belief, _ in beliefs.most_common(1):
        scene["mixUp"] = f"The commonest mix-up: “{belief.words}”."
        if not isinstance(ballot, QuestionBallot):  # Its verdict puts that right.
            scene["mixUp"] += f" {belief.correction}"
    return scene


def _is_played(vote: Vote) -> bool:
    return bool(vote.mark and vote.mark.code.startswith("play "))


def _spread(ballot: Ballot, rounds: list[list[Vote]]) -> list[SpreadRow]:
    votes = {vote.label: vote for each in rounds for vote in each}
    counts = [Counter(vote.label for vote in each) for each in rounds]
    labels = sorted(votes, key=lambda label: [-count[label] for count in counts[::-1]])
    rows: list[SpreadRow] = []
    for label in labels[:_MOST_ROWS]:
        rows.append({"label": label, "votes": " → ".join(str(count[label]) for count in counts)})
        if not ballot.is_open and (right := ballot.is_right(votes[label])) is not None:
            rows[-1]["right"] = right
    if rest := labels[_MOST_ROWS:]:
        others = (sum(count[label] for label in rest) for count in counts)
        rows.append({"label": "Others", "votes": " → ".join(map(str, others))})
    return rows
