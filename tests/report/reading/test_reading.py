"""Reports as people and other tools write them."""

import json
import re
import textwrap

import pytest

from auditor.records.errors import InputError
from auditor.records.report import Anchor, LedgerRow, Section, labels
from auditor.records.text import plain
from auditor.report.reading.load import MAX_REPORT_BYTES, read_document
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from tests.support.sample_report import GATE, read, sample_report

REPORT = sample_report()
CLEAN = write_markdown(REPORT)
ATTRIBUTION = "> --- `notes/store.py:2-3`"
LEDGER = CLEAN[CLEAN.index("Route ID:") : CLEAN.index("\n\n## System-claim")]


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


def kept(text):
    """The report in a flawless text, which must survive being written again."""
    document = read(text)
    assert document.flaws == []
    assert read(write_markdown(document.report)).report == document.report
    return document.report


def line_with(text, words):
    return text[: text.index(words)].count("\n") + 1


def rewrapped(text, width):
    front, rule, body = text.partition("\n---\n")
    blocks = []
    for block in body.split("\n\n"):
        if block.startswith("- "):
            items = (
                textwrap.fill(item, width, subsequent_indent="  ", **WORDS) for item in block.split("\n")
            )
            block = "\n".join(items)
        elif re.match(r"\w", block):
            block = textwrap.fill(block, width, **WORDS)
        blocks.append(block)
    return front + rule + "\n\n".join(blocks)


WORDS = {"break_long_words": False, "break_on_hyphens": False}
SAVED_AS = {
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "no final line break": CLEAN.rstrip().encode(),
    "blank lines first": f"\n\n{CLEAN}".encode(),
    "title first": f"# Notes epistemic report\n\n{CLEAN}".encode(),
    "wrapped at 30": rewrapped(CLEAN, 30).encode(),
    "wrapped at 72": rewrapped(CLEAN, 72).encode(),
    "no-break spaces": re.sub(
        r"(?m)^(#|Route|- ).*", lambda line: line[0].replace(" ", "\xa0"), CLEAN
    ).encode(),
    "trailing spaces": CLEAN.replace("\n", "  \n").encode(),
    "star bullets": CLEAN.replace("\n- ", "\n* ").encode(),
    "upper-case headings": re.sub(r"(?m)^#{2,3} .*", lambda match: match[0].upper(), CLEAN).encode(),
    "numbered headings": CLEAN.replace("\n## ", "\n## 1. ").encode(),
    "underlined headings": re.sub(r"(?m)^## (.*)", r"\1\n-----", CLEAN).encode(),
    "bold labels": re.sub(
        r"(?m)^(- )?(Label|Route \w+|Gap/limit|Evidence limits):", r"\1**\2:**", CLEAN
    ).encode(),
    "ledger as bullets": edited(LEDGER, re.sub(r"(?m)^(?=.)", "- ", LEDGER)).encode(),
    "several labels a line": CLEAN.replace("\nGap/limit:", ". Gap/limit:").encode(),
    "no outer pipes": re.sub(r"(?m)^\| ?| ?\|$", "", CLEAN).encode(),
    "prose under the label": edited("Saving a note\n\nThe", "Saving a note\nThe").encode(),
    "JSON": write_json(REPORT).encode("utf-16"),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(saved_as, tmp_path):
    (tmp_path / "report.txt").write_bytes(SAVED_AS[saved_as])
    document = read_document(tmp_path / "report.txt")
    assert document.report == REPORT
    assert document.flaws == []


def test_a_table_ledger_gives_the_same_rows_in_any_column_order():
    columns = dict(reversed(labels(LedgerRow).items()))
    rows = [[getattr(row, field) for field in columns] for row in REPORT.ledger]
    table = [[label.lower() for label in columns.values()], ["---"] * len(columns), *rows]
    assert kept(edited(LEDGER, "\n".join(f"| {' | '.join(row)} |" for row in table))) == REPORT


@pytest.mark.parametrize(
    ("attribution", "expected"),
    [
        ("`a b/ü.py`", {"path": "a b/ü.py"}),
        ("`a.py:7`", {"path": "a.py", "lines": (7, 7)}),
        ("`a.py:7-9` @ `abc123`", {"path": "a.py", "lines": (7, 9), "revision": "abc123"}),
        ("`a.py` @ abc123", {"path": "a.py", "revision": "abc123"}),
        ("a.py:7-9", {"path": "a.py", "lines": (7, 9)}),
        ("`a.py:9-7`", {"path": "a.py:9-7"}),
        (
            "https://github.com/acme/notes/blob/abc123/a%20b/c.py#L7-L9",
            {"path": "a b/c.py", "lines": (7, 9), "revision": "abc123", "repository": "acme/notes"},
        ),
        (
            "[c.py](https://github.com/acme/notes/blob/abc123/c.py)",
            {"path": "c.py", "revision": "abc123", "repository": "acme/notes"},
        ),
    ],
)
def test_each_form_of_attribution(attribution, expected):
    note = kept(edited(ATTRIBUTION, f"> --- {attribution}")).objects[0]
    assert note.anchors == [Anchor(quote=GATE.quote, **expected)]


def test_quotes_may_touch_or_lack_an_attribution():
    note = kept(edited(ATTRIBUTION, f"{ATTRIBUTION}\n> x = 1\n> --- `x.py`\n\n> y = 2")).objects[0]
    assert note.anchors == [GATE, Anchor(path="x.py", quote="x = 1"), Anchor(path="", quote="y = 2")]


def test_faults_for_the_checker_are_read_as_they_stand():
    text = edited("#### EPI-OBJ-note", "#### EPI-OBJ-Bad_name").replace("status: implemented", "status: done")
    report = kept(f"{text}\n#### EPI-CLM-reviewed\nLabel: Again\n")
    assert [record.id for record in report.records] == [
        "EPI-OBJ-Bad_name",
        "EPI-RTE-save",
        *["EPI-CLM-reviewed"] * 2,
    ]
    assert report.ledger[0].status == "done"


def test_what_the_template_does_not_name_is_kept():
    text = CLEAN
    for old, new in {
        "run-id:": "tags: [a, b]\nrun-id:",
        "| Source path |": "| Where |",
        "Route ID:": "Read [the guide](guide.md#rows) and <https://example.org/a>.\n\nRoute ID:",
        "## System-claim": "See [MEM-RTE-x](memory.md#mem-rte-x), RT-RTE-y.\n\n## System-claim",
        "Free text.": "Part of: [EPI-CMP-store](#epi-cmp-store)\n\n*Free* text.\n\n- Owner: the caller",
        ATTRIBUTION: f"{ATTRIBUTION}\n\nBetween.\n\n> x = 1\n> --- `x.py`",
        "### Claims": "### Components\n\n#### EPI-CMP-store\nLabel: Store\n\n### Claims",
    }.items():
        text = text.replace(old, new, 1)
    text += "\n#### On [RT-RTE-y](run.md#rt-rte-y)\n\nIt agrees.\n"
    text += "\n## Appendix\n\n- one\n- two\n\n<!-- to do -->\n"
    report = kept(text)
    assert report.front_matter == {"tags": ["a", "b"]}
    assert report.headers == {"coverage": {"paths": "Where"}}
    assert plain(report.ledger_intro[0]) == "Read the guide and https://example.org/a."
    assert report.ledger_notes == ["See MEM-RTE-x, RT-RTE-y."]
    assert report.objects[0].prose == ["Free text.", "Between."]
    assert report.objects[0].other_fields == {"Part of": "EPI-CMP-store", "Owner": "the caller"}
    assert [record.id for record in report.other_records] == ["EPI-CMP-store"]
    assert report.annotations == [Section(heading="On RT-RTE-y", prose=["It agrees."])]
    assert report.sections == [Section(heading="Appendix", prose=["one", "two"])]
    assert report.comments == ["to do"]
    again = write_markdown(report)
    assert f"{ATTRIBUTION}\n\nBetween.\n\n> x = 1" in again
    assert all(link in again for link in ("[the guide](guide.md#rows)", "(run.md#rt-rte-y)", "(memory.md#"))


@pytest.mark.parametrize("write", [write_markdown, write_json])
def test_an_unresolved_merge_is_named_with_its_line(write, tmp_path):
    lines = write(REPORT).split("\n")
    lines[20:21] = ["<<<<<<< HEAD", lines[20], "=======", lines[20], ">>>>>>> theirs"]
    (tmp_path / "report").write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(InputError, match="line 21 starts a merge conflict"):
        read_document(tmp_path / "report")


def test_conflict_markers_in_a_field_are_only_text(tmp_path):
    report = REPORT.model_copy(update={"scope": ["<<<<<<< HEAD", ">>>>>>> theirs"]})
    (tmp_path / "report").write_text(write_markdown(report), encoding="utf-8")
    assert read_document(tmp_path / "report").report.scope == report.scope


def test_a_link_that_runs_a_script_is_written_back_as_text():
    report = kept(edited("Free text.", "[Free](javascript:run) text."))
    assert r"[Free]\(javascript:run) text." in write_markdown(report)


@pytest.mark.parametrize(
    ("old", "new", "rule", "at"),
    [
        ("## Bounded conclusion\n", "", "missing-section", "## Shared records"),
        ("## Shared", "## Bounded Conclusion\n\n## Shared", "section-order", "## Bounded Conclusion"),
        ("run-id: AAS-2026-01-02-notes-01\n", "", "front-matter", "---"),
        ("type: agentic", "type: other", "front-matter", "type:"),
        ("run-id:", "a: &x [b]\nc: *x\nrun-id:", "front-matter", "---"),
        ("| Saving a note |", "| Saving | stray |", "cell-count", "| Saving | stray"),
        ("| see record |", "|", "cell-count", "| [EPI-OBJ-note]"),
        ("Gap/limit:", "Gap/limit: first\nGap/Limit: stray", "ledger-field", "Gap/Limit"),
        (LEDGER, "Only stray prose.", "ledger-field", "## Authority"),
        (
            "- Evidence limits:",
            "- Evidence limits: a\n- Evidence limits: stray",
            "unplaced-text",
            "limits: stray",
        ),
        ("## Shared records", "> stray\n> --- `x.py`\n\n## Shared records", "unplaced-text", "> stray"),
        ("verdict: narrowed", "verdict: stray", "unplaced-text", "verdict: stray"),
        ("| skeptic |", "| stray |", "unplaced-text", "| stray"),
        ("Free text.", "Free\ntext [EPI-OBJ-note](#epi-obj-other).", "broken-link", "#epi-obj-other"),
        ("Free text.", "[stray](#epi-obj-note)", "broken-link", "[stray]"),
    ],
)
def test_a_fault_of_layout_is_a_flaw_with_its_line_and_loses_no_text(old, new, rule, at):
    text = edited(old, new)
    document = read(text)
    assert [(flaw.rule, flaw.line) for flaw in document.flaws] == [(rule, line_with(text, at))]
    assert ("stray" in write_markdown(document.report)) == ("stray" in new)


@pytest.mark.parametrize(
    "last_words",
    [
        "Route function: ret",
        "#### EPI-OBJ-note\n",
        "> if not rev",
        "> --- `notes/st",
        "The store kee",
        "```\nif",
    ],
)
def test_a_report_that_is_cut_short_says_so(last_words):
    document = read(CLEAN[: CLEAN.index(last_words) + len(last_words)])
    assert "cut-short" in [flaw.rule for flaw in document.flaws]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"# Notes\n\nA readme.\n", "none of the six sections"),
        (b"<!DOCTYPE html><h2>Shared records</h2>", "web page"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a text file"),
        (f"```json\n{write_json(REPORT)}```".encode(), "before its JSON"),
        (b"{}", "no fields"),
        (b'{"candidates": []}', "`candidates`: there is no such field"),
        (b'{"format_version": 3}', "newer"),
        (write_json(REPORT)[:500].encode(), "not valid JSON"),
        (CLEAN[:150].encode(), "cut short"),
        (edited("format-version: 2", "format-version: 3").encode(), "newer"),
        (CLEAN.encode().ljust(MAX_REPORT_BYTES + 1), "limit of 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_report_is_refused_with_the_cause(content, cause, tmp_path):
    (tmp_path / "report.md").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_document(tmp_path / "report.md")


@pytest.mark.parametrize(
    ("place", "words"),
    [
        (("boundary",), "reviewed-boundary"),
        (("scope", 1), "It concerns"),
        (("coverage", 0, "paths"), "| Saving a note"),
        (("ledger", 1, "function"), "disposition/acceptance"),
        (("ledger", 0, "gap"), "Gap/limit"),
        (("conclusion", 0), "A note is kept"),
        (("objects", 0, "anchors", 0), "> if not"),
        (("routes", 0), "#### EPI-RTE-save"),
        (("routes", 0, "label"), "Label: Saving"),
        (("routes", 0, "prose", 0), "The store keeps"),
        (("routes", 0, "invalidation"), "- Invalidation"),
    ],
)
def test_each_part_has_its_line(place, words):
    assert read(f"\n{CLEAN}").lines[place] == line_with(CLEAN, words) + 1


def test_each_part_of_json_has_its_line():
    text = write_json(REPORT)
    lines = read(text).lines
    assert lines["ledger", 1, "function"] == line_with(text, "disposition/acceptance")
    assert lines["objects", 0, "anchors", 0, "quote"] == line_with(text, json.dumps(GATE.quote))


def flattened(markdown):
    """Roughly what copying the rendered page gives."""
    text = re.sub(r"(?m)^#+ (.*)", r"\1\n", markdown.partition("\n---\n")[2])
    text = re.sub(r"(?m)^\|-.*\n|^\| | \|$|^```\n", "", text).replace(" | ", "\t").replace("\n- ", "\n• ")
    text = re.sub(r"(?m)(?:^>.*\n)+", lambda quote: " ".join(quote[0].replace(">", "").split()) + "\n", text)
    return re.sub(r"\[(\S+)\]\(\S+?\)", r"\1", text).replace("`", "")


def test_our_own_report_can_be_pasted_from_a_browser():
    document = read(flattened(CLEAN))
    report = document.report
    assert read(flattened(CLEAN).replace(" ", "\xa0")).report == report
    assert (document.flattened, document.flaws) == (True, [])
    assert (report.system, report.ledger, report.rejections) == ("Notes", REPORT.ledger, REPORT.rejections)
    quote = Anchor(path=GATE.path, quote="if not reviewed: return draft", lines=GATE.lines)
    assert [record.anchors for record in report.records] == [[quote], [quote, quote], [quote]]
    assert report.routes[0].verdict.objections[0].anchor == quote


@pytest.mark.parametrize("change", ["wrapped", "no blank lines", "no bullets"])
def test_the_flattened_reference_reads_the_same_however_it_was_pasted(reference, change):
    text = (reference / "crewai-epistemic.txt").read_text(encoding="utf-8")
    lines = text.split("\n")
    pasted = {
        "wrapped": [line if "\t" in line else textwrap.fill(line, 80, **WORDS) for line in lines],
        "no blank lines": filter(None, lines),
        "no bullets": [line.removeprefix("• ") for line in lines],
    }
    assert read("\n".join(pasted[change])).report == read(text).report
