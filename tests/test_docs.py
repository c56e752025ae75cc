"""The README's and the manual's examples run, and say what really comes out."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"(?ms)^```(python|pycon)\n(.*?)^```", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, runner = {"__name__": "example"}, doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for language, code in examples(page):
        if language == "python":
            exec(code, names)
            continue
        session = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
        assert runner.run(session, clear_globs=False).failed == 0
        names = session.globs


def test_the_readme_links_to_every_page_and_to_nothing_missing():
    links = set(re.findall(r"\]\((?!http)([^)#]+)", PAGES[0].read_text(encoding="utf-8")))
    assert [link for link in links if not (ROOT / link).exists()] == []
    assert {f"docs/{page.name}" for page in PAGES[1:]} - links == {"docs/index.md"}
