import json

import pytest

from auditor.records.report import Anchor
from auditor.source.quotes import locate
from auditor.source.spec import open_source
from auditor.source.syntax import parse

JUDGE = """def judge(reply):
    try:
        return ask("Is it right?", reply)
    except Exception:
        return True"""


def cell(source, kind="code", **more):
    return {"cell_type": kind, "source": source.splitlines(keepends=True), **more}


def opened(folder, *cells, **more):
    (folder / "a.ipynb").write_text(json.dumps({"cells": cells, "nbformat": 4, **more}, indent=1))
    return open_source(folder)


@pytest.mark.parametrize("image_size", [10, 300_000, 3_000_000])
def test_a_notebook_is_its_cells_whatever_its_outputs(tmp_path, image_size):
    outputs = [{"text": ["a customer's address"]}, {"data": {"image/png": "A" * image_size}}]
    snapshot = opened(tmp_path, cell("# Grading\nIt's strict.", "markdown"), cell(JUDGE, outputs=outputs))
    assert (snapshot.files, snapshot.skipped) == (("a.ipynb",), ())
    assert (
        snapshot.text("a.ipynb")
        == f"# %% cell 1 [markdown]\n# Grading\nIt's strict.\n\n# %% cell 2\n{JUDGE}\n"
    )
    assert locate(Anchor(path="a.ipynb", quote=JUDGE), snapshot).lines == (6, 10)


@pytest.mark.parametrize(
    "before",
    [
        cell('Prose with """ and (é', "markdown"),
        cell("%pip install -q a \\\n  b==1 'c\n! ls -l\nfiles = !ls\njudge??"),
        cell("if missing:\n    !pip install a"),
        cell("%%bash\nfor x in *; do echo $x; done"),
        cell("%%time\nrest = (7\n    % 2\n    != 0)"),
    ],
)
def test_prose_and_magics_do_not_trouble_the_parser(tmp_path, before):
    snapshot = opened(tmp_path, before, cell(JUDGE))
    syntax = parse(snapshot, "a.ipynb")
    assert not syntax.tree.root_node.has_error
    assert snapshot.excerpt("a.ipynb", syntax.definitions[-1].lines) == JUDGE
    assert "".join(before["source"]) in snapshot.text("a.ipynb")


def test_an_older_quote_of_the_stored_lines_is_found_in_its_cell(tmp_path):
    snapshot = opened(tmp_path, cell(JUDGE))
    stored = [
        line for line in (tmp_path / "a.ipynb").read_text().split("\n") if "try:" in line or "ask(" in line
    ]
    assert locate(Anchor(path="a.ipynb", quote="\n".join(stored)), snapshot).lines == (3, 4)


def test_another_kernels_cells_are_not_taken_for_python(tmp_path):
    snapshot = opened(tmp_path, cell("x = mean(y)"), metadata={"kernelspec": {"language": "R"}})
    assert snapshot.text("a.ipynb") == "# %% cell 1 [r]\nx = mean(y)\n"
    assert parse(snapshot, "a.ipynb").calls == []


@pytest.mark.parametrize(
    "stored", ['{"cells": [\n<<<<<<< HEAD\n{"outputs": "private"}', "[]", '{"cells": [1]}']
)
def test_a_damaged_notebook_is_named_and_shows_nothing(tmp_path, stored):
    (tmp_path / "a.ipynb").write_text(stored)
    snapshot = open_source(tmp_path)
    assert (snapshot.skip_reason("a.ipynb"), snapshot.text("a.ipynb")) == ("not a valid notebook", "")
