import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditor.records.coverage import part_row
from auditor.records.report import CoverageRow, Rejection
from auditor.report.reading.load import read_document
from auditor.review.comparison import compare_reports
from auditor.review.decisions import Choice
from auditor.review.workflow import ReviewSession
from auditor.workflows.check import check_report
from tests.support.command import auditor
from tests.support.reviewed import (
    ASK,
    DROP,
    GATE,
    SORT,
    finding,
    lay_out,
    report,
    route,
)
from tests.support.reviewing import (
    DRAFT,
    REFERENCE,
    arguments,
    choices,
    decide,
    decide_all,
    merged,
    open_review,
    reopen,
    written,
)
from tests.support.scripted_crew import Script

OTHER_WORDS = dict.fromkeys(("label", "trigger", "consequence"), "Age erases notes")
RICH_DRAFT = DRAFT.model_copy(
    update={
        **finding("lost", GATE, routes=["EPI-RTE-gate", "EPI-RTE-rank"]),
        "coverage": [
            CoverageRow(operation="Digests", paths="`src/notes/store.py`", coverage="Read; EPI-RTE-rank.")
        ],
        "reliance": ["The order is stable (EPI-RTE-order)."],
    }
)
RICH_REFERENCE = REFERENCE.model_copy(
    update=finding("old", DROP, **OTHER_WORDS, routes=["EPI-RTE-save", "EPI-RTE-forget"])
)


@settings(max_examples=15)
@given(st.lists(st.sampled_from(Choice), min_size=9, max_size=9))
def test_any_decisions_give_a_report_that_passes_the_check(tmp_path_factory, answers):
    folder = tmp_path_factory.mktemp("review")
    review = open_review(folder, RICH_DRAFT, RICH_REFERENCE)
    for each, choice in zip(review.points, answers, strict=True):
        review.decide(each, choice, "Because of EPI-RTE-none.")
    for file in review.finish().files[:2]:
        findings = check_report(folder / file, folder / "source").findings
        assert [each for each in findings if each.rule != "other-source"] == []


@pytest.mark.parametrize(
    ("choice", "side"), [(Choice.DRAFT, "draft"), (Choice.REFERENCE, "reference"), (Choice.OPEN, "reference")]
)
def test_one_choice_throughout_gives_that_report(tmp_path, choice, side):
    decide_all(open_review(tmp_path, RICH_DRAFT, RICH_REFERENCE), choice).finish()
    result = compare_reports(tmp_path / "out/report.md", tmp_path / f"{side}.md", tmp_path / "source")
    assert not result.diff.differs


def test_a_new_route_gets_a_free_id_and_brings_its_object_and_its_conclusion(tmp_path):
    review = open_review(tmp_path)
    decide(review, "rank", Choice.DRAFT)
    result = merged(review, tmp_path)
    assert (result.routes[-1].id, result.routes[-1].prose) == (
        "EPI-RTE-other-rank",
        ["Condenses what EPI-RTE-rank gives."],
    )
    assert [row.object for row in result.inventory] == ["EPI-OBJ-note", "EPI-OBJ-digest"]
    assert result.conclusion[-1] == "A model condenses (EPI-RTE-other-rank)."


def test_a_taken_record_keeps_the_trusted_id_and_its_own_links(tmp_path):
    review = open_review(tmp_path)
    decide(review, "order", Choice.DRAFT)
    result = merged(review, tmp_path)
    assert [row.force for row in result.ledger if row.routes == "EPI-RTE-rank"] == ["ranking — by age"]
    assert (result.links, result.cited_files) == (DRAFT.links, DRAFT.cited_files)
    assert "Taken from the draft: EPI-RTE-rank." in result.scope[0]


def test_a_rejection_leaves_a_trace_and_takes_its_conclusion_along(tmp_path):
    review = open_review(tmp_path)
    decide(review, "forget", Choice.REJECT, "Nothing calls it.")
    result = merged(review, tmp_path)
    [rejection] = result.rejections
    assert (rejection.name, rejection.stopped_by) == ("forget", "reviewer")
    assert rejection.reason == "Nothing calls it. (route “A route”; quoted forget in src/notes/store.py)"
    assert result.conclusion == REFERENCE.conclusion[:1]


def test_a_draft_record_that_fails_the_check_is_not_taken(tmp_path):
    review = open_review(tmp_path, report(route("a", GATE, "shelf.verify(note)")), report(route("a", GATE)))
    review.decide(review.points[0], Choice.DRAFT)
    result = review.finish()
    assert result.check.ok
    assert "Not taken: EPI-RTE-a. The draft's version fails the check." in result.notices[0]


def test_a_reference_that_cannot_pass_is_named_as_the_cause(tmp_path):
    files = lay_out(tmp_path, report(), report(route("a", "shelf.verify(note)")))
    done = auditor(*arguments(files, tmp_path))
    assert done.returncode == 1
    assert "quote-not-found" in done.stdout
    assert "The reference itself fails on this source" in done.stdout


def test_a_finding_whose_route_is_left_out_cites_the_others(tmp_path):
    review = open_review(tmp_path, RICH_DRAFT)
    decide(review, "lost", Choice.DRAFT)
    result = merged(review, tmp_path)
    assert [(each.id, each.routes) for each in result.findings] == [("EPI-FND-lost", ["EPI-RTE-save"])]
    assert not any("Digests" in row.operation for row in result.coverage)
    assert result.reliance == []


def test_new_findings_take_their_rank_among_the_references(tmp_path):
    draft = report(finding("a", GATE), finding("b", SORT, severity="low"), finding("c", ASK, severity="low"))
    review = open_review(tmp_path, draft, report(finding("old", DROP, **OTHER_WORDS, severity="medium")))
    for name in "ab":
        decide(review, name, Choice.DRAFT)
    result = merged(review, tmp_path)
    assert [each.id[8:] for each in result.findings] == ["a", "old", "b"]
    assert result.findings_intro == ["Findings of the draft that the review did not take: 1."]
    assert "3 findings (1 high, 1 medium, 1 low)" in (tmp_path / "out/summary.md").read_text()


def test_nothing_is_vouched_for_once_its_record_is_rejected(tmp_path):
    reference = REFERENCE.model_copy(update={"reliance": ["It is gated (EPI-RTE-save, EPI-RTE-forget)."]})
    review = open_review(tmp_path, DRAFT, reference)
    decide(review, "forget", Choice.REJECT)
    assert merged(review, tmp_path).reliance == []


def test_keeping_both_gives_each_its_own_rows_and_is_not_done_twice(tmp_path):
    draft, reference = (report(route("a", GATE, force=force)) for force in ("advisory", "enforcing"))
    review = open_review(tmp_path, draft, reference)
    decide(review, "a", Choice.BOTH)
    rows = [("EPI-RTE-a", "enforcing"), ("EPI-RTE-other-a", "advisory")]
    assert [(row.routes, row.force) for row in merged(review, tmp_path).ledger] == rows
    again = reopen(tmp_path, draft, written(tmp_path))
    assert Choice.OPEN not in choices(again)
    assert [(row.routes, row.force) for row in merged(again, tmp_path).ledger] == rows


def test_a_paired_object_changes_only_with_its_route(tmp_path):
    for choice, quote in ((Choice.REFERENCE, "class Note:"), (Choice.DRAFT, "class Note:\n    text: str")):
        review = open_review(tmp_path)
        decide(review, "gate", choice)
        assert [(each.id, each.anchors[0].quote) for each in merged(review, tmp_path).objects] == [
            ("EPI-OBJ-note", quote)
        ]


def audited(name, read, *parts, **fields):
    scope = [
        f"The crew read {read} of 90 lines of code, in 1 area. Tests are not counted.",
        f"A language model ({name}) wrote the records.",
    ]
    coverage = [part_row("`src/notes`", read, 90, [f"`src/notes/{name}/`"])]
    return report(*parts, **{"run_id": f"AAS-{name}-01", "scope": scope, "coverage": coverage} | fields)


def test_the_merge_has_the_drafts_account_of_what_was_read_and_a_reviewers_remarks(tmp_path):
    stopped = [Rejection(name="digests", stopped_by="budget", reason="No money.")]
    old = audited("old", 10, route("a", GATE), rejections=stopped)
    remarked = old.coverage[0].model_copy(update={"coverage": f"{old.coverage[0].coverage} Ask the team."})
    old = old.model_copy(
        update={"scope": ["This report is partial: no money.", *old.scope], "coverage": [remarked]}
    )
    new = audited("new", 60, route("a", GATE), *(finding(f"f{n}", SORT) for n in range(7)))
    result = merged(decide_all(open_review(tmp_path, new, old), Choice.DRAFT), tmp_path)
    assert (result.run_id, result.partial) == ("AAS-new-01", False)
    assert result.scope[0].endswith("Taken from the draft: 7 findings.")
    assert result.scope[1:] == [
        *(f"From the draft (AAS-new-01): {text}" for text in new.scope),
        "From the earlier report (AAS-old-01): A language model (old) wrote the records.",
    ]
    assert [row.coverage for row in result.coverage] == [f"{new.coverage[0].coverage} Ask the team."]
    assert "read 60 of 90 lines" in (tmp_path / "out/summary.md").read_text()


def test_a_partial_draft_gives_a_partial_report(tmp_path):
    stopped = [Rejection(name="digests", stopped_by="budget", reason="No money.")]
    draft = audited("new", 60, route("a", GATE), rejections=stopped)
    result = merged(decide_all(open_review(tmp_path, draft, report()), Choice.DRAFT), tmp_path)
    assert result.rejections == stopped
    assert "This report is partial" in result.conclusion[0]
    assert "**This report is partial**" in (tmp_path / "out/summary.md").read_text()


def test_the_references_paths_take_the_sources_layout(tmp_path):
    prose = [
        "See `lib/src/notes/store.py`, `lib/src/notes/` and https://example.invalid/lib/src/notes/store.py."
    ]
    review = open_review(
        tmp_path,
        report(route("b", SORT)),
        report(route("a", GATE, path="lib/src/notes/store.py", prose=prose)),
    )
    decide(review, "b", Choice.DRAFT)
    kept = merged(review, tmp_path).routes[0]
    assert kept.anchors[0].path == "src/notes/store.py"
    assert kept.prose == [prose[0].replace("`lib/", "`")]


@pytest.mark.parametrize(
    ("choice", "paths"),
    [(Choice.DRAFT, []), (Choice.BOTH, ["`src/notes/store.py`; gone.py in src/notes (not in this source)"])],
)
def test_a_row_or_paragraph_on_a_file_that_the_source_lacks_is_a_decision(tmp_path, choice, paths):
    row = CoverageRow(
        operation="Export", paths="`src/notes/store.py`; `src/notes/gone.py`", coverage="Not read."
    )
    reference = report(
        route("a", GATE), coverage=[row], scope=["All of `src/notes/lost.py` was read.", "Kept."]
    )
    review = open_review(tmp_path, report(route("a", GATE)), reference)
    assert not review.finish().check.ok
    decide(review, "Export", choice)
    decide(review, "scope 1", Choice.DRAFT)
    result = merged(open_review(tmp_path, report(route("a", GATE)), reference), tmp_path)
    assert [each.paths for each in result.coverage] == paths
    assert result.scope[1:] == ["Kept."]


def test_a_paragraph_of_the_draft_that_fails_the_check_stays_out(tmp_path):
    draft = report(route("a", GATE), conclusion=["See `src/notes/gone.py` (EPI-RTE-a)."])
    result = decide_all(open_review(tmp_path, draft, report()), Choice.DRAFT).finish()
    assert result.check.ok
    assert "The draft's conclusion 1 fails the check" in result.notices[0]


def test_none_of_an_earlier_audits_counts_outlives_a_newer_audits(tmp_path, run_crew):
    audit = run_crew(Script()).report
    earlier = audit.model_copy(
        update={
            "findings": [],
            "scope": [re.sub(r"\d+", "777", text) for text in audit.scope],
            "coverage": [
                row.model_copy(update={"coverage": re.sub(r"\d+", "777", row.coverage)})
                for row in audit.coverage
            ],
        }
    )
    paths = lay_out(tmp_path, audit, earlier)[:2]
    review = ReviewSession(*paths, tmp_path / "jotter", tmp_path / "d.json", tmp_path / "merged")
    assert decide_all(review, Choice.DRAFT).finish().check.ok
    result = read_document(tmp_path / "merged/report.md").report
    assert result.coverage == audit.coverage
    assert [text for text in result.scope[1:] if "777" in text] == []
    assert (tmp_path / "merged/summary.md").read_text() == (tmp_path / "out/summary.md").read_text()
