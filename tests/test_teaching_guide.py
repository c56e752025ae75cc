"""What the teacher's guide claims in its tables is true."""

import re
from pathlib import Path

from cardwidgets import tennis

GUIDE = (Path(__file__).parents[1] / "docs" / "teaching.md").read_text(encoding="utf-8")


def test_every_pair_of_shots_comes_out_as_the_guide_says():
    claims = re.findall(r"`([^`]+)` (beats|matches) `([^`]+)`", GUIDE)
    assert len(claims) >= 8
    for first, verb, second in claims:
        assert tennis.compare(first, second).headline == f"{first} {verb} {second}"


def test_each_plan_fills_its_time_with_no_gap():
    plans = re.findall(r"### The (\d+)-minute(.*?)(?=\n##)", GUIDE, re.DOTALL)
    assert [minutes for minutes, _ in plans] == ["10", "45", "10", "45"]
    for minutes, plan in plans:
        starts, ends = zip(*re.findall(r"^\| (\d+)–(\d+) \|", plan, re.MULTILINE), strict=True)
        assert ("0", *ends) == (*starts, minutes)
