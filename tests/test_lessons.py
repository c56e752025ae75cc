"""Every lesson runs from top to bottom, and its folded answers are right.

An answer is a Markdown cell that holds `<details>`. Its ```python blocks are run. Each entry of
its `checks` metadata has an `answer`, which must stand in the text, and an expression that `holds`.
A cell tagged `wait` does not run by itself, so no other cell may need it.
"""

import ast
import json
import re
import symtable
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

LESSONS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
# These two are for finding one's way and for projecting.
WITHOUT_EXERCISES = ("00-start-here", "09-classroom-demo")
every_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def is_answer(cell):
    return cell.cell_type == "markdown" and "<details>" in cell.source


def proofs(cell):
    yield from re.findall(r"```python\n(.*?)```", cell.source, re.DOTALL)
    for check in cell.metadata.get("checks", []):
        assert check["answer"] in cell.source
        yield f"assert (lambda answer: {check['holds']})({check['answer']!r})"


@every_lesson
def test_lesson_states_its_aim_and_is_stored_clean(path):
    lesson = nbformat.read(path, as_version=4)
    nbformat.validate(lesson)
    assert "**Aim" in lesson.cells[0].source
    assert re.search(r"\d+ minutes", lesson.cells[0].source)
    assert "widgets" not in lesson.metadata
    for cell in lesson.cells:
        assert not cell.get("outputs")
        assert cell.get("execution_count") is None
        for link in re.findall(r"\]\(([^)]+\.ipynb)\)", cell.source):
            assert (path.parent / link).exists()


@every_lesson
def test_explanations_are_folded_and_no_cell_shows_its_plumbing(path):
    for cell in nbformat.read(path, as_version=4).cells:
        assert not re.search(r"(?m)^\*\*Explain\b", cell.source), cell.source
        assert not re.search(r"stack=|make_archive|zipfile", cell.source), cell.source


def test_no_two_cells_share_an_id():
    """A browser keeps a widget's work under its cell's id."""
    ids = [cell["id"] for path in LESSONS for cell in json.loads(path.read_bytes())["cells"]]
    assert len(set(ids)) == len(ids)


@every_lesson
def test_no_cell_needs_one_that_waits(path):
    from_waiting = set()
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type != "code":
            continue
        symbols = symtable.symtable(cell.source, cell.id, "exec").get_symbols()
        made = {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}
        used = {node.id for node in ast.walk(ast.parse(cell.source)) if isinstance(node, ast.Name)}
        assert not (used - made) & from_waiting, cell.source
        if "wait" in cell.metadata.get("tags", []):
            assert not cell.metadata.get("jupyter", {}).get("source_hidden"), cell.source
            from_waiting |= made
        else:
            from_waiting -= made


@every_lesson
@pytest.mark.slow
def test_lesson_runs_and_its_answers_hold(path, tmp_path):
    lesson = nbformat.read(path, as_version=4)
    answers = [cell for cell in lesson.cells if is_answer(cell)]
    exercises = [cell for cell in answers if "Show the answer" in cell.source]
    assert path.stem in WITHOUT_EXERCISES or len(exercises) >= 3
    cells = []
    for cell in lesson.cells:
        cells.append(cell)
        if is_answer(cell):
            checked = [nbformat.v4.new_code_cell(proof) for proof in proofs(cell)]
            assert checked, f"Nothing checks this answer: {cell.source}"
            cells += checked
    lesson.cells = cells
    folder = {"metadata": {"path": tmp_path}}
    NotebookClient(lesson, timeout=600, resources=folder, store_widget_state=False).execute()
    warnings = [out.text for cell in cells for out in cell.get("outputs", []) if "text" in out]
    assert not [text for text in warnings if "Warning" in text]
