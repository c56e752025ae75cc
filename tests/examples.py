"""The Python in the manual's pages and in the lessons."""

import doctest
import json
import re


def examples_in(path):
    """Each example's language and code. A lesson's are its code cells, and those in its answers."""
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".ipynb":
        return re.findall(r"(?ms)^```(python|pycon)\n(.*?)^```", text)
    found = []
    for cell in json.loads(text)["cells"]:
        source = "".join(cell["source"])
        is_code = cell["cell_type"] == "code"
        found += [source] if is_code else re.findall(r"(?s)```python\n(.*?)```", source)
    return [("python", f"{code.rstrip()}\n") for code in found]


def run_examples(examples, name):
    """In order, sharing their names. A `pycon` session must print what it shows."""
    names, runner = {"__name__": "example"}, doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for language, code in examples:
        if language == "python":
            exec(code, names)
            continue
        session = doctest.DocTestParser().get_doctest(code, names, name, name, 0)
        assert runner.run(session, clear_globs=False).failed == 0
        names = session.globs
