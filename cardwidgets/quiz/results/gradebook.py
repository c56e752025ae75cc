"""A class's marks as a gradebook takes them: a row for each learner, and a total."""

from cardwidgets.core import spreadsheets
from cardwidgets.quiz.results.merging import ClassResults


def gradebook(merged: ClassResults) -> str:
    """After the total comes each piece of work. One that a learner did not do is left blank."""
    pieces = merged._pieces
    lengths = [len(piece.rows[0].results.questions) for piece in pieces]
    labels: dict[str, str] = {}
    scores: dict[str, dict[int, int]] = {}
    for place, piece in enumerate(pieces):
        for row in piece.rows:
            label = labels.setdefault(row.label.casefold(), row.label)
            marks = scores.setdefault(label, {})
            if any(entry.mark for entry in row.results.entries):
                marks[place] = row.results.score[0]
    titles = (f"{p.title} (out of {n})" for p, n in zip(pieces, lengths, strict=True))
    rows: list[list[object]] = [["Name", "Total", "Out of", *map(spreadsheets.as_text, titles)]]
    for label in sorted(scores, key=str.casefold):
        each = (scores[label].get(place, "") for place in range(len(pieces)))
        rows.append([spreadsheets.as_text(label), sum(scores[label].values()), sum(lengths), *each])
    return spreadsheets.write_table(rows)
