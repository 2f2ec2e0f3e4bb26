import io
import json
import os
import pty
import select
import signal
import subprocess
import sys

import pytest

from auditor.records.report import Route, Verdict, labels
from auditor.review.agenda.questions import questions
from auditor.review.asking import Interview
from auditor.review.decisions import Choice, Rewrite
from auditor.review.editing import as_markdown, with_edit
from tests.support.reviewed import (
    ASK,
    COUNT,
    DROP,
    GATE,
    KEEP,
    SCORE,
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
    merged,
    open_review,
    point,
    reopen,
    written,
)

QUOTES = (GATE, KEEP, COUNT, SCORE, SORT, ASK)


@pytest.fixture
def answer(monkeypatch, capsys):
    """Types the answers, and gives what was shown before each of them and after the last."""

    def type_in(review, *answers):
        monkeypatch.setenv("LINES", "24")
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in answers)))
        Interview(review).run()
        return capsys.readouterr().err.split("\n> ")

    return type_in


@pytest.fixture
def editor(monkeypatch, tmp_path):
    """Makes the user's editor one that replaces some words."""

    def replacing(old, new):
        script = tmp_path / "my editor.py"
        script.write_text(
            f"import pathlib, sys\np = pathlib.Path(sys.argv[1])\n"
            f"p.write_text(p.read_text().replace({old!r}, {new!r}))"
        )
        monkeypatch.setenv("VISUAL", f"{sys.executable} '{script}'")
        monkeypatch.setattr("sys.__stderr__", None)

    return replacing


def many_findings(number):
    return report(*(finding(f"f{n}", QUOTES[n % 6], label=f"Fault {n}") for n in range(number)))


def test_what_matters_most_is_asked_first_and_objects_are_not_asked(tmp_path):
    draft = DRAFT.model_copy(update=finding("lost", GATE))
    asked = questions(open_review(tmp_path, draft).decisions())
    assert [(each.topic.name, each.points[0].blank.name[4:]) for each in asked] == [
        ("CONTRADICTED", "RTE-rank"),
        ("MISSED", "RTE-forget"),
        ("FINDINGS", "FND-lost"),
        ("ROUTES", "RTE-rank"),
        ("REWORDED", "RTE-save"),
        ("REWORDED", "CLM-reviewed"),
    ]


def test_a_hundred_findings_come_as_lists_in_their_rank(tmp_path):
    asked = questions(open_review(tmp_path, many_findings(100), report(route("a", DROP))).decisions())
    assert [len(each.points) for each in asked] == [1] + [10] * 10
    assert [p.blank.name for each in asked[1:] for p in each.points] == [f"EPI-FND-f{n}" for n in range(100)]


def test_one_of_a_list_is_decided_singly_and_then_all_the_rest_of_its_kind(tmp_path, answer):
    draft = many_findings(26).model_copy(update=route("a", DROP))
    review = open_review(tmp_path, draft, report())
    screens = answer(review, "2", "x", "Intended.", "r", "a", "s")
    assert "4 questions: 3 on new findings, 1 on new routes" in screens[0]
    assert choices(review) == ["reference", "reject", *["reference"] * 8, *["draft"] * 16, "open"]


def test_a_new_route_is_shown_whole_a_page_at_a_time(tmp_path, answer):
    fields = {name: f"said-{name}" for name in list(labels(Route))[:7]}
    record = DRAFT.routes[-1].model_copy(
        update={**fields, "verdict": Verdict(outcome="narrowed", reason="Opt-in.")}
    )
    review = open_review(tmp_path, DRAFT.model_copy(update={"routes": [*DRAFT.routes[:-1], record]}))
    screens = answer(review, "s", "s", "", "v", "q")[2:5]
    text = "".join(screens)
    assert screens[0].count("\n") <= 24
    assert ["more line" in each for each in (screens[0], screens[2])] == [True, False]
    for words in (
        *fields.values(),
        "narrowed — Opt-in.",
        "drafts are dropped",
        ASK,
        "class Digest:",
        "A model condenses",
    ):
        assert words in text


def test_an_edit_is_published_and_holds_in_later_reviews(tmp_path, answer, editor):
    review = open_review(tmp_path)
    editor("ranking — by age", "ranking — by **my** rule")
    answer(review, "e", "q")
    for each in (review, open_review(tmp_path), None):
        each = each or reopen(tmp_path, DRAFT, written(tmp_path))
        assert merged(each, tmp_path).routes[1].anchors[0].quote == SORT
        assert written(tmp_path).count("ranking — by **my** rule") == 1
        assert each.decisions()[point(each, "order")].decision is Choice.EDIT


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (SCORE, "scores = guess(shelf)", "fails the check"),
        ("## Shared records", "## Shared records\n\nA stray remark.", "belongs to neither"),
        ("#### EPI-RTE-rank", "#### Ranking", "must have a heading for EPI-RTE-rank"),
    ],
)
def test_a_faulty_edit_is_saved_to_be_corrected_and_not_published(
    tmp_path, answer, editor, old, new, message
):
    review = open_review(tmp_path)
    editor(old, new)
    assert message in answer(review, "er", "q")[1]
    assert merged(review, tmp_path).routes[1].anchors[0].quote == SCORE
    assert new.split("\n")[-1] in (tmp_path / "decisions.json").read_text()
    editor(new, SORT if old == SCORE else f"{old}\n")
    answer(open_review(tmp_path), "er", "q")
    assert choices(review)[0] is Choice.EDIT


def test_an_editor_that_is_missing_is_named(tmp_path, answer, monkeypatch):
    monkeypatch.setenv("VISUAL", str(tmp_path / "none"))
    assert "The editor failed" in answer(open_review(tmp_path), "e", "q")[1]


@pytest.mark.parametrize("side", [DRAFT, REFERENCE, report(finding("a", GATE), finding("b", KEEP))])
def test_a_record_comes_back_from_the_editor_as_it_went(side):
    for record in side.records:
        edit = Rewrite(of="draft", markdown=as_markdown([record.id], side))
        assert with_edit(side, [record.id], edit) == side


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
        # Python misses a signal that comes between its prompt and its read.
        while not select.select([ours], [], [], 0)[0] and process.poll() is None:
            process.send_signal(signal.SIGINT)
            select.select([ours], [], [], 5)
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
