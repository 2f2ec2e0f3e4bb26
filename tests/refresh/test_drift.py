import json
from collections import OrderedDict

import pytest

from auditor.records.errors import InputError
from auditor.records.report import Anchor, CoverageRow, Report, Route
from auditor.refresh.dry_run import find_drift
from auditor.report.writing.markdown import write_markdown
from auditor.source import syntax
from tests.support.command import auditor
from tests.support.trees import commit_tree, git, write_tree

GATE = """\
from desk.grading import grade
from desk.loading import load
from desk.outbox import Outbox

LEAST = 7


def send(draft, outbox: Outbox):
    score = grade(load("grader.txt"), draft)
    if score >= LEAST:
        outbox.deliver(draft, note="graded")
        return True
    return False


def resend(draft, outbox):
    outbox.deliver(draft, note="graded")
"""
FILES = {
    "desk/gate.py": GATE,
    "desk/grading.py": "def grade(prompt, draft):\n    return clamp(len(prompt + draft))\n\n\n"
    "def clamp(score):\n    return min(score, 10)\n",
    "desk/loading.py": "def load(name):\n    return open(name).read()\n",
    "desk/outbox.py": "class Outbox(Protocol):\n    def deliver(self, draft, note): ...\n",
    "desk/mail.py": "class Mailer:\n    def deliver(self, draft, note):\n        return mail(draft)\n",
    "desk/archive.py": "def purge(days=30):\n    return days\n\n\ndef count():\n    return 0\n",
    "prompts/grader.txt": "You grade a draft.\n\nAnswer with a number.\n",
    "README.md": "# Desk\n\nEvery draft is graded. None is lost.\n\nIt is small.\n",
}
ID = "EPI-RTE-sending"
QUOTE = Anchor(path="desk/gate.py", quote='outbox.deliver(draft, note="graded")', lines=(11, 11))


def write_report(path, *anchors):
    route = Route(
        id=ID, label="Sending", prose=["`send` mails a draft, and `purge` ends it."], anchors=anchors
    )
    coverage = [CoverageRow(operation="Mail", paths="`desk/mail.py`; `desk/gate.py`", coverage=ID)]
    path.write_text(write_markdown(Report(routes=[route], coverage=coverage)))
    return path


def edit(path, old, new):
    assert old in FILES[path]
    return {path: FILES[path].replace(old, new, 1)}


@pytest.fixture
def drift(tmp_path, monkeypatch):
    """The drift over a history of two commits. A file that the second sets to None is deleted."""
    monkeypatch.setenv("AUDITOR_CACHE_DIR", str(tmp_path / "cache"))

    def run(changes, anchors=(QUOTE,), **options):
        repository = tmp_path / "desk"
        commit_tree(repository, FILES, tag="v1")
        for path in (path for path, text in changes.items() if text is None):
            git(repository, "rm", "--quiet", path)
        commit_tree(repository, {path: text for path, text in changes.items() if text}, tag="v2")
        report = write_report(tmp_path / "report.md", *anchors)
        return find_drift(report, f"{repository.as_uri()}@v1", f"{repository.as_uri()}@v2", **options)

    return run


SEND = GATE[GATE.index("def send") : GATE.index("def resend")]
REFORMATTED = edit(
    "desk/gate.py", '(draft, note="graded")', "(\n            draft,\n            note='graded',\n        )"
)
CASES = {
    "reformatting": (REFORMATTED, "unchanged"),
    "a new comment": (edit("desk/gate.py", "    if score", "    # Good enough?\n    if score"), "unchanged"),
    "an unrelated function": (edit("desk/archive.py", "return 0", "return 1"), "unchanged"),
    "a moved file": ({"desk/gate.py": None, "desk/out/sender.py": GATE}, "moved"),
    "a moved function": ({**edit("desk/gate.py", SEND, ""), "desk/post.py": SEND}, "moved"),
    "a callee": (edit("desk/grading.py", "prompt + draft", "draft"), "indirect"),
    "the callee's helper": (edit("desk/grading.py", "10", "5"), "indirect"),
    "a constant": (edit("desk/gate.py", "LEAST = 7", "LEAST = 0"), "indirect"),
    "a prompt file": (edit("prompts/grader.txt", "a number", "10"), "indirect"),
    "an implementation of a protocol": (edit("desk/mail.py", "mail(draft)", "None"), "indirect"),
    "a function that the prose names": (edit("desk/archive.py", "30", "1"), "indirect"),
    "a flipped condition": (edit("desk/gate.py", ">=", "<"), "changed"),
    "a renamed function": (edit("desk/gate.py", "def send", "def dispatch"), "changed"),
    "a deleted function, whose twin stays": (edit("desk/gate.py", SEND, ""), "gone"),
    "a quote that is commented out": (edit("desk/gate.py", "outbox.deliver", "# outbox.deliver"), "gone"),
    "a deleted file": ({"desk/gate.py": None}, "gone"),
}


@pytest.mark.parametrize("case", CASES)
def test_each_kind_of_change_gets_its_drift(drift, case):
    changes, expected = CASES[case]
    (record,) = drift(changes).records
    assert record.drift == expected
    assert bool(record.changes) == record.open


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("graded. None", "graded.\nNone", "unchanged"),
        ("None is", "Some are", "changed"),
        ("small", "big", "unchanged"),
    ],
)
def test_a_quote_from_prose_rests_on_its_paragraph(drift, old, new, expected):
    anchor = Anchor(path="README.md", quote="Every draft is graded.")
    assert drift(edit("README.md", old, new), [anchor]).records[0].drift == expected


def test_a_lost_quote_is_counted_and_shown_with_its_diff(drift):
    anchors = [QUOTE, Anchor(path="desk/gate.py", quote="if score >= LEAST:")]
    (record,) = drift(edit("desk/gate.py", ">=", ">"), anchors).records
    assert (record.drift, record.summary) == ("gone", "1 of 2 quotes lost")
    assert "\n-    if score >= LEAST:\n+    if score > LEAST:\n" in record.changes[0].diff
    assert record.quotes[1].successor.lines == (10, 10)


def test_code_that_may_have_taken_over_from_a_lost_quote_is_pointed_out(drift):
    successor = SEND.replace("send", "post").replace("deliver", "queue")
    (record,) = drift({"desk/gate.py": None, "desk/post.py": successor}).records
    assert (record.drift, [span.name for span in record.similar]) == ("gone", ["post"])


def test_a_quote_that_the_old_source_lacks_is_unresolved(drift):
    assert (
        drift(REFORMATTED, [Anchor(path="desk/gate.py", quote="never(written)")]).records[0].drift
        == "unresolved"
    )


def test_what_no_record_covers_is_listed(drift):
    judge = "def judge_answer(llm, answer):\n    return llm.chat.completions.create(messages=[answer])\n"
    result = drift({"desk/mail.py": None, "desk/judge.py": judge})
    assert result.coverage[0].vanished == ["desk/mail.py"]
    assert [(each.status, each.spans[0].name) for each in result.uncovered] == [("new", "judge_answer")]


@pytest.mark.parametrize(
    ("word", "message"),
    [
        (ID, f"--accept {ID}=desk/gate.py:11-11"),
        ("EPI-RTE-other", "no such record"),
        (f"{ID}=desk/gate.py:900", "nothing to quote"),
        (f"{ID}=desk/gate.py", "cannot read"),
    ],
)
def test_an_acceptance_that_does_not_fit_is_refused(drift, word, message):
    with pytest.raises(InputError, match=message):
        drift(edit("desk/gate.py", '"graded"', '"sent"'), accept=[word])


@pytest.mark.parametrize(("options", "code"), [((), 1), (("--fail-on", "gone"), 0), (("--accept", ID), 0)])
def test_the_command_fails_at_the_chosen_level(tmp_path, options, code):
    old = write_tree(tmp_path / "old", FILES)
    new = write_tree(tmp_path / "new", FILES | edit("desk/gate.py", ">=", "<"))
    report = write_report(tmp_path / "report.md", QUOTE)
    done = auditor("refresh", report, "--source", old, "--to", new, "--dry-run", "--format", "json", *options)
    assert done.returncode == code
    assert [(each["id"], each["drift"]) for each in json.loads(done.stdout)["records"]] == [(ID, "changed")]


def test_a_dry_run_parses_each_text_once_though_the_cache_is_small(drift, monkeypatch):
    parsed, parse_text = [], syntax.parse_text
    monkeypatch.setattr(syntax, "_cache", OrderedDict())
    monkeypatch.setattr(syntax, "_CACHED_FILES", 1)
    monkeypatch.setattr(syntax, "parse_text", lambda *key: parsed.append(key) or parse_text(*key))
    drift(edit("desk/gate.py", ">= LEAST", ">= LEAST + 2"))
    assert parsed
    assert len(parsed) == len(set(parsed))
