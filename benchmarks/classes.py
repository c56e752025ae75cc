"""How long a teacher waits for a class's files, and for a game with a deck full of wilds.

It is processor time. The files are tried with no name, with one name and with their own.
"""

import base64
from functools import partial

from benchmarks.waiting import seconds
from cardwidgets import Markbook, fourcard, quiz

DECKS = {
    "840 wilds": fourcard.Deck(wilds=840, blanks=0),
    "840 wilds, 8 shapes, 20 numbers": fourcard.Deck(list("abcdefgh"), range(1, 21), 1, 840, 0),
}


def marking(count: int, name: str) -> float:
    """Reading and drawing this many files of ten questions, answered in varying ways."""
    questions, files = quiz.generate(10, seed=1, kind="wins"), []
    for learner in range(count):
        results = quiz.Results(questions, name.format(learner))
        for number in range(10):
            results.answer(number + 1, "first" if learner >> number & 1 else "second")
        data = base64.b64encode(results.to_csv().encode()).decode()
        files.append({"place": f"results ({learner}).csv", "data": data})
    return seconds(partial(Markbook()._on_add, files))


def main() -> None:
    marking(5, "")
    for whose, name in {"no name": "", "one name": "Sam", "their own names": "Kim {}"}.items():
        few, many = marking(200, name), marking(2000, name)
        print(f"2,000 files with {whose}: {many / few:.1f}× 200 ({many:.2f} s and {few:.2f} s)")
    usual = seconds(partial(fourcard.simulate, games=1000, seed=1, progress=False))
    for name, deck in DECKS.items():
        game = fourcard.Game(1, rules=fourcard.Rules(deck))
        took = seconds(partial(fourcard.play_out, game, ("strong", "strong")))
        print(f"strong, {name}: {took / usual:.1f}× 1,000 usual games ({took:.2f} s)")


if __name__ == "__main__":
    main()
