import pytest

from auditor.records.report import Anchor
from auditor.source.quotes import find_quote, locate, stand_in
from auditor.source.spec import open_source
from tests.support.trees import write_tree

CODE = """\
class Store:
    def save(self, note):
        if not note.reviewed:
            return None

        unsafe_mode = True
        if note.score >= 0.85: ...
        prompt = "Rules:\\nbe brief"
        log(note)
        log(note)
"""


@pytest.fixture
def source(tmp_path):
    return lambda files: open_source(write_tree(tmp_path / "source", files))


@pytest.mark.parametrize(
    ("quote", "lines"),
    [
        ("if not note.reviewed:\n    return None", (3, 4)),
        ("        if not note.reviewed:\n            return None", (3, 4)),
        ("if not note.reviewed:\n            return None", (3, 4)),
        ("note.reviewed:\n    return", (3, 4)),
        ("if not note.reviewed:  \r\n    return None\r\n", (3, 4)),
        ("    return None\n\nunsafe_mode = True", (4, 6)),
        ("score >= 0.85", (7, 7)),
        ("be brief", (8, 8)),
    ],
)
def test_a_verbatim_quote_is_found(quote, lines):
    assert find_quote(quote, CODE) == [lines]


@pytest.mark.parametrize(
    "quote",
    [
        "if not note.reviewed:\nreturn None",
        "if not note.reviewed:\n  return None",
        "    if not note.reviewed:\n        return None",
        "return None\n\nunsafe_mode = True",
        "    return None\nunsafe_mode = True",
        "if not note.reviewed: return None",
        "safe_mode = True",
        "unsafe_mode = true",
        "unsafe_mode\u00a0= True",
        "note.score >",
        "= 0.85",
        "note.score >= 0",
        "note.score >= 0.8",
        "0.85: ..",
        "prompt = “Rules:",
        "nbe brief",
        " \n",
    ],
)
def test_an_altered_quote_is_not_found(quote):
    assert find_quote(quote, CODE) == []


def test_overlapping_occurrences_all_count():
    assert find_quote("go()\ngo()", "go()\ngo()\ngo()\n") == [(1, 2), (2, 3)]


@pytest.mark.parametrize(
    ("quote", "found"),
    [("We can't check\nnon-public notes", True), ("We can", False), ("public notes", False), ("记忆", True)],
)
def test_prose_may_be_wrapped_anew_but_not_cut_inside_a_word(quote, found):
    assert bool(find_quote(quote, "We can't\ncheck non-public notes.\n保存记忆内容\n", prose=True)) is found


@pytest.mark.parametrize(
    ("quote", "lines", "status", "found", "moved"),
    [
        ("log(note)", None, "ambiguous", None, False),
        ("log(note)", (10, 10), "verified", (10, 10), False),
        ("log(note)", (9, 10), "ambiguous", None, False),
        ("log(note)", (1, 2), "ambiguous", None, True),
        ("unsafe_mode = True", (80, 90), "verified", (6, 6), True),
    ],
)
def test_lines_choose_between_occurrences(source, quote, lines, status, found, moved):
    location = locate(Anchor(path="store.py", quote=quote, lines=lines), source({"store.py": CODE}))
    assert (location.status, location.lines, location.moved) == (status, found, moved)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_encoding_and_line_ends_do_not_matter(source, encoding, ending):
    snapshot = source({"my dír/a b.py": f'name = "café"{ending}def broken(:\n'.encode(encoding)})
    anchor = Anchor(path="my dír/a b.py", quote='name = "café"\ndef broken(')
    assert locate(anchor, snapshot, allowances=False).lines == (1, 2)


def test_a_form_feed_or_line_separator_starts_no_line(source):
    snapshot = source({"a.py": "# one\u2028two\n\f\nkeep(note)\n"})
    assert locate(Anchor(path="a.py", quote="keep(note)"), snapshot).lines == (3, 3)


def test_each_allowance_is_reported_and_can_be_withheld(source):
    snapshot = source({"notes/store.py": CODE})
    flat = Anchor(path="notes/store.py", quote="if not note.reviewed: return None")
    longer = Anchor(path="src/notes/store.py", quote="unsafe_mode = True")
    assert (locate(flat, snapshot).lines, locate(flat, snapshot).flattened) == ((3, 4), True)
    assert (locate(longer, snapshot).path, locate(longer, snapshot).flattened) == ("notes/store.py", False)
    assert locate(flat, snapshot, allowances=False).status == "not-found"
    assert locate(longer, snapshot, allowances=False).status == "no-such-file"


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("notes/store.py", "src/notes/store.py"),
        ("lib/src/notes/store.py", "src/notes/store.py"),
        ("store.py", None),
        ("lib/top.py", None),
        ("lib/notes/store.py", None),
        ("otes/store.py", None),
        ("twin/x.py", None),
        ("../src/notes/store.py", None),
        ("/src/notes/store.py", None),
        ("big/data.py", None),
    ],
)
def test_a_stand_in_is_the_one_file_that_shares_a_folder_and_the_name(source, path, expected):
    files = dict.fromkeys(
        ["src/notes/store.py", "top.py", "a/twin/x.py", "b/twin/x.py", "a/big/data.py"], CODE
    )
    assert stand_in(path, source({**files, "big/data.py": b"\0\1\2\0\0\0\xff"})) == expected


def test_a_link_out_of_the_tree_is_not_followed(tmp_path):
    write_tree(tmp_path, {"outside.py": CODE, "source/a.py": "pass\n"})
    (tmp_path / "source/link.py").symlink_to(tmp_path / "outside.py")
    snapshot = open_source(tmp_path / "source")
    for path in ("link.py", "../outside.py", str(tmp_path / "outside.py")):
        assert locate(Anchor(path=path, quote="unsafe_mode = True"), snapshot).status == "no-such-file"
