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
from tests.support.command import auditor
from tests.support.model_server import model_server
from tests.support.scripted_crew import (
    FINDING_ID,
    MODEL,
    NOTES,
    PROJECT,
    REMEMBER,
    ROUTE_ID,
    Script,
    drafts,
    finding_draft,
    lead,
    plan,
    quote,
    review,
    reviews,
    route_draft,
    settings,
)
from tests.support.scripted_refresh import NOTHING, RefreshScript, origins, rulings
from tests.support.trees import write_tree

EDIT = "a reviewer saw that nothing expires"
REMARK = "We accept this risk until the spring."
PARAGRAPH = f"{REMARK} See EPI-CLM-verified-summaries."
REASON = "A failed summary used to return the text, and now returns nothing."
SECOND = PROJECT | {"jotter/notes.py": "import os\n" + NOTES.replace("return text", "return None")}
REQUOTED = PROJECT | {"jotter/notes.py": NOTES.replace("append(summary)", "insert(len(self.notes), summary)")}
JUDGE = "def judge_note(llm, note):\n    llm.chat.completions.create(messages=[note])\n    return True\n"
VERDICT = "llm.chat.completions.create(messages=[note])"
JUDGED = PROJECT | {"jotter/judge.py": JUDGE}
JUDGING = "jotter/judge.py::judge_note"
NO_MODEL = ModelSettings()

NEW_CODE = quote("except Exception:\n    return None")
ALTERED = {
    "ruling": "revised",
    "cause": "behaviour",
    "reason": REASON,
    "edits": [{"field": "immediate_return", "text": "the summary, or `None` on failure"}],
    "quotes": [NEW_CODE],
}
FIXED = {"ruling": "fixed", "cause": "behaviour", "reason": REASON, "quotes": [NEW_CODE]}
RETIRED = {"ruling": "retired", "cause": "report", "reason": "It never kept anything."}
OBJECTION = {"statement": "returns nothing", "reason": "It returns `None`.", "anchor": quote()}
PASSES = finding_draft(
    name="judge-passes", label="The judge passes all", anchors=[quote(VERDICT, "jotter/judge.py")]
)


def ruling(route=ALTERED, finding=FIXED):
    return rulings({ROUTE_ID: route, FINDING_ID: finding})


def harmful(**answers):
    notes = {"leads": [lead(at=JUDGING)], "routes": []}
    return RefreshScript(**{"reread": notes, "classify": drafts(lead=PASSES), **answers})


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    """A folder with the first release, and a report on it that a reviewer has edited."""
    folder = tmp_path_factory.mktemp("audited")
    with model_server(Script()) as server:
        report = audit(write_tree(folder / "v1", PROJECT), folder / "out", settings(server)).report
    edits = {
        "rejections": [Rejection(name="note-judging", stopped_by="reviewer", reason="It is only a demo.")],
        "conclusion": [*report.conclusion, PARAGRAPH],
        "scope": [f"{text} {REMARK}" for text in report.scope],
        "coverage": [
            row.model_copy(update={"coverage": f"{row.coverage} {REMARK}"}) for row in report.coverage
        ],
    }
    text = write_markdown(report.model_copy(update=edits))
    (folder / "report.md").write_text(text.replace("notes are not removed", EDIT))
    return folder


@pytest.fixture
def run(audited, tmp_path):
    def run(files, script=None, *, using=None, out="out", record=None, **options):
        arguments = audited / "report.md", audited / "v1", write_tree(tmp_path / "v2", files), tmp_path / out
        with model_server(script or RefreshScript()) as server:
            return refresh(*arguments, using or settings(server, record=record), **options).written

    return run


@pytest.fixture
def guard(audited, tmp_path):
    def guard(files, script, *more):
        places = (
            "--source",
            audited / "v1",
            "--to",
            write_tree(tmp_path / "v2", files),
            "--out",
            tmp_path / "out",
        )
        with model_server(script) as server:
            model = "--model", MODEL, "--base-url", server.url, "--context-window", "64000"
            options = "--fail-on-finding", "high", "--format", "md", *more
            return auditor("refresh", audited / "report.md", *places, *model, *options)

    return guard


def section(folder, heading):
    return (folder / "changes.md").read_text().partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def test_a_fix_closes_its_finding_and_revises_its_route(run, tmp_path):
    script = RefreshScript(rule=ruling())
    result = run(SECOND, script)

    assert result.check.findings == []
    assert "-            return text\n+            return None" in script.prompts["rule"][0]
    assert "-            return text\n+            return None" in script.prompts["reread"][0]
    assert result.report.findings == []
    assert result.report.sought_findings
    assert result.report.conclusion == [PARAGRAPH, f"A failed summary is dropped ({ROUTE_ID})."]
    assert result.report.routes[0].immediate_return == "the summary, or `None` on failure"
    for heading in ("Findings fixed", "Altered in behaviour"):
        assert re.search(
            f"{REASON}.*Old.*return text.*New.*return None", section(tmp_path / "out", heading), re.DOTALL
        )


def test_refreshes_pile_nothing_up_and_keep_a_reviewers_words(run, audited, tmp_path):
    reports = [run(SECOND, RefreshScript(rule=ruling())).report]
    for number in (3, 4):
        files = SECOND | {"jotter/notes.py": SECOND["jotter/notes.py"].replace('"m"', f'"m{number}"')}
        releases = tmp_path / f"v{number - 1}", write_tree(tmp_path / f"v{number}", files)
        altered = ALTERED | {"edits": [{"field": "activation", "text": f"a call to model {number}"}]}
        with model_server(RefreshScript(rule=ruling(altered))) as server:
            assert refresh(
                tmp_path / "out/report.md", *releases, tmp_path / "out", settings(server)
            ).written.check.ok
        reports.append(read_document(tmp_path / "out/report.md").report)

    first, last = reports[0], reports[-1]
    assert [len(getattr(last, name)) for name in ("scope", "coverage", "conclusion")] == [
        len(getattr(first, name)) for name in ("scope", "coverage", "conclusion")
    ]
    assert (tmp_path / "out/report.md").read_text().count(REMARK) == (
        audited / "report.md"
    ).read_text().count(REMARK)
    assert EDIT in last.routes[0].invalidation
    assert [each.stopped_by for each in last.rejections] == ["reviewer"]
    scope = " ".join(last.scope)
    assert "Its source is v4," in scope
    assert scope.count("refreshed on") == scope.count("The crew") == 1


@pytest.mark.parametrize(
    "answers",
    [
        {"rule": ruling(finding=FIXED | {"quotes": []})},
        {"rule": ruling(finding=FIXED | {"quotes": [quote("MAX_NOTES = 50", "jotter/limits.py")]})},
        {"rule": ruling(), "contest": reviews({FINDING_ID: review("rejected", [OBJECTION])})},
        {
            "rule": ruling(),
            "contest": reviews({FINDING_ID: review("narrowed", [OBJECTION])}),
            "amend": ruling(),
            "recontest": reviews(ruling=review("rejected", [OBJECTION])),
        },
    ],
    ids=["no anchor", "unchanged code", "refuted", "refuted again"],
)
def test_a_finding_is_not_fixed_without_new_code_and_the_skeptic(run, tmp_path, answers):
    result = run(SECOND, RefreshScript(**answers))

    assert "Not confirmed" in result.report.findings[0].other_fields
    assert not section(tmp_path / "out", "Findings fixed")
    assert "Not confirmed" in section(tmp_path / "out", "Findings still open")


def test_a_fix_far_from_its_finding_is_ruled_on_and_an_unknown_fix_is_listed(run, tmp_path):
    new = quote("MAX_NOTES = 500", "jotter/limits.py")
    fix = {"label": "Notes were capped", "change": "The cap was too low.", "severity": "low", "anchor": new}
    invented = fix | {"label": "Invented", "anchor": quote("MAX_NOTES = 7", "jotter/limits.py")}
    notes = NOTHING | {
        "fixes": [fix, invented, fix | {"label": "Refuted"}],
        "touched": [{"record": FINDING_ID, "at": ["jotter/limits.py::MAX_NOTES"]}],
    }
    script = RefreshScript(
        reread=notes,
        rule=ruling(finding=FIXED | {"quotes": [new]}),
        verify=reviews({"fix-2": review("rejected", [OBJECTION])}),
    )
    run(PROJECT | {"jotter/limits.py": "MAX_NOTES = 500\n"}, script)

    assert "+MAX_NOTES = 500" in script.prompts["rule"][0]
    fixed = section(tmp_path / "out", "Findings fixed")
    assert re.findall(r"### .* \((.*)\)", fixed) == [f"high, {FINDING_ID}", "low"]
    assert "Notes were capped" in fixed


def test_an_invented_quote_goes_back_and_an_objection_is_met(run):
    amended = ALTERED | {"reason": "It now returns `None`."}
    script = RefreshScript(
        rule=[ruling(ALTERED | {"quotes": [quote("return verified_text")]}), ruling()],
        contest=reviews({ROUTE_ID: review("narrowed", [OBJECTION])}),
        amend=ruling(amended),
    )
    result = run(SECOND, script)

    assert "quote-not-found" in result.run.retries[0].reasons[0]
    assert result.report.routes[0].verdict.outcome == "narrowed"
    assert amended["reason"] in section(result.files[0].parent, "Altered in behaviour")


def test_a_lost_quote_must_be_replaced_and_is_no_change_of_behaviour(run, tmp_path):
    bare = {"ruling": "confirmed", "cause": "quote", "reason": "The same, in other words."}
    new = quote("self.notes.insert(len(self.notes), summary)") | {"replaces": 1}
    script = RefreshScript(rule=[rulings({ROUTE_ID: bare}), rulings({ROUTE_ID: bare | {"quotes": [new]}})])
    result = run(REQUOTED, script)

    assert result.check.ok
    assert "lost-quote" in result.run.retries[0].reasons[0]
    assert new["quote"] in section(tmp_path / "out", "Only the quote changed")
    assert not section(tmp_path / "out", "Altered in behaviour")
    assert script.prompts["reconclude"] == []


def test_a_retired_route_leaves_no_row_or_citation(run, tmp_path):
    result = run(
        PROJECT | {"jotter/notes.py": NOTES.replace('"m"', '"n"')},
        RefreshScript(rule=rulings({ROUTE_ID: RETIRED})),
    )

    assert result.check.ok
    assert ROUTE_ID not in result.files[0].read_text()
    assert ROUTE_ID in section(tmp_path / "out", "The old report was wrong")


def test_a_new_route_is_planned_after_the_revisions_and_repeats_nothing(run, tmp_path):
    renamed = ALTERED | {"edits": [{"field": "label", "text": "Note keeping"}]}
    names = ("note-saving", "note-judging", "keeping")
    anchors = [quote(VERDICT, "jotter/judge.py")]
    script = RefreshScript(
        reread={"leads": [], "routes": [{"what": "Judges.", "at": [JUDGING]}] * 3},
        rule=ruling(renamed),
        plan=lambda prompt: plan(
            prompt, routes=[{"name": each, "notes": [n]} for n, each in enumerate(names, 1)]
        ),
        classify=drafts(
            {"keeping": route_draft(label="Note keeping")},
            route=route_draft(label="Judging", anchors=anchors),
        ),
    )
    result = run(SECOND | {"jotter/judge.py": JUDGE}, script)

    assert result.check.ok
    assert f"{ROUTE_ID}: Note keeping" in script.prompts["plan"][0]
    assert [route.id for route in result.report.routes] == [ROUTE_ID, added := "EPI-RTE-judge-note-saving"]
    assert f"Read; {added}." in [row.coverage for row in result.report.coverage]
    assert added in section(tmp_path / "out", "Routes added")


def test_the_leads_of_several_areas_are_written_in_one_batch(run):
    padding = "".join(f"\n\ndef step_{n}(note):\n    return note[{n}:] + '{'x' * 200}'\n" for n in range(190))
    files = {f"jotter/{name}/judge.py": JUDGE + padding for name in ("a", "b")}

    def notes(prompt):
        return {
            "leads": [lead(at=f"{path}::judge_note") for path in files if f'<source path="{path}"' in prompt],
            "routes": [],
        }

    given = {f"lead-{n}": PASSES | {"anchors": [quote(VERDICT, path)]} for n, path in enumerate(files, 1)}
    script = RefreshScript(reread=notes, classify=drafts(given))
    result = run(PROJECT | files, script)

    assert (len(script.prompts["reread"]), len(script.prompts["classify"])) == (2, 1)
    assert len(result.report.findings) == 3


def test_the_guard_fails_on_a_finding_that_the_change_introduces(guard):
    done = guard(JUDGED, harmful())

    assert done.returncode == 1
    assert done.stdout.startswith("### Findings: 1 introduced, 0 fixed, 1 still open")
    assert "high: The judge passes all (`jotter/judge.py`, line 2)" in done.stdout


def test_the_guard_passes_a_fix_beside_an_old_defect_that_is_newly_found(guard, tmp_path):
    old = finding_draft(name="unbounded", label="Notes grow", anchors=[quote()])
    notes = {"leads": [lead(at=REMEMBER)], "routes": []}
    done = guard(
        SECOND, RefreshScript(reread=notes, rule=ruling(), classify=drafts(lead=old), date=origins("older"))
    )

    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("### Findings: 0 introduced, 1 fixed, 0 still open")
    assert "Notes grow" in section(tmp_path / "out", "Older findings, newly found")


def test_the_guard_passes_no_change_that_it_did_not_read(guard, tmp_path):
    done = guard(JUDGED, RefreshScript(), "--max-lines", "1")

    assert done.returncode == 1
    assert "were not all read" in done.stderr
    assert "jotter/judge.py" in section(tmp_path / "out", "Not read")


def test_a_finding_of_unknown_origin_counts_as_introduced(run, tmp_path):
    run(JUDGED, harmful(date=origins("perhaps")))
    assert "No answer established" in section(tmp_path / "out", "Findings introduced")


def test_a_new_finding_never_replaces_the_old_one_that_it_repeats(run):
    twin = finding_draft(name="same-skip")
    conclusion = {
        "twins": [["EPI-FND-same-skip", FINDING_ID]],
        "paragraphs": ["[P1] So (EPI-FND-same-skip).", "[P2]"],
    }
    result = run(
        JUDGED,
        harmful(classify=drafts(lead=twin), reconclude=[conclusion | {"paragraphs": ["[P1]"]}, conclusion]),
    )

    assert "P2 is not stale" in result.run.retries[0].reasons[0]
    assert [each.id for each in result.report.findings] == [FINDING_ID]
    assert result.report.conclusion[0].endswith(f"So ({FINDING_ID}).")


def test_coverage_counts_the_lines_that_any_release_had_read(run):
    report = run(JUDGED | {"jotter/limits.py": "MAX_NOTES = 50\nMIN_NOTES = 1\n"}, using=NO_MODEL).report
    row = next(each for each in report.coverage if each.paths == "`jotter`")

    assert (
        row.coverage
        == f"21 of 25 lines read. Not read: `jotter/judge.py`, 1 lines of `jotter/limits.py`. {REMARK}"
    )


def test_a_change_to_nothing_that_an_audit_reads_costs_no_call(run):
    result = run(PROJECT | {"docs/tour.md": "# A tour\n"})
    assert (result.check.ok, result.run.usage.calls, len(result.report.findings)) == (True, 0, 1)


def test_a_report_with_no_findings_section_and_an_authors_own_scope_is_refreshed(audited, tmp_path):
    report = read_document(audited / "out/report.md").report
    own = {
        "findings": [],
        "findings_intro": [],
        "source": None,
        "scope": [REMARK],
        "coverage": report.coverage[:1],
    }
    own |= {"conclusion": [f"Notes are kept ({ROUTE_ID})."], "reliance": []}
    (tmp_path / "theirs.md").write_text(write_markdown(report.model_copy(update=own)))
    with model_server(harmful()) as server:
        releases = audited / "v1", write_tree(tmp_path / "v2", JUDGED)
        result = refresh(tmp_path / "theirs.md", *releases, tmp_path / "out", settings(server))

    assert result.written.check.ok
    assert [each.label for each in result.introduced] == [PASSES["label"]]
    assert (result.written.report.scope[0], result.written.report.conclusion) == (REMARK, own["conclusion"])
    assert "sought only in code that a refresh read" in (tmp_path / "out/report.md").read_text()


def test_a_dry_run_with_a_model_estimates_the_cost_and_calls_nothing(audited, tmp_path):
    places = "--source", audited / "v1", "--to", write_tree(tmp_path / "v2", SECOND)
    with model_server(RefreshScript()) as server:
        model = "--model", "openai/gpt-4o-mini", "--base-url", server.url
        done = auditor("refresh", audited / "report.md", *places, *model, "--dry-run", "--format", "json")

    cost = json.loads(done.stdout)["estimate"]
    assert (cost["rulings"], len(server.requests)) == (3, 0)
    assert 0 < cost["cost_usd"] < 0.1


def test_a_replay_gives_the_same_files_without_a_survey(run, audited, tmp_path, monkeypatch):
    recording = tmp_path / "recording"
    run(SECOND, RefreshScript(rule=ruling()), record=recording)
    monkeypatch.delattr("auditor.refresh.workflow.survey_snapshot")
    run(SECOND, using=ModelSettings(replay=recording), out="again")

    for name in ("report.md", "report.json", "report.html", "plan.json", "changes.md"):
        assert (tmp_path / "again" / name).read_bytes() == (tmp_path / "out" / name).read_bytes()
    assert "return text" not in (recording / "drift.json").read_text()
    with pytest.raises(ReplayError, match="--source"):
        other = write_tree(tmp_path / "v0", REQUOTED)
        refresh(
            audited / "report.md", other, tmp_path / "v2", tmp_path / "x", ModelSettings(replay=recording)
        )


def test_an_exchange_stops_at_the_first_round_and_writes_no_report(run, tmp_path):
    with pytest.raises(AnswersPending, match="1 answer"):
        run(SECOND, using=ModelSettings(model=f"exchange:{tmp_path / 'exchange'}"))
    assert not (tmp_path / "out" / "report.md").exists()


def test_a_failed_refresh_marks_the_record_and_never_replaces_the_old_report(run, audited, tmp_path):
    nonsense = {"ruling": "perhaps"}
    assert "Not confirmed" in run(SECOND, RefreshScript(rule=ruling(nonsense))).report.routes[0].other_fields

    (tmp_path / "own").mkdir()
    report = shutil.copyfile(audited / "report.md", tmp_path / "own" / "report.md")
    with (
        model_server(RefreshScript(rule=ruling(nonsense))) as server,
        pytest.raises(ModelError, match="stays as it was"),
    ):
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
    result = run(REQUOTED, using=NO_MODEL, accept=[f"{ROUTE_ID}=jotter/notes.py:19-20", FINDING_ID])

    assert result.check.ok
    assert result.report.routes[0].anchors[0].quote.startswith("self.notes.insert(")
