import re

import pytest

from auditor.check.proposal import check_proposal
from auditor.check.report import check_document
from auditor.check.rules import RULES
from auditor.records.document import Document, Flaw
from auditor.records.report import CoverageRow, Objection, Record, Rejection, Report, Section, Verdict
from tests.support.checked import ROUTE_ID, anchor, finding, report, route, row
from tests.support.checkout import ROOT


def with_route(**changes):
    return report(routes=[route(**changes)])


def quoting(*arguments, **fields):
    return with_route(anchors=[anchor(*arguments, **fields)])


def with_row(**changes):
    return report(ledger=[row(**changes)])


def with_finding(**changes):
    return report(findings=[finding(**changes)])


def saying(text):
    return with_route(prose=[text])


def concluding(text):
    return report(conclusion=[f"{text} See {ROUTE_ID}."])


def covering(paths):
    return report(coverage=[CoverageRow(operation="Other", paths=paths, coverage="Not read.")])


BROKEN = [
    ("controlled-value", with_finding(severity="critical")),
    ("controlled-value", with_finding(reach="dead")),
    ("finding-field", with_finding(remedy="")),
    ("finding-field", with_finding(routes=["EPI-OBJ-note"])),
    ("dangling-citation", with_finding(routes=["EPI-RTE-gone"])),
    ("long-finding", with_finding(disclosure="word " * 69)),
    ("missing-label", with_finding(label="")),
    ("record-id", with_finding(id="EPI-RTE-lost-draft")),
    ("duplicate-id", report(findings=[finding()], refuted=[finding()])),
    ("no-anchor", with_finding(anchors=[])),
    ("quote-not-found", with_finding(anchors=[anchor("if note.reviewed:")])),
    ("uncited-conclusion", report(reliance=["Notes are kept."])),
    ("overall-score", report(reliance=[f"Overall score: 7/10. See {ROUTE_ID}."])),
    ("empty-report", Report()),
    ("record-id", report(routes=[route(), route(id="EPI-RTE-one-two-three-four")])),
    ("record-id", report(routes=[route(), route(id="EPI-RTE-Gate")])),
    (
        "record-id",
        report(routes=[route(), route(id="EPI-OBJ-gate")], ledger=[row(), row(routes="EPI-OBJ-gate")]),
    ),
    ("duplicate-id", report(routes=[route(), route()])),
    ("missing-label", with_route(label="")),
    ("dangling-citation", saying("Unlike EPI-RTE-ranking.")),
    ("dangling-citation", saying("Unlike RT-RTE-Ranking.")),
    ("dangling-citation", report(ledger_notes=["Unlike EPI-RTE-ranking."])),
    ("route-field", with_route(invalidation="")),
    ("route-field", with_route(invalidation="Inapplicable, as nothing is kept")),
    ("ledger-field", with_row(gap="")),
    ("ledger-field", report(ledger=[row(), row(routes="the gate")])),
    ("controlled-value", with_route(operation_status="verified")),
    ("controlled-value", with_row(function="storage")),
    ("controlled-value", with_row(function="other — ")),
    ("controlled-value", with_row(status="done")),
    ("controlled-value", with_row(relation="truth-apt transformation: summary")),
    ("controlled-value", with_row(relation="non-truth-apt policy/content update")),
    ("controlled-value", with_row(force="binding — drafts are dropped")),
    ("route-without-row", report(ledger=[])),
    ("lines-in-prose", saying("See `src/notes/store.py:10-11`.")),
    ("lines-in-prose", saying("See `store.py:10`.")),
    ("lines-in-prose", saying("See https://example.org/notes/blob/main/src/notes/store.py#L10-L11.")),
    ("no-anchor", with_route(anchors=[])),
    ("no-attribution", quoting(path="")),
    ("no-such-file", quoting(path="src/notes/keep.py")),
    ("no-such-file", quoting(path="src/notes/logo.png")),
    ("quote-not-found", quoting("if note.reviewed:")),
    ("quote-not-found", report(loose_anchors=[anchor("if note.reviewed:")])),
    (
        "quote-not-found",
        report(sections=[Section(heading="Appendix", anchors=[anchor("if note.reviewed:")])]),
    ),
    ("ambiguous-quote", quoting("log(note)")),
    ("quote-moved", quoting(lines=(1, 2))),
    ("slight-quote", quoting("return None")),
    ("slight-quote", quoting("write_text")),
    ("slight-quote", quoting("")),
    ("no-code-evidence", quoting("# Only reviewed notes are kept.")),
    ("no-code-evidence", quoting("for the audit trail")),
    ("no-code-evidence", quoting("Keeps reviewed notes")),
    ("no-code-evidence", quoting("Every note is reviewed", "docs/guide.md")),
    ("no-code-evidence", quoting("assert save(draft)", "tests/test_store.py")),
    ("missing-path", saying("It calls `src/notes/review.py`.")),
    ("missing-path", saying("It calls src/notes/review.py, then returns.")),
    ("missing-path", saying("It calls `lib/other/store.py`.")),
    ("missing-path", saying("It calls `src/state/review.go`.")),
    ("missing-path", covering("`src/notes/rank.py`; `config/limits.yaml`")),
    ("unknown-path", saying("It generates `app/own/rank.py`.")),
    ("unknown-path", saying("It reads `config/limits.yaml`.")),
    ("unknown-identifier", saying("It calls `Note.approve()`.")),
    ("unknown-identifier", saying("It reads `eviewed`.")),
    ("other-source", report(boundary="0123456789abcdef")),
    ("no-run-evidence", with_route(operation_status="observed")),
    ("no-run-evidence", with_route(implementation_status="causally supported")),
    ("no-run-evidence", with_row(status="observed, implementation uninspected")),
    ("merged-functions", with_row(function="check/evidence production; disposition/acceptance")),
    ("merged-functions", with_row(function="check and disposition")),
    ("uncited-conclusion", report(conclusion=["Notes are kept."])),
    ("overall-score", concluding("Overall score: 7/10.")),
    ("overall-score", concluding("Notes are kept. **Overall verdict:** trustworthy.")),
    ("overall-score", concluding("The overall epistemic grade is B+.")),
    ("overall-score", concluding("Overall, the system scores 4 out of 5.")),
    ("overall-score", concluding("We rate this system 80%.")),
]

HONEST = [
    with_finding(disclosure="word " * 68, routes=[]),
    Report(findings=[finding(routes=[])]),
    report(conclusion=["This report is partial: the cost limit was reached."]),
    report(reliance=["Nothing is lost (EPI-FND-lost-draft)."], refuted=[finding()]),
    report(),
    report(routes=[], objects=[], ledger=[], coverage=[], conclusion=["no route found within boundary"]),
    saying(
        "It keeps and/or drops notes, as check/evidence production, in React/Next.js or read.py/write.py."
    ),
    saying("See https://example.org/a/b.py, example.org/a/b.py, `example.org:8080` and ~/notes/own.py."),
    saying("All of `src/**/*.py`, `src/notes/`, `src/notes`, `notes/rank.py` and `runs/<id>/out.py`."),
    saying("It writes `state/notes.json`, `cache/first.py` and `/var/notes/all.py`."),
    saying("It calls `Note.text`, `save()` and `store.py`, and is `wired`."),
    saying("Unlike EPI-OBJ-note's text."),
    saying("It raises `IndexError`."),
    covering("`src/notes/`; `src/notes/logo.png`; `.`; `docs/*.md`"),
    concluding("The overall score is the mean of three ratings, from 1 to 10."),
    concluding("The overall score is 0/10 when parsing fails, and a score of 7/10 passes."),
    concluding("Overall score: the judge averages its three marks."),
    concluding("This is no overall verdict. The judge rates each note 1 out of 5."),
    with_row(
        function="other — a check whose acceptance lies elsewhere", evaluator="a check, then acceptance"
    ),
    with_row(force="plan proposal; applied below", relation="non-truth-apt policy/content update: a flag"),
    with_row(force="see record", relation="no content change."),
    with_route(invalidation="inapplicable — nothing expires"),
    with_route(anchors=[anchor("# Only reviewed notes are kept."), anchor()]),
    with_route(operation_status="observed", anchors=[anchor(), anchor("saved note 17", "runs/first.log")]),
    report(
        routes=[route(implementation_status="claimed", anchors=[anchor("Keeps reviewed notes")])],
        ledger=[row(status="doctrine only")],
    ),
    report(other_records=[Record(id="EPI-ABS-expiry", label="No expiry")]),
    report(
        rejections=[Rejection(name="x", stopped_by="checker", reason="No `src/notes/x.py` for EPI-RTE-x.")]
    ),
    with_route(
        verdict=Verdict(
            outcome="narrowed",
            objections=[
                Objection(statement="It calls `src/notes/x.py`.", reason="It does not.", anchor=anchor())
            ],
        )
    ),
]
LAYOUT_RULES = {
    "missing-section",
    "section-order",
    "front-matter",
    "cell-count",
    "unplaced-text",
    "broken-link",
    "cut-short",
}


@pytest.mark.parametrize(("rule", "broken"), BROKEN)
def test_a_fault_breaks_its_rule_and_no_other(snapshot, rule, broken):
    result = check_document(Document(broken), snapshot)
    assert [finding.rule for finding in result.findings] == [rule]
    assert result.ok is (RULES[rule].severity == "warning")
    assert not check_document(Document(broken), snapshot, strict=True).ok


@pytest.mark.parametrize("honest", HONEST)
def test_an_honest_report_has_no_finding(snapshot, honest):
    assert check_document(Document(honest), snapshot).findings == []
    assert check_proposal(honest, snapshot) == []


@pytest.mark.parametrize(("rule", "broken"), [case for case in BROKEN if case[0] != "empty-report"])
def test_the_guardrail_gives_the_same_errors(snapshot, rule, broken):
    expected = [rule] if RULES[rule].severity == "error" or rule == "long-finding" else []
    assert [finding.rule for finding in check_proposal(broken, snapshot)] == expected


def test_every_rule_has_a_case():
    assert {rule for rule, _ in BROKEN} | LAYOUT_RULES == set(RULES)


def test_the_manual_lists_each_rule_under_its_severity():
    manual = (ROOT / "docs" / "checking.md").read_text(encoding="utf-8")
    tables = re.findall(r"(?ms)^\| (Error|Warning) \|(.*?)\n\n", manual)
    rows = [(name, kind.lower()) for kind, table in tables for name in re.findall(r"(?m)^\| `(.+?)`", table)]
    assert sorted(rows) == sorted((name, rule.severity) for name, rule in RULES.items())


def test_findings_carry_their_lines_and_reject_only_their_record(snapshot):
    lines = {("routes", 0): 30, ("routes", 0, "anchors", 0): 44, ("objects", 0): 20}
    document = Document(quoting("if note.reviewed:"), lines, [Flaw("cell-count", "Two cells.", 9)])
    result = check_document(document, snapshot)
    assert [(each.line, each.record) for each in result.findings] == [(9, None), (44, ROUTE_ID)]
    assert [(each.id, each.accepted) for each in result.records] == [
        ("EPI-OBJ-note", True),
        (ROUTE_ID, False),
    ]


def test_a_sibling_is_external_until_it_is_at_hand(snapshot):
    document = Document(saying("Unlike RT-RTE-loop and RT-RTE-gone."))
    absent = check_document(document, snapshot)
    at_hand = check_document(document, snapshot, siblings={"RT": {"RT-RTE-loop"}})
    assert (absent.ok, absent.external) == (True, ["RT-RTE-gone", "RT-RTE-loop"])
    assert [finding.message for finding in at_hand.findings] == ["No record has the ID RT-RTE-gone."]


def test_the_reports_own_source_is_no_other_source(snapshot):
    assert check_document(Document(report(boundary=snapshot.identity.boundary)), snapshot).findings == []
