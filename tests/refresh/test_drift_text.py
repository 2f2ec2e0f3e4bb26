from dataclasses import replace
from pathlib import Path

import pytest

from auditor.records.report import Anchor, CoverageRow, Report, Route
from auditor.refresh.dry_run import find_drift
from auditor.refresh.show.drift import as_text, formatted
from auditor.refresh.show.overview import DryRun
from auditor.report.writing.markdown import write_markdown
from tests.support.trees import write_tree

OLD = {
    "desk/gate.py": "from desk.grading import grade\n\n\ndef send(draft):\n    return grade(draft) > 7\n\n\n"
    "def hold(draft):\n    return grade(draft) < 3\n\n\n"
    "def file(draft):\n    note = grade(draft)\n    return archive(draft, note)\n",
    "desk/grading.py": "def grade(draft):\n    score = len(draft)\n    return min(score, 10)\n",
    "desk/purge.py": "def purge(drafts):\n" + "".join(f"    drafts.pop({n})\n" for n in range(40)),
    "desk/count.py": "def count(drafts):\n    return len(drafts)\n",
}
NEW = {
    "desk/gate.py": OLD["desk/gate.py"].replace("archive(draft, note)", "None"),
    "desk/grading.py": OLD["desk/grading.py"].replace("10", "5"),
    "desk/count.py": OLD["desk/count.py"],
}
QUOTES = {
    "filing": ("desk/gate.py", "return archive(draft, note)"),
    "sending": ("desk/gate.py", "return grade(draft) > 7"),
    "holding": ("desk/gate.py", "return grade(draft) < 3"),
    "grading": ("desk/grading.py", "score = len(draft)"),
    "purging": ("desk/purge.py", "drafts.pop(39)"),
    "counting": ("desk/count.py", "return len(drafts)"),
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drift")
    routes = [
        Route(id=f"EPI-RTE-{name}", label=name, anchors=[Anchor(path=path, quote=quote)])
        for name, (path, quote) in QUOTES.items()
    ]
    rows = [
        CoverageRow(operation="Desk", paths=paths, coverage="Read.")
        for paths in ("`desk/gate.py`; `desk/purge.py`", "`desk/gate.py`; `desk/grading.py`")
    ]
    report = folder / "report.md"
    report.write_text(write_markdown(Report(routes=routes, coverage=rows)))
    result = find_drift(report, write_tree(folder / "old", OLD), write_tree(folder / "new", NEW))
    return DryRun(result, Path("audit/report.md"), "https://me:secret@example.org/desk@v1", "my desk")


@pytest.fixture
def text(run):
    return as_text(run)


def section(text, heading):
    return next(part for part in text.split("\n\n") if part.startswith(heading)).split("\n")[1:]


def test_a_table_opens_the_text_and_the_next_step_closes_it(text):
    table = section(text, "audit/report.md")
    assert text.startswith("audit/report.md")
    assert [line.split()[0] for line in table] == [
        "gone",
        "gone",
        "changed",
        "indirect",
        "indirect",
        "unchanged",
    ]
    assert table[1].endswith("EPI-RTE-purging  1 of 1 quote lost; was in purge")
    closing = text.split("\n\n")[-1]
    assert closing.startswith("2 gone, 1 changed, 2 indirect, 1 unchanged")
    assert closing.endswith("--to 'my desk' --out audit --model MODEL")
    assert "secret" not in text


def test_a_brief_run_has_the_table_and_no_diff(run, text):
    brief = as_text(run, brief=True)
    assert section(brief, "audit/report.md") == section(text, "audit/report.md")
    assert "@@" in text
    assert "@@" not in brief


def test_a_comment_fits_one_screen_and_a_label_stays_text(run):
    hostile = run.result.records[0].model_copy(update={"label": "a | <img src=x> @everyone"})
    result = run.result.model_copy(update={"records": [hostile] * 300})
    comment = formatted(replace(run, result=result), "md")
    assert len(comment.split("\n")) < 35
    assert "And 290 more." in comment
    assert "a \\| \\<img src=x> @&#8203;everyone" in comment


def test_a_diff_stands_once_under_the_record_that_quotes_its_code(text):
    assert text.count("min(score, 5)") == 1
    assert "    +    return min(score, 5)" in section(text, "EPI-RTE-grading")
    assert "  Shown under EPI-RTE-grading: grade" in section(text, "EPI-RTE-filing")


def test_a_change_behind_several_records_is_named(text):
    assert section(text, "Changes behind") == ["    2 of 2  desk/grading.py:1-3 grade"]


def test_deleted_code_is_cut_short_and_says_so(text):
    assert section(text, "EPI-RTE-purging")[-1] == "    … 30 more lines in --format json"


def test_coverage_rows_of_one_name_list_each_file_once(text):
    assert section(text, "Coverage rows") == [
        "  Desk (2 rows)",
        "    vanished  desk/purge.py",
        "    changed   desk/gate.py",
        "    changed   desk/grading.py",
    ]
