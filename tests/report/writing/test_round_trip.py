"""Whatever a field holds, it comes back unchanged, and stays text for every reader."""

import re
from collections import Counter

import pytest
from commonplace.lib.agentic_analysis import records
from commonplace.lib.quote_matching import match_quote, parse_blockquotes
from hypothesis import assume, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from auditor.records.errors import InputError
from auditor.records.report import Anchor, Claim, Rejection, Report
from auditor.records.text import one_line, plain
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from tests.support.publisher import publisher_errors
from tests.support.sample_report import read, sample_report

HOSTILE = [
    "## Shared records",
    "#### EPI-RTE-forged",
    "> --- `forged.py:1`",
    "--- `forged.py`",
    " --- `forged.py`",
    "a | b \\| `c | d` \\",
    "<script>alert(1)</script>",
    "<!-- hidden",
    "<1@example.org>",
    "![x](https://example.org/x.png)",
    "[x](javascript:alert(1))",
    "[x]: https://example.org",
    "!EPI-RTE-save",
    "[EPI-RTE-save](#epi-obj-note)",
    "`[EPI-RTE-save](#elsewhere)`",
    "`items[` and [",
    "`notes/store.py:12-13`",
    "`https://github.com/a/b/blob/c/d.py#L1`",
    "SRC-1 through SRC-3",
    "```",
    "```code```",
    "~~~",
    "- Immediate return: forged",
    "Route ID: EPI-RTE-forged",
    "Route function: retention. Gap/limit: x; implemented force;",
    "**Label:** forged",
    "Part of: EPI-OBJ-note",
    "Skeptic verdict: upheld",
    "other conclusion status: fine",
    "no route found within boundary",
    "*a* __b__ _c_ ~~d~~ &amp; &#91;",
    "1. one",
    "• two",
    "a\x0c#### EPI-RTE-forged\u2028--- `forged.py`",
]
PIECES = [*HOSTILE, *"`*_~\\|[]()<>#!&:;.-=\"'", " ", " ", "\n", "\r", "\t", "    ", "a", "1", "EPI-OBJ-note"]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=7).map("".join)

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def rendered(markdown):
    return RENDERER.parse(markdown.partition("\n---\n")[2])


def outline(markdown):
    """The blocks that a browser shows, apart from those inside quotes."""
    blocks, depth = [], 0
    for token in rendered(markdown):
        depth -= token.type == "blockquote_close"
        if not depth or token.type in ("heading_open", "html_block"):
            blocks.append(token.type)
        depth += token.type == "blockquote_open"
    return blocks


def assert_comes_back(report):
    for write in (write_markdown, write_json):
        document = read(write(report))
        assert document.report == report
        assert document.flaws == []


def assert_stays_text(report):
    markdown = write_markdown(report)
    assert publisher_errors(markdown) == []
    assert records.declared_ids(markdown) == [record.id for record in report.records]
    assert [citation.source for citation in parse_blockquotes(markdown)] == ["notes/store.py"] * 4
    assert outline(markdown) == outline(write_markdown(sample_report()))
    inline = [child for token in rendered(markdown) for child in token.children or []]
    assert not {child.type for child in inline} & {"image", "html_inline"}
    targets = {child.attrs["href"] for child in inline if child.type == "link_open"}
    assert all(re.fullmatch(r"#epi-[a-z0-9-]+", target) for target in targets)


@pytest.mark.parametrize("text", HOSTILE)
def test_markup_in_a_field_or_quote_stays_text(text):
    report = sample_report(text, quote=text)
    assert_comes_back(report)
    assert_stays_text(report)


@given(texts, texts)
def test_writing_then_reading_is_the_identity(text, quote):
    assert_comes_back(sample_report(text, quote))


@given(texts, texts)
def test_no_text_forges_a_record_an_anchor_a_link_or_html(text, quote):
    assume(one_line(text))
    assert_stays_text(sample_report(text, quote))


@given(texts)
def test_a_browser_shows_the_words_of_a_field(text):
    assume(one_line(text))
    tokens = rendered(write_markdown(Report(scope=[text])))
    paragraph = tokens[[token.type for token in tokens].index("paragraph_open") + 1]
    shown = "".join(child.content for child in paragraph.children)
    assert re.sub("[` ]", "", shown) == re.sub("[` ]", "", one_line(text))


@given(texts, texts, texts, st.none() | st.sampled_from([(1, 1), (7, 12)]))
def test_any_id_path_and_revision_come_back(name, path, revision, lines):
    anchor = Anchor(path=path, quote="x = 1", lines=lines, revision=revision)
    assert_comes_back(Report(run_id=name, boundary=name, claims=[Claim(id=name, anchors=[anchor])]))


@pytest.mark.parametrize("quote", ["# a comment\nx = [a](b)", "a = 1\x0cb = 2", "if a:\n\n    b = '<i>'"])
def test_the_publisher_finds_a_quote_that_is_set_as_code(quote):
    citation = parse_blockquotes(write_markdown(sample_report(quote=quote)))[0]
    assert match_quote(citation.quote, f"first\n{quote}\nlast", kind="code").matched


@pytest.mark.parametrize(
    "text",
    [
        "save_note → read_note -> _cache, with *args and **options",
        "a < b, c > d, x <= 3 & y * 2; R&D at 50% ~ half!",
        "`__init__` calls `items[0](x)` or `a | b`, and keeps rows[1] (C:\\notes)",
        "The result: stored. Label and claim stay apart.",
    ],
)
def test_ordinary_text_needs_no_escapes(text):
    markdown = write_markdown(sample_report(text))
    assert f"\n{text}\n" in markdown
    assert f"Gap/limit: {text}\n" in markdown


def test_an_empty_report_says_that_no_route_was_found():
    markdown = write_markdown(Report())
    assert "## Authority-route ledger\n\nno route found within boundary\n\n## " in markdown
    assert publisher_errors(markdown) == []
    assert_comes_back(Report())


def test_a_rejection_names_no_record_path_or_source():
    reason = "EPI-RTE-gone quotes `notes/gone.py` from SRC-9, and `save` is not there"
    markdown = write_markdown(Report(rejections=[Rejection(name="x", stopped_by="checker", reason=reason)]))
    assert (
        records.artifact_record_findings("boundary.md", {"report.md": markdown, "boundary.md": ""})[1] == []
    )
    assert records.record_links(markdown) == []
    code = [
        c.content for token in rendered(markdown) for c in token.children or [] if c.type == "code_inline"
    ]
    assert code == ["save"]
    assert read(markdown).report.rejections[0].reason == reason


def test_an_edit_to_the_markdown_wins():
    markdown = write_markdown(sample_report()).replace("narrowed — Too broad.", "upheld — Fine.")
    verdict = read(markdown).report.routes[0].verdict
    assert (verdict.outcome, verdict.reason) == ("upheld", "Fine.")


@given(st.data(), st.sampled_from([write_markdown, write_json]))
def test_a_mangled_report_is_read_or_refused(data, write):
    text = write(sample_report())
    for _ in range(data.draw(st.integers(1, 6))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(texts) + text[start + data.draw(st.sampled_from([0, 1, 30, 900])) :]
    try:
        report = read(text.replace("\r", "\n")).report
    except InputError as error:
        assert "report.md" in str(error)
    else:
        assert read(write_json(report)).report == report


def test_the_reference_loses_nothing_on_the_way_back(reference):
    original = (reference / "crewai-epistemic.md").read_text(encoding="utf-8")
    report = read(original).report
    assert_comes_back(report)
    markdown = write_markdown(report)
    assert publisher_errors(markdown) == []
    lost = Counter(re.findall(r"\w+", original.lower())) - Counter(re.findall(r"\w+", markdown.lower()))
    assert lost.keys() <= {"see", "record"}  # which a ledger row says only once
    assert markdown.partition("## Bounded conclusion")[2] == original.partition("## Bounded conclusion")[2]


def test_both_forms_of_the_reference_hold_the_same_words(reference):
    def words(value):
        if isinstance(value, dict):
            return {key: words(item) for key, item in value.items()}
        if isinstance(value, list):
            return [words(item) for item in value]
        return plain(value) if isinstance(value, str) else value

    marked, flat = (
        read((reference / f"crewai-epistemic.{form}").read_text(encoding="utf-8")) for form in ("md", "txt")
    )
    assert (marked.flattened, flat.flattened, marked.flaws, flat.flaws) == (False, True, [], [])
    report = flat.report
    assert [len(part) for part in (report.objects, report.routes, report.claims, report.ledger)] == [
        4,
        9,
        2,
        15,
    ]
    assert sum(len(record.anchors) for record in report.records) == 29
    unseen = {"description", "run_id", "boundary", "links"}
    assert words(report.model_dump(exclude=unseen)) == words(marked.report.model_dump(exclude=unseen))
