"""The files in a markbook, and what the teacher has decided about them."""

from dataclasses import dataclass, field

from cardwidgets.core.errors import CardError
from cardwidgets.quiz.results.attempts import Results
from cardwidgets.quiz.results.hand_ins import MOST_FILES, HandIn
from cardwidgets.quiz.results.merging import ClassResults, class_results
from cardwidgets.quiz.results.register import register
from cardwidgets.quiz.results.results_files import parse_results
from cardwidgets.scenes.shared.packing import pack, unpack
from cardwidgets.scenes.shared.work import reading_kept_work
from cardwidgets.tennis.rules.house_rules import Rules


@dataclass
class ClassFiles:
    """Each set holds the places of files: copies `chosen` to count, or counted `apart`."""

    hand_ins: list[HandIn] = field(default_factory=list)
    chosen: set[str] = field(default_factory=set)
    apart: set[str] = field(default_factory=set)
    left_out: set[str] = field(default_factory=set)

    def merged(self) -> ClassResults:
        """What they come to."""
        return class_results(register(self.hand_ins, self.chosen, self.apart, self.left_out))

    def add(self, arrived: list[HandIn]) -> None:
        """A file that is dropped again counts once, and one that was mended replaces its note."""
        by_place: dict[str, list[HandIn]] = {}
        for each in self.hand_ins:
            by_place.setdefault(each.place, []).append(each)
        room = MOST_FILES - len(self.hand_ins)
        for new in arrived:
            before = by_place.get(new.place, [])
            kept = [old for old in before if old.results]
            now = kept if any(_texts(old) == _texts(new) for old in kept) else [*kept, new]
            if (room := room - len(now) + len(before)) < 0:
                break
            by_place[new.place] = now
        self.hand_ins = [each for same in by_place.values() for each in same]
        if room < 0:
            raise CardError(f"A markbook holds at most {MOST_FILES:,} files.")

    def to_text(self) -> str:
        """Deflated, since a browser keeps only a few megabytes and a class's files are alike."""
        files = [h._replace(results=_texts(h)) for h in self.hand_ins]  # type: ignore[arg-type]
        decided = [sorted(places) for places in (self.chosen, self.apart, self.left_out)]
        return pack([files, *decided])["deflated"] if files else ""


def parse_class_files(text: str, rules: Rules | None) -> ClassFiles:
    """Undoes `to_text`."""

    def parsed(csv: str, attempt: str, note: str) -> Results:
        results = parse_results(csv.encode(), rules)
        results.attempt, results.note = str(attempt), str(note)
        return results

    with reading_kept_work():
        files, chosen, apart, left_out = unpack(text) if text else ([], [], [], [])
        hand_ins = [
            HandIn(str(place), tuple(parsed(*each) for each in held), str(reason), bool(asked))
            for place, held, reason, asked in files[:MOST_FILES]
        ]
        return ClassFiles(hand_ins, set(chosen), set(apart), set(left_out))


def _texts(hand_in: HandIn) -> list[tuple[str, str, str]]:
    return [(results.to_csv(), results.attempt, results.note) for results in hand_in.results]
