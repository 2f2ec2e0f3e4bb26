import io
import json
import os
import pty
import select
import signal
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditor.records.errors import InputError
from auditor.report.reading.load import read_document
from auditor.review.asking import step_through
from auditor.review.comparison import compare_reports
from auditor.review.decisions import Choice
from auditor.review.workflow import ReviewSession
from auditor.workflows.check import check_report
from tests.support.command import auditor
from tests.support.reviewed import (
    ADMIT,
    ASK,
    COUNT,
    DROP,
    FILES,
    GATE,
    KEEP,
    RETAIN,
    SCORE,
    SORT,
    STORE,
    claim,
    lay_out,
    report,
    route,
    thing,
)

REFERENCE = report(
    route("save", GATE, KEEP, functions=(ADMIT, RETAIN), objects="EPI-OBJ-note", claims="EPI-CLM-reviewed"),
    route("rank", SCORE, prose=["Ranks what EPI-RTE-save kept."]),
    route("forget", DROP),
    thing("note", "class Note:"),
    claim("reviewed", "EPI-RTE-save, EPI-RTE-forget"),
    conclusion=["A flag decides (EPI-RTE-save).", "Age decides (EPI-RTE-forget)."],
)
DRAFT = report(
    route("gate", GATE, functions=(ADMIT,), objects="EPI-OBJ-entry"),
    route("keep", KEEP, claims="EPI-CLM-checked"),
    route(
        "order",
        SORT,
        force="ranking — by age",
        prose=["See [a guide](https://example.invalid/a), RT-RTE-loop."],
    ),
    route("rank", ASK, objects="EPI-OBJ-digest", prose=["Condenses what EPI-RTE-order gives."]),
    thing("entry", "class Note:\n    text: str"),
    thing("digest", "class Digest:"),
    claim("checked", "EPI-RTE-gate", "It holds."),
    conclusion=["A model condenses (EPI-RTE-rank)."],
    links=["https://example.invalid/a"],
    cited_files={"RT-RTE-loop": "loop.md"},
)


def open_review(folder, draft=DRAFT, reference=REFERENCE, files=FILES):
    return ReviewSession(*lay_out(folder, draft, reference, files), folder / "decisions.json", folder / "out")


def decide(review, name, choice, note=""):
    """`name` is the draft's, or the reference's for a record that the draft lacks."""
    names = [(each.blank.draft or each.blank.reference)[0][8:] for each in review.questions]
    review.decide(names.index(name), choice, note)


def merged(review, folder):
    assert review.finish().check.ok
    return read_document(folder / "out" / "report.md").report


def choices(review):
    return [each.decision for each in review.decisions()]


def with_store(old, new):
    return FILES | {"src/notes/store.py": STORE.replace(old, new)}


@settings(max_examples=15)
@given(st.lists(st.sampled_from(Choice), min_size=7, max_size=7))
def test_any_decisions_give_a_report_that_passes_the_check(tmp_path_factory, answers):
    folder = tmp_path_factory.mktemp("review")
    review = open_review(folder)
    assert len(review.questions) == len(answers)
    for number, choice in enumerate(answers):
        review.decide(number, choice, "Because of EPI-RTE-none.")
    for file in review.finish().files:
        findings = check_report(folder / file, folder / "source").findings
        assert [each for each in findings if each.rule != "other-source"] == []


@pytest.mark.parametrize(
    ("choice", "side"), [(Choice.DRAFT, "draft"), (Choice.REFERENCE, "reference"), (Choice.OPEN, "reference")]
)
def test_one_choice_throughout_gives_that_report(tmp_path, choice, side):
    review = open_review(tmp_path)
    for number in range(len(review.questions)):
        review.decide(number, choice)
    review.finish()
    result = compare_reports(tmp_path / "out/report.md", tmp_path / f"{side}.md", tmp_path / "source")
    assert not result.diff.differs


def test_a_new_route_gets_a_free_id_and_brings_its_object_and_its_conclusion(tmp_path):
    review = open_review(tmp_path)
    decide(review, "rank", Choice.DRAFT)
    result = merged(review, tmp_path)
    assert (result.routes[-1].id, result.routes[-1].prose) == (
        "EPI-RTE-rank2",
        ["Condenses what EPI-RTE-rank gives."],
    )
    assert [row.object for row in result.inventory] == ["EPI-OBJ-note", "EPI-OBJ-digest"]
    assert result.conclusion[-1] == "A model condenses (EPI-RTE-rank2)."


def test_a_taken_record_keeps_the_trusted_id_and_its_own_links(tmp_path):
    review = open_review(tmp_path)
    decide(review, "order", Choice.DRAFT)
    result = merged(review, tmp_path)
    assert [row.force for row in result.ledger if row.routes == "EPI-RTE-rank"] == ["ranking — by age"]
    assert (result.links, result.cited_files) == (DRAFT.links, DRAFT.cited_files)
    assert "Taken from the draft: EPI-RTE-rank." in result.scope[-1]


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
    review.decide(0, Choice.DRAFT)
    result = review.finish()
    assert result.check.ok
    assert "fails the check: EPI-RTE-a" in result.notices[0]


def test_a_reference_that_cannot_pass_is_named_as_the_cause(tmp_path):
    files = lay_out(tmp_path, report(), report(route("a", "shelf.verify(note)")))
    done = auditor(*arguments(files, tmp_path))
    assert done.returncode == 1
    assert "quote-not-found" in done.stdout
    assert "The reference itself fails on this source" in done.stdout


@pytest.mark.parametrize("reference", [report(), report(route("a", GATE, prose=["Old."]))])
def test_a_decision_outlasts_ids_wording_and_layout_but_not_the_code(tmp_path, reference):
    open_review(tmp_path, report(route("a", GATE)), reference).decide(0, Choice.REJECT, "Plumbing.")
    again = report(route("b", KEEP, prose=["Other words."]))
    relaid = with_store("def save(note, shelf):", "\n\ndef save(\n    note,\n    shelf,\n):  # keeps")
    assert choices(open_review(tmp_path, again, reference, relaid)) == [Choice.REJECT]
    assert choices(open_review(tmp_path, again, reference, with_store("recency", "weight"))) == [
        Choice.REJECT
    ]
    [reopened] = open_review(tmp_path, again, reference, with_store(COUNT, "return True")).decisions()
    assert (reopened.decision, reopened.note) == (Choice.OPEN, "Plumbing.")
    assert reopened.reopened == "was reject, but save changed"


def test_a_decision_waits_in_the_file_while_a_draft_lacks_its_record(tmp_path):
    open_review(tmp_path, report(route("a", GATE)), report()).decide(0, Choice.DRAFT)
    assert choices(open_review(tmp_path, report(route("b", SORT)), report())) == [Choice.OPEN]
    assert choices(open_review(tmp_path, report(route("c", GATE)), report())) == [Choice.DRAFT]


def test_taking_a_version_is_no_consent_to_dropping_the_record(tmp_path):
    reference = report(route("a", GATE))
    open_review(tmp_path, report(route("a", KEEP)), reference).decide(0, Choice.DRAFT)
    assert choices(open_review(tmp_path, report(), reference)) == [Choice.OPEN]


def test_two_routes_in_one_function_keep_their_own_decisions(tmp_path):
    review = open_review(tmp_path, report(route("a", GATE), route("b", KEEP)), report())
    review.decide(0, Choice.DRAFT)
    swapped = open_review(tmp_path, report(route("a", KEEP), route("b", GATE)), report())
    assert choices(swapped) == [Choice.OPEN, Choice.DRAFT]


def test_a_new_route_does_not_inherit_the_decision_on_a_merged_neighbour(tmp_path):
    first = report(route("a", GATE))
    open_review(tmp_path, first, report()).decide(0, Choice.DRAFT)
    assert choices(open_review(tmp_path, report(route("a", GATE), route("b", KEEP)), first)) == [Choice.OPEN]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_edit_by_hand_during_a_review_is_kept(tmp_path, encoding):
    review, file = open_review(tmp_path), tmp_path / "decisions.json"
    review.decisions()
    text = file.read_text().replace('"open"', '" Reject"', 1).replace('"note": ""', '"note": "Naïve"', 1)
    file.write_text(text, encoding=encoding, newline="\r\n")
    review.decide(1, Choice.DRAFT)
    assert [(each.decision, each.note) for each in review.decisions()[:2]] == [
        ("reject", "Naïve"),
        ("draft", ""),
    ]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:400], "not valid JSON"),
        (lambda text: text.replace('"open"', '"maybe"', 1), r"decisions\[0\].decision"),
        (lambda text: text.replace('"format_version": 1', '"format_version": 2'), "Upgrade"),
        (lambda text: "{}", "`decisions`: this field is missing"),
    ],
)
def test_a_damaged_file_is_named_and_left_as_it_was(tmp_path, damage, message):
    open_review(tmp_path).decisions()
    file = tmp_path / "decisions.json"
    file.write_text(damaged := damage(file.read_text()))
    with pytest.raises(InputError, match=message):
        open_review(tmp_path)
    assert file.read_text() == damaged


def test_a_review_never_overwrites_a_report_that_it_reads(tmp_path):
    draft, reference, source = lay_out(tmp_path, DRAFT, REFERENCE)
    with pytest.raises(InputError, match="would overwrite"):
        ReviewSession(draft.rename(tmp_path / "report.md"), reference, source, tmp_path / "d.json", tmp_path)


def arguments(files, folder):
    return [
        "review",
        *files[:2],
        "--source",
        files[2],
        "--decisions",
        folder / "d.json",
        "--out",
        folder / "out",
    ]


def test_with_no_terminal_the_differences_become_open_entries_without_source_text(tmp_path):
    done = auditor(*arguments(lay_out(tmp_path, DRAFT, REFERENCE), tmp_path), stdin="d\n")
    text = (tmp_path / "d.json").read_text()
    assert done.returncode == 0
    assert [each["decision"] for each in json.loads(text)["decisions"]] == ["open"] * 7
    assert not any(quote in text for quote in (GATE, KEEP, SORT, ASK, "Every note"))


def test_a_reviewer_is_told_once_only_new_objects_are_left(tmp_path, monkeypatch, capsys):
    files = lay_out(tmp_path, report(route("a", GATE), thing("note", "class Note:")), report())
    monkeypatch.setattr("sys.stdin", io.StringIO("d\nq\n"))
    step_through(ReviewSession(*files, tmp_path / "d.json", tmp_path / "out"))
    first, second = capsys.readouterr().err.split("2 of 2")
    assert ("Only new objects" in first, "Only new objects" in second) == (False, True)


def test_ctrl_c_in_a_terminal_loses_no_decision(tmp_path):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "auditor", *arguments(lay_out(tmp_path, DRAFT, REFERENCE), tmp_path)]

    def wait_for(text):
        seen = b""
        while text not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 65536)

    def hear_interrupts():  # a background job inherits SIGINT as ignored
        signal.signal(signal.SIGINT, signal.default_int_handler)

    process = subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, preexec_fn=hear_interrupts
    )
    try:
        for prompt, answer in ((b"\n> ", b"d\n"), (b"\n> ", b"x\n"), (b"Why? ", b"Dead code.\n")):
            wait_for(prompt)
            os.write(ours, answer)
        wait_for(b"\n> ")
        process.send_signal(signal.SIGINT)
        wait_for(b"Stopped")
        assert process.wait(60) == 130
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
    saved = json.loads((tmp_path / "d.json").read_text())["decisions"]
    assert [(each["decision"], each["note"]) for each in saved[:3]] == [
        ("draft", ""),
        ("reject", "Dead code."),
        ("open", ""),
    ]
