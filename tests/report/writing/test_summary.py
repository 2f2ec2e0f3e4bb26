import re

from hypothesis import given
from markdown_it import MarkdownIt

from auditor.records.coverage import part_row
from auditor.records.report import Anchor, Rejection, Report
from auditor.report.writing.summary import write_summary
from tests.report.writing.test_round_trip import texts
from tests.support.sample_report import report_with_findings, sample_finding, sample_report


def changed(**fields):
    return Report(**dict(report_with_findings()) | fields)


def test_it_leads_with_findings_and_their_lines_and_marks_those_reproduced():
    summary = write_summary(report_with_findings())
    first, second = re.findall(r"(?m)^\d+\. .*", summary)
    assert "High, in normal use, reproduced: `notes/store.py:2`" in first
    assert "reproduced" not in second
    assert "*What to do:* Set the flag first." in summary
    assert "A language model wrote this audit" in summary
    assert "partial" not in summary
    assert summary.index("## Findings") < summary.index("A reviewed note is always kept")


def test_it_keeps_ten_findings_within_a_thousand_words_whatever_the_report():
    long = "word " * 3000
    fields = dict.fromkeys(("label", "severity", "trigger", "consequence", "remedy", "disclosure"), long)
    anchors = [Anchor(path=long, quote="x = 1")]
    summary = write_summary(
        changed(
            system=long,
            scope=[f"This report is partial: {long}"],
            findings=[sample_finding(f"n{number}", anchors=anchors, **fields) for number in range(100)],
            reliance=[long] * 9,
            coverage=[part_row(long, 1, 9, [long])] * 40,
        )
    )
    assert 850 < len(summary.split()) <= 1000
    assert re.findall(r"#epi-fnd-(\w+)", summary)[:10] == [f"n{number}" for number in range(10)]
    assert len(re.findall(r"(?m)^\d+\. ", summary)) == 10


def test_it_says_what_was_not_read_the_largest_gap_first():
    rows = [part_row("`a`", 9, 10, ["`a/x.py`"]), part_row("`b`", 5, 5, []), part_row("`c`", 0, 2000, [])]
    summary = write_summary(changed(coverage=rows))
    assert "read 14 of 2,015 lines (0%)" in summary
    assert summary.endswith("- `c`: 2,000 of 2,000 lines unread\n- `a`: 1 of 10 lines unread\n")
    assert "read all of the 5 lines" in write_summary(changed(coverage=rows[1:2]))


def test_a_partial_report_says_so_first():
    stopped = changed(rejections=[Rejection(name="store", stopped_by="budget", reason="No money.")])
    assert write_summary(stopped).split("\n")[2].startswith("**This report is partial**")


def test_a_report_without_findings_gives_no_all_clear():
    assert "That does not show that there is none." in write_summary(sample_report())


@given(texts)
def test_a_models_text_stays_text(text):
    tokens = MarkdownIt("commonmark").enable("table").parse(write_summary(report_with_findings(text)))
    kinds = [token.type for token in tokens]
    assert (kinds.count("heading_open"), kinds.count("list_item_open")) == (4, 2)
    inline = [child for token in tokens for child in token.children or []]
    assert not {*kinds, *(child.type for child in inline)} & {"image", "html_inline", "html_block", "fence"}
    assert all(each.attrs["href"].startswith("report.md") for each in inline if each.type == "link_open")
