"""A made-up class. The right answers are second, second, first and first."""

import io
import zipfile

from cardwidgets import quiz

QUESTIONS = quiz.read(["A vs 2", "K 2 vs J 8", "9 vs 3", "3 vs A"])
ONE = "kqzm-xbtw-rnpd-hgsc"  # For files that are of one attempt.
CODES = {"1": "first", "2": "second"}


def sat(name, answers, questions=QUESTIONS, attempt=None):
    """`answers` is a digit for each: the shot that was chosen."""
    results = quiz.Results(questions, name)
    results.attempt = attempt or results.attempt
    for number, digit in enumerate(answers, start=1):
        results.answer(number, CODES[digit])
    return results


def sheet(name, answers, questions=QUESTIONS, attempt=None):
    return sat(name, answers, questions, attempt).to_csv().encode()


def in_format_1(name, answers, questions=QUESTIONS):
    lines = sheet(name, answers, questions).replace(b"results 2", b"results 1").splitlines()
    return b"".join(line.rpartition(b",")[0] + b"\r\n" for line in lines)


def zipped(files, how=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", how) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


WORKBOOK = zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""})


def written(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def scores(merged):
    return sorted((each.name, each.score[0]) for each in merged.learners)
