"""An exported page reads and writes results in TypeScript. Here it meets Python's samples."""

import base64
import json
from pathlib import Path

import pytest

from cardwidgets import quiz
from cardwidgets.scenes.quiz.scene import quiz_scene
from tests.browser.needs import ROOT, need, run
from tests.quiz.results_samples import (
    NAMES,
    RESAVED,
    SAMPLES,
    TEXT,
    TEXT_1,
    as_bytes,
)

QUESTIONS = quiz.load(SAMPLES / "questions-1.txt")
# A page sets no practice, so it keeps the header and the five questions.
WITHOUT_PRACTICE = "".join(TEXT.splitlines(keepends=True)[:6]).replace(",7,", ",5,")


@pytest.fixture(scope="module")
def reopened(tmp_path_factory):
    """What a page makes of each pair of questions and a file."""
    need("npm")
    source = Path(__file__).with_name("page_results.ts")
    script = tmp_path_factory.mktemp("page") / "results.cjs"
    options = ("--bundle", "--platform=node", "--loader:.css=empty", f"--outfile={script}")
    run("npx", "--no", "--", "esbuild", source, *options, cwd=ROOT)

    def in_node(pairs):
        jobs = [
            {
                "scene": quiz_scene(quiz.Results(questions)),
                "base64": base64.b64encode(as_bytes(content)).decode(),
            }
            for questions, content in pairs
        ]
        return json.loads(run("node", script, input=json.dumps(jobs), encoding="utf-8"))

    return in_node


def test_it_opens_its_own_downloads_of_both_formats(reopened):
    new, old = reopened([(QUESTIONS, TEXT), (QUESTIONS, TEXT_1)])
    assert new == {"name": "Zoë", "text": WITHOUT_PRACTICE}
    assert old["text"] == WITHOUT_PRACTICE.replace("kqzm-xbtw-rnpd-hgsc", "")


def test_a_file_that_a_spreadsheet_saved_is_refused_or_read_right(reopened):
    found = dict(
        zip(RESAVED, reopened((QUESTIONS, each) for each in RESAVED.values()), strict=True)
    )
    assert "just as it was saved" in found["semicolons"]["Error"]
    whole = {"name": "Zoë", "text": WITHOUT_PRACTICE}
    assert [
        how for how, outcome in found.items() if "Error" not in outcome and outcome != whole
    ] == []


def test_a_refusal_names_its_cause(reopened):
    causes = {
        "": "not a quiz's results",
        "a,b\n1,2": "not a quiz's results",
        TEXT[:-8]: "cut short at question 7",
        TEXT.rsplit("\n", 3)[0]: "cut short at question 6",
        TEXT + TEXT.partition("\n")[2]: "was changed",
        TEXT.replace("results 2", "results 3"): "newer format",
        TEXT.replace("from J Q", "from Z Q"): "another quiz",
        TEXT.replace('"shot 4"', '"shot 40"'): 'no answer "shot 40"',
    }
    found = reopened((QUESTIONS, content) for content in causes)
    for cause, outcome in zip(causes.values(), found, strict=True):
        assert cause in outcome["Error"]


def test_names_stay_text(reopened):
    sets = [quiz.Results(quiz.read("K vs 2", title=name), name) for name, _ in NAMES]
    for results in sets:
        results.answer(1, "match")
    found = reopened((results.questions, results.to_csv()) for results in sets)
    assert found == [{"name": results.name, "text": results.to_csv()} for results in sets]
