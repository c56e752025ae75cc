"""The README's and the manual's examples run, and say what really comes out."""

import re
from pathlib import Path

import pytest

from tests.examples import examples_in, run_examples

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", list(filter(examples_in, PAGES)), ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(examples_in(page), page.name)


def test_the_manual_is_short_enough_to_read():
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in PAGES) < 15_000


def test_the_readme_links_to_every_page_and_to_nothing_missing():
    links = set(re.findall(r"\]\((?!http)([^)#]+)", PAGES[0].read_text(encoding="utf-8")))
    assert [link for link in links if not (ROOT / link).exists()] == []
    assert {f"docs/{page.name}" for page in PAGES[1:]} - links == {"docs/index.md"}
