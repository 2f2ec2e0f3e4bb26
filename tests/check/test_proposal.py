import pytest

from auditor.check.proposal import check_anchor, check_proposal, place_anchor
from auditor.records.plan import Span
from auditor.records.report import Report
from tests.support.checked import ROUTE_ID, anchor, route, row

FLATTENED = anchor("if not note.reviewed: return None")
SHORT_PATH = anchor(path="notes/store.py")


def span(*lines, path="src/notes/store.py"):
    return Span(path=path, lines=lines)


def test_a_quote_that_occurs_once_gets_its_lines(snapshot):
    assert place_anchor(anchor(lines=(1, 1)), snapshot) == anchor(lines=(10, 11))


@pytest.mark.parametrize(
    ("near", "lines"),
    [
        ([], None),
        ([span(13, 15), span(15, 15)], (15, 15)),
        ([span(8, 15)], None),
        ([span(13, 15, path="src/notes/rank.py")], None),
    ],
)
def test_a_repeated_quote_is_placed_only_if_the_spans_hold_it_once(snapshot, near, lines):
    assert place_anchor(anchor("log(note)"), snapshot, near).lines == lines


@pytest.mark.parametrize(("given", "rule"), [(FLATTENED, "quote-not-found"), (SHORT_PATH, "no-such-file")])
def test_the_crew_gets_neither_allowance(snapshot, given, rule):
    assert place_anchor(given, snapshot) == given
    assert check_anchor(given, snapshot).rule == rule
    [finding] = check_proposal(Report(routes=[route(anchors=[given])]), snapshot)
    assert (finding.rule, finding.record) == (rule, ROUTE_ID)


def test_an_objection_may_quote_a_comment(snapshot):
    assert check_anchor(anchor("# Only reviewed notes are kept."), snapshot) is None


def test_a_conclusion_may_cite_known_records_but_no_sibling(snapshot):
    fragment = Report(conclusion=[f"See {ROUTE_ID}.", "See RT-RTE-loop.", "Notes are kept."])
    findings = check_proposal(fragment, snapshot, [ROUTE_ID])
    assert [(finding.rule, finding.field) for finding in findings] == [
        ("dangling-citation", "conclusion[1]"),
        ("uncited-conclusion", "conclusion[2]"),
    ]


def test_a_fault_in_a_row_belongs_to_its_route(snapshot):
    [finding] = check_proposal(Report(routes=[route()], ledger=[row(gap="")]), snapshot)
    assert finding.record == ROUTE_ID


# Recordings hold these words.
@pytest.mark.parametrize(
    ("quote", "told"),
    [
        (
            "if not note.reviewed:\n    raise Unreviewed",
            "The quote is not verbatim in src/notes/store.py. "
            "The nearest real passage, in src/notes/store.py:\n"
            "if not note.reviewed:\n    return None",
        ),
        (
            "sorted(notes, key=recency)",
            "The quote is not verbatim in src/notes/store.py. "
            "The nearest real passage, in src/notes/rank.py:\n"
            "return sorted(notes, key=recency)",
        ),
        (
            "if not note.review",
            "The quote starts or ends in the middle of a token of src/notes/store.py. "
            "The nearest real passage, in src/notes/store.py:\nif not note.reviewed:",
        ),
        ("ZZZ = QQQ + 9999", "The quote is not verbatim in src/notes/store.py."),
    ],
)
def test_a_model_is_told_the_rule_the_field_and_the_nearest_passage(snapshot, quote, told):
    [finding] = check_proposal(Report(routes=[route(anchors=[anchor(quote)])]), snapshot)
    assert finding.for_model() == f"quote-not-found in routes[0].anchors[0]: {told}"
