import gc

import pytest

from auditor.source import kept, outlines
from auditor.source.outlines import outlined
from auditor.source.spec import open_source
from auditor.source.syntax import parse
from tests.support.trees import write_tree

FILES = {
    "a.py": "import os\n# é\nclass A(B):\n    def f(self):\n        self.g(os.x())\nrun()\n",
    "b.ts": "import {x} from './x'\nexport class A extends B { f() { x() } }\n",
    "c.go": "package c\ntype S interface { F() }\nfunc (t T) F() { g() }\n",
    "empty.py": "",
}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AUDITOR_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def told(syntax):
    return syntax.definitions, syntax.bases, syntax.imports, syntax.calls, syntax.code, syntax.statements


def in_a_new_run(snapshot, path):
    gc.collect()  # an outline that is still in use is shared
    return outlined(snapshot, path)


@pytest.mark.parametrize("path", FILES)
def test_a_kept_outline_says_what_a_parse_does_without_one(cache, tmp_path, monkeypatch, path):
    snapshot = open_source(write_tree(tmp_path / "source", FILES))
    in_a_new_run(snapshot, path)
    with monkeypatch.context() as patch:
        patch.setattr(outlines, "parse", None)
        syntax = in_a_new_run(snapshot, path)
        assert told(syntax) == told(parse(snapshot, path))
    assert [each.node for each in syntax.definitions] == [
        each.node for each in parse(snapshot, path).definitions
    ]


def test_an_edited_file_or_a_damaged_entry_is_parsed_again(cache, tmp_path):
    for name in ("first", "other"):
        snapshot = open_source(write_tree(tmp_path / "source", {"a.py": f"def {name}(): pass\n"}))
        assert in_a_new_run(snapshot, "a.py").definitions[0].name == name
    entries = list((cache / "outlines").iterdir())
    assert len(entries) == 2
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-3])
    assert in_a_new_run(snapshot, "a.py").definitions[0].name == "other"


def test_a_cache_that_cannot_be_written_is_no_error(cache, tmp_path):
    cache.write_text("a file")
    snapshot = open_source(write_tree(tmp_path / "source", FILES))
    assert told(in_a_new_run(snapshot, "a.py")) == told(parse(snapshot, "a.py"))


def test_a_later_run_masks_from_kept_readings_and_reads_an_edited_file_again(cache, tmp_path, monkeypatch):
    def text_in_a_new_run(text):
        monkeypatch.setattr(kept, "_readings", {})
        with kept.keeping_readings():
            return open_source(write_tree(tmp_path / "source", {"a.py": text})).text("a.py")

    assert text_in_a_new_run("db_password = ''\n") == "db_password = ''\n"
    secret, masked = "db_password = 'plum-tart-71'\n", "db_password = 'MASKED_SECRET'\n"
    assert text_in_a_new_run(secret) == masked
    monkeypatch.setattr("auditor.source.snapshot.find_secrets", None)
    monkeypatch.setattr("auditor.source.scan.encoding_of", None)
    assert text_in_a_new_run(secret) == masked
    (entry,) = (cache / "readings").iterdir()
    assert "plum" not in str(kept.load(entry))
