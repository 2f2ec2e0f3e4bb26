from hypothesis import given
from hypothesis import strategies as st

from auditor.check.proposal import check_proposal, place_anchor
from auditor.check.report import check_document
from auditor.records.document import Document
from auditor.report.terminal.problems import as_text
from tests.support.checked import STORE, anchor, report, route, row

PIECES = [
    "`",
    "/",
    ".py",
    ":12",
    "..",
    " ",
    "\n",
    "src/notes",
    "store.py",
    "EPI-RTE-",
    " — ",
    "note",
    "(",
    "\\",
    "é",
]
TEXT = st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
CUT = st.builds(
    lambda start, length: STORE[start : start + length], st.integers(0, len(STORE)), st.integers(1, 90)
)


@given(text=TEXT, quote=TEXT | CUT, path=TEXT | st.just("src/notes/store.py"))
def test_any_text_gives_findings_and_never_a_crash(snapshot, tmp_path_factory, text, quote, path):
    mangled = report(
        routes=[route(id=text, prose=[text], anchors=[anchor(quote, path)])], ledger=[row(force=text)]
    )
    result = check_document(Document(mangled), snapshot)
    assert "FAILED" in as_text(result, tmp_path_factory.getbasetemp())


@given(text=TEXT, quote=CUT)
def test_what_the_guardrail_passes_the_check_passes(snapshot, text, quote):
    whole = report(routes=[route(prose=[text], anchors=[anchor(), place_anchor(anchor(quote), snapshot)])])
    assert check_proposal(whole, snapshot) or check_document(Document(whole), snapshot).ok
