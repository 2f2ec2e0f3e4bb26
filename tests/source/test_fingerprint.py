import pytest

from auditor.source.fingerprint import fingerprint
from auditor.source.spec import open_source
from tests.support.trees import write_tree

PY = "def f(a, b):\n    if a:\n        MARK(a, 'x y')\n    b = a[1]\n    return a, b\n"
JS = "function f(a) {\n  MARK('x', [a, 1]);\n  return (a + 1) * 2;\n}\n"
GO = "package p\n\nfunc F(a int) int {\n\tMARK(a)\n\treturn a + 1\n}\n"
DOC = 'def f():\n    """MARK is checked."""\n    return 1\n'
PROSE = "Intro.\n\nEach MARK is\nchecked.\n"


def same(tmp_path, name, old, new):
    found = []
    for folder, text in (("old", old), ("new", new)):
        line = text[: text.index("MARK")].count("\n") + 1
        found.append(
            fingerprint(open_source(write_tree(tmp_path / folder, {name: text})), name, (line, line))
        )
    return found[0] == found[1]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.py", PY, "import os\n\n\n" + PY + "\ndef g(): pass\n"),
        ("a.py", PY, PY.replace("    ", "\t").replace("\n", "\r\n")),
        ("a.py", PY, PY.replace("    if a:", '    """Doc."""\n    # why\n    if (a):  # so')),
        ("a.py", PY, PY.replace("(a, 'x y')", '(\n            a,\n            "x y",\n        )')),
        ("a.py", PY, PY.replace("return a, b", "return (a, \\\n b)")),
        ("a.js", JS, JS.replace(";", "").replace("'", '"').replace("1]", "1,] /* c */")),
        ("a.go", GO, GO.replace("MARK(a)", "MARK(\n\t\ta,\n\t) // c\n")),
        ("a.md", PROSE, "Other intro.\n\nEach MARK is checked.\n"),
    ],
)
def test_layout_comments_and_neighbours_do_not_count(tmp_path, name, old, new):
    assert same(tmp_path, name, old, new)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.py", PY, PY.replace("    b = a[1]", "        b = a[1]")),
        ("a.py", PY, PY.replace("x y", "x  y")),
        ("a.py", PY, PY.replace("'x y'", "b'x y'")),
        ("a.py", PY, PY.replace("a[1]", "a[1,]")),
        ("a.py", PY, PY.replace("a[1]", "(a[1],)")),
        ("a.py", PY, "@cache\n" + PY),
        ("a.py", PY.replace("x y", "x\\ny"), PY.replace("x y", "z\\ny")),
        ("a.py", "if a:\n    MARK()\n", "if b:\n    MARK()\n"),
        ("a.py", DOC, DOC.replace("checked", "trusted")),
        ("a.js", JS, JS.replace("(a + 1)", "a + 1")),
        ("a.go", GO, GO.replace("+", "-")),
        ("a.md", PROSE, PROSE.replace("checked", "trusted")),
    ],
)
def test_a_change_of_meaning_counts(tmp_path, name, old, new):
    assert not same(tmp_path, name, old, new)
