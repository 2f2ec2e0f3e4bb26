import html
import re
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auditor.records.report import Anchor, CoverageRow, LedgerRow, Report
from auditor.report.page.code import quote_lines
from auditor.report.page.coverage import coverage_of
from auditor.report.page.prose import Prose, Target
from auditor.report.page.report import write_html
from auditor.report.page.steps import Step, is_mismatch
from auditor.report.writing.markdown import write_markdown
from auditor.workflows.convert import convert_report
from tests.support.sample_report import sample_report


@pytest.mark.parametrize(
    ("text", "force"),
    [
        ("enforcing — on the reply", "enforcing"),
        ("`Advisory`.", "advisory"),
        ("enforcing nothing at all", "unclassified"),
        ("not enforcing", "unclassified"),
        ("see record", "unclassified"),
    ],
)
def test_a_force_is_never_guessed_from_prose(text, force):
    assert Step(1, LedgerRow(force=text), []).force == force


def test_only_a_plain_none_is_no_mismatch():
    assert not any(map(is_mismatch, ["", "none", "None.", "`none`", "none — the name fits"]))
    assert all(map(is_mismatch, ["None of the scores is checked.", "none; but the label says verified"]))


def test_only_listed_safe_targets_and_declared_records_become_links():
    prose = Prose({"EPI-RTE-a": Target("a", "A")}, {"notes.md", "javascript:x"})
    text = "[`x`](notes.md) [y](javascript:x) [z](other.md) `f(EPI-RTE-a)` EPI-RTE-a RT-RTE-b"
    assert re.findall('href="(.*?)"', prose(text)) == ["notes.md", "#a"]
    assert prose(text).striptags() == "x [y](javascript:x) [z](other.md) f(EPI-RTE-a) EPI-RTE-a RT-RTE-b"


@given(
    st.text("ab<>&\"'`#/*{}\\ \t\n\ufeff"), st.sampled_from(["a.py", "a.ts", "a.md", "a.yaml", "a.html", ""])
)
def test_highlighting_changes_no_character_but_the_common_indent(quote, path):
    anchor = Anchor(path=path, quote=quote)
    shown = [html.unescape(re.sub("</?span.*?>", "", str(line.html))) for line in quote_lines(anchor)]
    assert shown == dedent(anchor.quote).split("\n")


def test_characters_that_hide_or_reorder_text_are_spelled_out():
    assert "a⟨U+202E⟩b⟨U+001B⟩" in write_html(sample_report(quote="a\u202eb\x1b"))


@pytest.mark.parametrize(
    ("lead", "rest"),
    [
        ("Errors, e.g. `A. B`, are lost (EPI-RTE-a).", " `save` hides them. So does [x](y)."),
        ("It says “kept.”", " It is not."),
        ("Version 1.2 of [A. B](a.md) keeps nothing", ""),
    ],
)
def test_only_the_lead_sentence_is_bold(lead, rest):
    prose = Prose({})
    assert str(prose.with_lead(lead + rest)) == f"<strong>{prose(lead)}</strong>{prose(rest)}"


def test_a_file_is_linked_only_if_it_lies_beside_the_page(tmp_path):
    links = ["here.md#top", "absent.md", "https://example.org/a"]
    scope = [" ".join(f"[link {number}]({link})" for number, link in enumerate(links))]
    report = tmp_path / "report.md"
    report.write_text(
        write_markdown(sample_report().model_copy(update={"scope": scope, "links": links})), "utf-8"
    )
    (tmp_path / "here.md").touch()

    def linked(out):
        return re.findall('href="([^#?].*?)"', convert_report(report, "html", out=out).text)

    assert linked(tmp_path / "page.html") == [links[0], links[2]]
    assert linked(tmp_path / "elsewhere" / "page.html") == [links[2]]


def test_an_older_report_opens_with_its_conclusion_and_counts_candidates():
    row = CoverageRow(coverage="Candidates: 1,000 found, 500 read, 250 of those dismissed, 500 unread.")
    page = write_html(sample_report().model_copy(update={"coverage": [row]}))
    assert re.findall('<section id="(.*?)"', page)[0] == "conclusion"
    assert "500 of 1,000 candidates read" in page
    assert '<rect class="recorded" width="25.0%"' in page


def test_counts_that_do_not_add_up_stay_in_the_table():
    row = CoverageRow(coverage="Candidates: 2 found, 5 read, 0 of those dismissed, 0 unread.")
    assert coverage_of([row]).rows == [row]


def test_an_empty_report_says_what_it_lacks():
    page = write_html(Report())
    assert "The report draws no conclusion." in page
    assert "The ledger has no rows." in page


def test_a_repeated_id_keeps_both_records():
    report = sample_report()
    page = write_html(report.model_copy(update={"routes": report.routes * 2}))
    assert re.findall('<article class="record" id="(.*?)"', page)[:2] == ["epi-rte-save", "record-3"]
