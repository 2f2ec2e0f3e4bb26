"""What an author formats is written back as it stood, and no stored Markdown adds to what a report says."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditor.records.report import Formatted, Report
from auditor.report.page.report import write_html
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from tests.report.writing.test_round_trip import HOSTILE, rendered, texts
from tests.support.publisher import publisher_errors
from tests.support.sample_report import read, report_with_findings

PLAIN = write_markdown(report_with_findings())
CITED = "[EPI-RTE-save](#epi-rte-save)"
BLOCKS = [
    f"It is **not** safe, _ever_, and ~~{CITED} is~~\nwrapped.",
    "1. First: weigh it\n2. retry\n   - inner *item*\n3. retry",
    "* Risk: high\n* look twice\n\n  and once more",
    f"| input | kept |\n|:--|--:|\n| a \\| b | **no** |\n| {CITED} | yes |",
    "```python\n# <b> EPI-RTE-save\nif x:\n    keep()\n\n>>> drop()\n```",
    "    indented = List<int>",
    '![flow](img/flow.png "The flow") and [docs](https://example.org/a_b_)',
    "- [x] checked  \n  on two lines",
    "Press <kbd>Enter</kbd>.",
]
PLACES = [
    "Free text.",
    "and else hands it back.",
    "\n\n### What can be relied on",
    "Three other leads were not checked.",
]
FIELDS = [
    ("Label: Saving a note", "Label: Saving a *note*"),
    ("- Immediate return: the draft, as it came", "- Immediate return: the **draft**, as it came"),
    (
        "- Later read-back: the draft, as it came",
        "- Later read-back: two ways\n  - by name\n  - Age: by *date*",
    ),
    ("status: uninspected\n", "status: uninspected\n- **Owner**: the ~~old~~ team\n"),
    ("| see record | see record |", "| **see record** | one<br>two \\| *three* |"),
    ("Gap/limit: No run was seen.", "Gap/limit: *No* run was seen so far."),
    ("- Severity: high", "- Severity: **high**"),
    ("- Remedy: Set the flag first.", "- Remedy: Set it:\n\n  ```python\n  note.reviewed = True\n  ```"),
    ("narrowed — Too broad.", "narrowed — *Far* too broad."),
    ("## Bounded conclusion\n", "## Bounded conclusion\n\n### In *short*\n"),
]


def through_json(markdown):
    document = read(markdown)
    assert document.flaws == []
    return write_markdown(read(write_json(document.report)).report)


def with_block(block, place=PLACES[1]):
    return PLAIN.replace(place, f"\n\n{block}{place}" if place[0] == "\n" else f"{place}\n\n{block}", 1)


@pytest.mark.parametrize("place", PLACES)
def test_blocks_of_prose_come_back_as_they_stood(place):
    for block in BLOCKS:
        edited = with_block(block, place)
        assert through_json(edited) == edited != PLAIN
    assert publisher_errors(through_json(with_block("\n\nThen:\n\n".join(BLOCKS), place))) == []


@pytest.mark.parametrize(("old", "new"), FIELDS)
def test_a_field_or_cell_comes_back_as_it_stood_and_its_twins_stay_plain(old, new):
    edited = PLAIN.replace(old, new, 1)
    assert through_json(edited) == edited != PLAIN


def test_markdown_lasts_only_while_its_words_do():
    report = read(with_block("1. keep **this**\n2. drop **that**")).report
    report.routes[0].prose[-1] = "a model's **words**"
    assert "\n1. keep **this**\n\na model's \\*\\*words\\*\\*\n" in write_markdown(report)
    assert "drop" not in str(read(write_json(report)).report.formatting)


def test_markdown_follows_a_record_that_is_renamed():
    edited = with_block(BLOCKS[0])
    renamed = read(write_json(read(edited).report).replace("EPI-RTE-save", "EPI-RTE-keep")).report
    assert write_markdown(renamed) == edited.replace("RTE-save", "RTE-keep").replace("rte-save", "rte-keep")


def test_an_authors_html_stays_text_and_the_rest_keeps_its_form():
    edited = with_block("**Mind** the <script>alert(1)</script>\n\n*a* [b](javascript:alert)\n\n- fine")
    written = through_json(edited)
    assert "**Mind** the \\<script>alert(1)\\</script>\n\na [b]\\(javascript:alert)\n\n- fine" in written
    assert "<script>alert" not in write_html(read(edited).report, None)


def assert_adds_nothing(markdown, own_words):
    """With `own_words`, the report's text is what the Markdown flattens to, so only its form can stop it."""
    report = report_with_findings()
    words = (own_words and read(with_block(markdown)).report.routes[0].prose[1:]) or ["Plain words."]
    report.routes[0].prose.extend(words)
    forged = [
        Formatted(within="EPI-RTE-save", text=words, markdown=markdown),
        Formatted(within="EPI-RTE-save", field="label", text=["Saving a note"], markdown=markdown),
        Formatted(text=report.conclusion, markdown=f"{report.conclusion[0]}\n{markdown}"),
        Formatted(text=report.reliance, markdown=f"**{report.reliance[0]}**"),
    ]
    written = write_markdown(Report(**dict(report) | {"formatting": forged}))
    unseen = {"formatting", "links"}
    assert read(written).report.model_dump(exclude=unseen) == report.model_dump(exclude=unseen)
    assert "**A reviewed note" in written
    tokens = [each for token in rendered(written) for each in (token, *(token.children or ()))]
    assert not [token for token in tokens if token.type.startswith("html")]
    assert [token.type for token in tokens].count("blockquote_open") == 7


@pytest.mark.parametrize(
    "markdown", [*HOSTILE[:12], "- > a quote", "```\nopen", "Plain words.\n===", "- <img src=x>"]
)
def test_stored_markdown_forges_no_record_anchor_or_html(markdown):
    assert_adds_nothing(markdown, own_words=True)


@settings(max_examples=20)
@given(texts, st.booleans())
def test_no_stored_markdown_changes_what_a_report_says(markdown, own_words):
    assert_adds_nothing(markdown.replace("\r", "\n"), own_words)
