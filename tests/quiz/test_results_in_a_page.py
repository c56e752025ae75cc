"""An exported page reads and writes results in TypeScript. Here it meets Python's samples."""

import base64
import json
from pathlib import Path

import pytest

from cardwidgets import quiz
from cardwidgets.quiz.results.results_files import parse_results
from cardwidgets.scenes.quiz.scene import quiz_scene
from tests.browser.needs import ROOT, need, run
from tests.quiz.results_samples import (
    NAMES,
    REFUSED,
    RESAVED,
    SAMPLES,
    TEXT,
    TEXT_1,
    as_bytes,
    resaved,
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


def test_it_opens_what_python_opens(reopened):
    found = reopened((QUESTIONS, content) for content in RESAVED.values())
    expected = {"name": "Zoë", "text": WITHOUT_PRACTICE}
    outcomes = dict(zip(RESAVED, found, strict=True))
    assert outcomes["windows-1252"].pop("_note") == python_note(RESAVED["windows-1252"])
    assert outcomes == dict.fromkeys(RESAVED, expected)


def python_note(data):
    return parse_results(data).note


def test_it_opens_format_1_and_names_a_file_in_one_column(reopened):
    packed = resaved(([line] for line in TEXT[1:].splitlines()), delimiter=";")
    old, refused = reopened([(QUESTIONS, TEXT_1), (QUESTIONS, packed)])
    assert old["text"] == WITHOUT_PRACTICE.replace("kqzm-xbtw-rnpd-hgsc", "")
    assert "one column" in refused["Error"]


def test_it_refuses_what_python_refuses(reopened):
    found = reopened((QUESTIONS, content) for content, _ in REFUSED)
    pairs = zip(REFUSED, found, strict=True)
    assert [cause for (_, cause), outcome in pairs if "Error" not in outcome] == []


def test_names_stay_text(reopened):
    sets = [quiz.Results(quiz.read("K vs 2", title=name), name) for name, _ in NAMES]
    for results in sets:
        results.answer(1, "match")
    found = reopened((results.questions, results.to_csv()) for results in sets)
    assert found == [{"name": results.name, "text": results.to_csv()} for results in sets]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_name_keeps_its_accents(reopened, encoding):
    # Some Node versions take Windows-1252 for Latin-1, so a browser test has the curly quote.
    names = ["Zoë", "José", "Søren", "ÉLÉONORE", "Kim"]
    sets = [quiz.Results("K vs 2", name) for name in names]
    found = reopened((each.questions, each.to_csv()[1:].encode(encoding)) for each in sets)
    assert [outcome.get("name") for outcome in found] == names
