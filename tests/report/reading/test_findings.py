"""Findings come back from every form, and an author's own section of that name stays text."""

import html
import re

import pytest
from markdown_it import MarkdownIt

from auditor.records.report import Report, Section
from auditor.records.text import plain
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from tests.support.publisher import publisher_errors
from tests.support.sample_report import read, report_with_findings, sample_report

REPORT = report_with_findings()
MARKDOWN = write_markdown(REPORT)


def headings(markdown):
    return re.findall(r"(?m)^#{2,4} .*", markdown)


def test_findings_close_the_report_and_reliance_closes_the_conclusion():
    assert headings(MARKDOWN)[-5:] == [
        "## Findings",
        "#### EPI-FND-lost-draft",
        "#### EPI-FND-no-author",
        "### Refuted by a probe",
        "#### EPI-FND-overwrite",
    ]
    assert "## Bounded conclusion|### What can be relied on|## Shared records" in "|".join(headings(MARKDOWN))
    assert publisher_errors(MARKDOWN) == []


@pytest.mark.parametrize("write", [write_markdown, write_json])
def test_findings_come_back_with_verdicts_and_observations(write):
    document = read(write(REPORT))
    assert (document.report, document.flaws) == (REPORT, [])
    assert [finding.reproduced for finding in (*REPORT.findings, *REPORT.refuted)] == [True, False, False]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"- (Severity|Reach|Trigger|Remedy):", r"* **\1:**"),
        (r"- (Severity|Reach|Trigger|Consequence|Remedy|Routes):", r"\1:"),
        ("Severity: high", "severity: `High`."),
        (r"(?m)^#### (EPI-FND-(lost|no))", r"### \1"),
        ("## Findings", "## 7. Findings"),
        ("The caller gets it", "The caller\n  gets it"),
        (r"Routes: \[EPI-RTE-save\]\S+", "Routes: `EPI-RTE-save`."),
        ("(- Reach: opt-in)", r"\1\n- Routes: none"),
    ],
)
def test_an_editors_layout_changes_no_finding(old, new):
    edited, count = re.subn(old, new, MARKDOWN)
    document = read(edited)
    assert count
    assert (document.report.findings, document.report.refuted) == (REPORT.findings, REPORT.refuted)
    assert document.flaws == []


def test_findings_come_back_from_a_browser():
    page = MarkdownIt("commonmark").enable("table").render(MARKDOWN.partition("\n---\n")[2])
    page = re.sub(r"</t[dh]>\n(?=<t[dh])", "\t", page)
    text = "\n".join(line for line in html.unescape(re.sub("<[^>]+>", "", page)).split("\n") if line)
    report = read(text + "\n").report
    assert report.reliance == REPORT.reliance
    for ours, theirs in zip(
        (*REPORT.findings, *REPORT.refuted), (*report.findings, *report.refuted), strict=True
    ):
        assert (theirs.id, theirs.severity, theirs.routes) == (ours.id, ours.severity, ours.routes)
        assert (theirs.trigger, theirs.remedy) == (plain(ours.trigger), ours.remedy)
        assert [each.lines for each in theirs.anchors] == [(2, 3)]
        assert [each.result for each in theirs.observations] == [each.result for each in ours.observations]
    assert report.findings[0].verdict.outcome == "narrowed"
    assert report.findings[0].observations[0].code.startswith("def probe():\n    return")


def test_an_authors_own_findings_stay_text_beside_ours():
    own = "\n## Findings\n\nEPI-RTE-save is slow.\n\n### SEC-FND-001\n\nSeverity: high\n"
    older = read(write_markdown(sample_report()).replace("format-version: 2", "format-version: 1") + own)
    section = Section(heading="Findings", prose=["EPI-RTE-save is slow.", "SEC-FND-001", "Severity: high"])
    assert (older.report.findings, older.report.sections, older.flaws) == ([], [section], [])
    both = REPORT.model_copy(update={"sections": [section]})
    assert read(write_markdown(both)).report == both


def test_only_a_report_that_looked_for_findings_says_that_it_has_none():
    assert "Findings" not in write_markdown(sample_report())
    looked = Report(findings_intro=["Every lead was refuted."])
    assert "## Findings\n\nThis report records no finding.\n" in write_markdown(looked)
    assert read(write_markdown(looked)).report == looked


def test_ledger_fields_that_defer_to_the_record_share_one_line():
    row = write_markdown(sample_report()).split("Route ID:")[1]
    assert row.count("see record") == 1


def test_a_route_lists_its_findings_and_keeps_a_reviewers_words_there():
    report = report_with_findings()
    finding = next(each for each in report.findings if each.routes)
    markdown = write_markdown(report)
    line = re.search(r"^- Findings on this route: .*", markdown, re.MULTILINE)[0]

    assert f"[{finding.id}](#{finding.id.lower()})" in line
    assert read(markdown).report.routes == report.routes
    edited = write_markdown(read(markdown.replace(line, f"{line}, and one of ours", 1)).report)
    assert edited.count(line) == markdown.count(line) and f"{line}, and one of ours" in edited
