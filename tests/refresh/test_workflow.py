import json
import re
import shutil

import pytest

from auditor.audit.workflow import audit
from auditor.records.errors import AnswersPending, InputError, ModelError, ReplayError
from auditor.records.report import Rejection
from auditor.records.run import ModelSettings
from auditor.refresh.workflow import refresh
from auditor.report.reading.load import read_document
from auditor.report.writing.markdown import write_markdown
from tests.support.model_server import model_server
from tests.support.scripted_crew import NOTES, PROJECT, ROUTE_ID, Script, quote, route_draft, settings
from tests.support.trees import write_tree

EDIT = "a reviewer saw that nothing expires"
REASON = "A failed summary used to return the text, and now returns nothing."
SECOND = PROJECT | {"jotter/notes.py": "import os\n" + NOTES.replace("return text", "return None")}
THIRD = SECOND | {"jotter/notes.py": SECOND["jotter/notes.py"].replace('model="m"', 'model="n"')}
REQUOTED = PROJECT | {"jotter/notes.py": NOTES.replace("append(summary)", "insert(len(self.notes), summary)")}
NO_MODEL = ModelSettings()

ALTERED = {
    "ruling": "revised",
    "cause": "behaviour",
    "reason": REASON,
    "edits": [{"field": "immediate_return", "text": "the summary, or `None` on failure"}],
    "quotes": [quote("except Exception:\n    return None")],
}
RETIRED = {"ruling": "retired", "cause": "report", "reason": "It never kept anything."}
OBJECTION = {"statement": "returns nothing", "reason": "It returns `None`.", "anchor": quote()}


class RefreshScript(Script):
    """Gives the route each ruling in turn, and confirms every other record."""

    def __init__(self, *rulings, objections=(), **answers):
        super().__init__(**{"plan": {"routes": [], "claims": []}, **answers})
        self.rulings, self.objections, self.asked = list(rulings), list(objections), []

    def __call__(self, messages):
        prompt = "\n".join(message["content"] for message in messages)
        ids = list(dict.fromkeys(re.findall(r"^# The record (EPI\S+),", prompt, re.MULTILINE)))
        if "Current Task: Bring the paragraphs" in prompt:
            return json.dumps({"paragraphs": [f"A failed summary is dropped; see {ROUTE_ID}."]})
        if "Current Task: Test each ruling" in prompt:
            verdict = {"verdict": "narrowed" if self.objections else "upheld", "objections": self.objections}
            return json.dumps({"reviews": [{"record": each, "reason": "Traced.", **verdict} for each in ids]})
        if not ids:
            return super().__call__(messages)
        self.asked.append((ids, prompt))
        return json.dumps({"rulings": [{"record": each, **self._ruling(each)} for each in ids]})

    def _ruling(self, record):
        if record != ROUTE_ID or not self.rulings:
            return {"ruling": "confirmed", "cause": "none", "reason": "It does not matter."}
        return self.rulings.pop(0) if self.rulings[1:] else self.rulings[0]


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    """A folder with the first release, and a report on it that a reviewer has edited."""
    folder = tmp_path_factory.mktemp("audited")
    with model_server(Script()) as server:
        report = audit(write_tree(folder / "v1", PROJECT), folder / "out", settings(server)).report
    rejection = Rejection(name="note-judging", stopped_by="reviewer", reason="It is only a demo.")
    text = write_markdown(report.model_copy(update={"rejections": [rejection]}))
    (folder / "report.md").write_text(text.replace("notes are not removed", EDIT))
    return folder


@pytest.fixture
def run(audited, tmp_path):
    def run(files, script=None, *, using=None, out="out", record=None, **options):
        arguments = audited / "report.md", audited / "v1", write_tree(tmp_path / "v2", files), tmp_path / out
        with model_server(script or RefreshScript()) as server:
            return refresh(*arguments, using or settings(server, record=record), **options).written

    return run


def section(folder, heading):
    return (folder / "changes.md").read_text().partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def test_a_change_of_behaviour_is_revised_and_an_edit_survives_two_refreshes(run, tmp_path):
    script = RefreshScript(ALTERED)
    first = run(SECOND, script)

    assert first.check.ok
    assert [each.rule for each in first.check.findings] == []
    assert [ids for ids, _ in script.asked] == [[ROUTE_ID], ["EPI-CLM-verified-summaries"]]
    assert "-            return text\n+            return None" in script.asked[0][1]
    assert first.report.conclusion == [f"A failed summary is dropped; see {ROUTE_ID}."]
    altered = section(tmp_path / "out", "Altered in behaviour")
    assert re.search(f"{REASON}.*Old.*return text.*New.*return None", altered, re.DOTALL)

    with model_server(RefreshScript()) as server:
        third = write_tree(tmp_path / "v3", THIRD)
        second = refresh(first.files[0], tmp_path / "v2", third, tmp_path / "out", settings(server)).written
    report = read_document(second.files[0]).report
    assert second.check.ok
    assert EDIT in report.routes[0].invalidation
    assert report.routes[0].immediate_return == "the summary, or `None` on failure"
    assert [each.stopped_by for each in report.rejections] == ["reviewer"]
    assert "Its source is v3," in " ".join(report.scope)
    assert " ".join(report.scope).count("A static survey") == 1


def test_an_invented_quote_goes_back_and_an_objection_is_met(run):
    invented = ALTERED | {"quotes": [quote("return verified_text")]}
    amended = ALTERED | {"reason": "It now returns `None`."}
    result = run(SECOND, RefreshScript(invented, ALTERED, amended, objections=[OBJECTION]))

    assert "quote-not-found" in result.run.retries[0].reasons[0]
    assert result.report.routes[0].verdict.outcome == "narrowed"
    assert amended["reason"] in section(result.files[0].parent, "Altered in behaviour")


def test_a_lost_quote_must_be_replaced_and_is_no_change_of_behaviour(run, tmp_path):
    bare = {"ruling": "confirmed", "cause": "quote", "reason": "The same, in other words."}
    new = quote("self.notes.insert(len(self.notes), summary)") | {"replaces": 1}
    result = run(REQUOTED, RefreshScript(bare, bare | {"quotes": [new]}))

    assert result.check.ok
    assert "lost-quote" in result.run.retries[0].reasons[0]
    assert new["quote"] in section(tmp_path / "out", "Only the quote changed")
    assert not section(tmp_path / "out", "Altered in behaviour")


def test_a_retired_route_leaves_no_row_or_citation(run, tmp_path):
    result = run(SECOND, RefreshScript(RETIRED))

    assert result.check.ok
    assert ROUTE_ID not in result.files[0].read_text()
    assert ROUTE_ID in section(tmp_path / "out", "The old report was wrong")


def test_new_code_is_audited_unless_a_reviewer_rejected_it(run, tmp_path):
    judge = "def judge_note(llm, note):\n    return llm.chat.completions.create(messages=[note])\n"
    routes = [{"name": name, "entries": [1], "question": "?"} for name in ("note-saving", "note-judging")]
    draft = route_draft(anchors=[quote(judge.splitlines()[1].strip(), "jotter/judge.py")])
    script = RefreshScript(plan={"routes": routes, "claims": []}, classify=draft)
    result = run(PROJECT | {"jotter/judge.py": judge}, script)

    assert result.check.ok
    assert script.asked == []
    assert [route.id for route in result.report.routes] == [ROUTE_ID, f"{ROUTE_ID}2"]
    assert f"Read; {ROUTE_ID}2." in [row.coverage for row in result.report.coverage]
    assert f"{ROUTE_ID}2" in section(tmp_path / "out", "Routes added")


def test_a_replay_gives_the_same_files_without_a_survey_or_a_graph(run, audited, tmp_path, monkeypatch):
    recording = tmp_path / "recording"
    run(SECOND, RefreshScript(ALTERED), record=recording)
    monkeypatch.delattr("auditor.refresh.dry_run.survey_snapshot")
    monkeypatch.delattr("auditor.refresh.drift.support.Graph")
    run(SECOND, using=ModelSettings(replay=recording), out="again")

    for name in ("report.md", "report.json", "report.html", "plan.json", "changes.md"):
        assert (tmp_path / "again" / name).read_bytes() == (tmp_path / "out" / name).read_bytes()
    assert "return text" not in (recording / "drift.json").read_text()
    with pytest.raises(ReplayError, match="--source"):
        other = write_tree(tmp_path / "v0", REQUOTED)
        refresh(
            audited / "report.md", other, tmp_path / "v2", tmp_path / "x", ModelSettings(replay=recording)
        )


def test_an_exchange_gets_all_that_can_be_asked_in_one_round(run, tmp_path):
    judge = {
        "jotter/judge.py": "def judge(llm, note):\n    return llm.chat.completions.create(messages=[note])\n"
    }
    with pytest.raises(AnswersPending, match="2 answers"):
        run(SECOND | judge, using=ModelSettings(model=f"exchange:{tmp_path / 'exchange'}"))
    assert not (tmp_path / "out" / "report.md").exists()


def test_a_failed_refresh_marks_the_record_and_never_replaces_the_old_report(run, audited, tmp_path):
    nonsense = {"ruling": "perhaps"}
    assert "Not confirmed" in run(SECOND, RefreshScript(nonsense)).report.routes[0].other_fields

    (tmp_path / "own").mkdir()
    report = shutil.copyfile(audited / "report.md", tmp_path / "own" / "report.md")
    with model_server(RefreshScript(nonsense)) as server, pytest.raises(ModelError, match="stays as it was"):
        refresh(report, audited / "v1", tmp_path / "v2", report.parent, settings(server))
    assert report.read_bytes() == (audited / "report.md").read_bytes()


def test_the_same_source_needs_no_model_and_changes_nothing(run, audited):
    result = run(PROJECT, using=NO_MODEL)
    assert result.files[0].read_text() == (audited / "report.md").read_text()
    assert result.run.usage.calls == 0


def test_a_moved_and_reformatted_file_is_carried_over_with_no_model(run):
    moved = {"jotter/book.py": NOTES.replace("append(summary)", "append(\n            summary,\n        )")}
    result = run(
        {path: text for path, text in PROJECT.items() if path != "jotter/notes.py"} | moved, using=NO_MODEL
    )

    assert result.check.findings == []
    assert "jotter/notes.py" not in result.files[0].read_text()


def test_a_reviewer_accepts_a_new_quote_with_no_model(run):
    with pytest.raises(InputError, match=f"--accept {ROUTE_ID}=jotter/notes.py:19-20"):
        run(REQUOTED, using=NO_MODEL)
    result = run(REQUOTED, using=NO_MODEL, accept=[f"{ROUTE_ID}=jotter/notes.py:19-20"])

    assert result.check.ok
    assert result.report.routes[0].anchors[0].quote.startswith("self.notes.insert(")
