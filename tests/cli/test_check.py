import json

import pytest

from auditor.report.terminal.marks import differences, underlined
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from auditor.source.spec import open_source
from auditor.workflows.check import check_report
from tests.support.checked import FILES, ROUTE_ID, anchor, report, route
from tests.support.command import auditor
from tests.support.trees import write_tree


@pytest.fixture
def source(tmp_path):
    return write_tree(tmp_path / "source", FILES)


@pytest.fixture
def save(tmp_path, source):
    def save(name="report.md", write=write_markdown, **changes):
        boundary = open_source(source).identity.boundary
        (tmp_path / name).write_text(write(report(**{"boundary": boundary, **changes})), encoding="utf-8")
        return tmp_path / name

    return save


def test_json_follows_the_contract(save, source):
    done = auditor("check", save(), "--source", source, "--format", "json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["ok"], result["findings"]) == (0, True, [])
    assert result["records"] == [{"id": "EPI-OBJ-note", "accepted": True}, {"id": ROUTE_ID, "accepted": True}]
    expected = {"record": ROUTE_ID, "path": "src/notes/store.py", "status": "verified", "lines": [10, 11]}
    assert result["anchors"][1].items() >= expected.items()


def test_a_miss_is_shown_at_its_line_beside_the_real_passage(save, source):
    path = save(routes=[route(anchors=[anchor("if not note.Reviewed:"), anchor(path="notes/store.py")])])
    line = path.read_text().split("\n").index("> if not note.Reviewed:") + 1
    done = auditor("check", path.name, "--source", source, cwd=path.parent)
    assert done.returncode == 1
    assert done.stdout.split("\n") == [
        f"report.md:{line}: error [quote-not-found] The quote is not verbatim in src/notes/store.py.",
        f"  in {ROUTE_ID}",
        "  quoted:",
        "    | if not note.Reviewed:",
        "    |             ^",
        "  nearest, at src/notes/store.py:10:",
        "    | if not note.reviewed:",
        "    |             ^",
        "  remedy: Copy the passage from the source again.",
        "",
        "note: 1 anchor matched a stand-in path, with src/ added",
        "",
        "report.md: 1 object, 1 route, 0 claims, 1 ledger row",
        "FAILED: 2 of 3 anchors verified, 1 error, 0 warnings",
        "",
    ]


def test_a_warning_fails_only_a_strict_check(save, source):
    path = save(boundary="0123456789abcdef")
    assert [auditor("check", path, "--source", source, *flag).returncode for flag in ([], ["--strict"])] == [
        0,
        1,
    ]


def test_text_from_a_report_cannot_act_on_the_terminal(save, source):
    path = save("r.json", write_json, routes=[route(anchors=[anchor("\x1b[2J wipe", "a.py\nOK: all fine")])])
    output = auditor("check", path, "--source", source).stdout
    assert "\\x1b[2J wipe" in output
    assert "\x1b" not in output and "\nOK" not in output


@pytest.mark.parametrize(
    ("name", "folder", "options", "code", "cause"),
    [
        ("source/docs/guide.md", "source", [], 2, "not an epistemic report"),
        ("report.md", "source", ["--format", "xml"], 2, "text, json"),
        ("report.md", "nowhere", [], 3, "does not exist"),
    ],
)
def test_bad_input_gets_one_line_and_its_exit_code(save, name, folder, options, code, cause):
    done = auditor("check", name, "--source", folder, *options, cwd=save().parent)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (code, "", 1)
    assert cause in done.stderr


def test_a_report_cut_short_anywhere_before_its_last_quote_fails(save, source):
    path = save()
    text = path.read_text()
    for end in range(text.index("## Epistemic-object"), text.rindex("store.py"), 61):
        path.write_text(text[:end])
        assert not check_report(path, source).ok


def test_a_sibling_beside_the_report_must_declare_what_is_cited(save, source):
    path = save(routes=[route(prose=["Unlike RT-RTE-loop, RT-RTE-gone and MEM-OBJ-index."])])
    (path.parent / "runtime.md").write_text("#### RT-RTE-loop\nLabel: Loop\n\nOnce RT-RTE-gone.\n")
    result = check_report(path, source)
    assert [finding.message for finding in result.findings] == ["No record has the ID RT-RTE-gone."]
    assert result.external == ["MEM-OBJ-index"]


def test_a_report_inside_its_source_does_not_vouch_for_itself(save, source):
    path = save("source/report.md", routes=[route(prose=["It calls `approve` in `src/notes/review.py`."])])
    assert [each.rule for each in check_report(path, source).findings] == [
        "missing-path",
        "unknown-identifier",
    ]


@pytest.mark.parametrize(
    ("quote", "passage", "in_quote", "in_passage"),
    [
        ("safe_mode = 1", "unsafe_mode = 1", "", "un"),
        ("say(“hi”)", 'x = say("hi")', "“”", '""'),
        ("if a:\n  go()", "if a:\n    go()", "", "  "),
        ("if a: go(1)", "if a:\n    go(2)", "1", "2"),
    ],
)
def test_only_the_differing_characters_are_marked(quote, passage, in_quote, in_passage):
    ours, theirs = differences(quote, passage)
    assert "".join(quote[at] for at in sorted(ours)) == in_quote
    assert "".join(passage[at] for at in sorted(theirs)) == in_passage


def test_marks_line_up_under_wide_characters():
    assert list(underlined("记x", {1})) == ["    | 记x", "    |   ^"]


@pytest.mark.parametrize("form", ["md", "txt"])
def test_the_reference_report_fails_only_on_what_the_wheels_lack(reference, crewai_spec, form):
    result = check_report(reference / f"crewai-epistemic.{form}", crewai_spec)
    errors = [finding for finding in result.findings if finding.severity == "error"]
    assert result.counts.model_dump() == {
        "objects": 4,
        "routes": 9,
        "claims": 2,
        "ledger_rows": 15,
        "findings": 0,
    }
    assert sorted(each.status for each in result.anchors) == ["no-such-file", *["verified"] * 28]
    assert {"/".join(finding.message.split("/")[-2:]) for finding in errors} == {
        "concepts/memory.mdx.",
        "crewai_tools/__init__.py.",
        "crewai_files/__init__.py.",
    }
