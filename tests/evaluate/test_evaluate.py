import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auditor.evaluate.matching import maximum_matching
from auditor.evaluate.terminal import in_brief
from auditor.evaluate.workflow import evaluate
from auditor.records.errors import InputError
from auditor.records.report import Rejection
from auditor.records.source import SourceIdentity
from auditor.report.writing.json import write_json
from tests.support.command import auditor
from tests.support.reviewed import ADMIT, ASK, COUNT, FILES, GATE, RETAIN, SORT, report, route
from tests.support.trees import commit_tree, write_tree

STORE = "src/notes/store.py"
ROUTES = [
    ("EPI-RTE-gate", ADMIT, STORE, 10),
    ("EPI-RTE-keep", RETAIN, STORE, 12),
    ("EPI-RTE-promise", ADMIT, "docs/guide.md", 3),
    ("EPI-RTE-ci", ADMIT, ".github/workflows/test.yml", 3),
    ("RT-RTE-rank", ADMIT, STORE, 17),
]


@pytest.fixture
def project(tmp_path, monkeypatch):
    routes = [
        {"id": name, "functions": [function], "anchors": [{"path": path, "lines": [line, line]}]}
        for name, function, path, line in ROUTES
    ]
    key = {"target": "github:example/notes", "commit": "1" * 40, "credit": "Invented.", "budget_lines": 50}
    write_tree(tmp_path, {"evaluations/keys/notes.json": json.dumps(key | {"routes": routes})})
    write_tree(tmp_path / "source", FILES)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def scored(project, draft, **options):
    write_tree(project, {"draft.json": write_json(draft)})
    return evaluate({"notes": "source"}, {"notes": project / "draft.json"}, **options)


@given(st.lists(st.lists(st.sampled_from("wxyz"), unique=True), max_size=4))
def test_the_matching_is_as_large_as_any(choices):
    found = maximum_matching(dict(enumerate(choices)))
    assert all(choice in choices[key] for key, choice in found.items())
    best = max(len(set(picks) - {None}) for picks in product(*([*each, None] for each in choices)))
    assert len(found) == len(set(found.values())) == best


def test_one_draft_route_answers_for_one_key_route(project):
    [score] = scored(project, report(route("a", COUNT, SORT, functions=(ADMIT,)), route("b", ASK))).drafts
    assert (score.own.pairs, score.own.missed) == ({"EPI-RTE-gate": "EPI-RTE-a"}, ["EPI-RTE-keep"])
    assert (len(score.whole.pairs), score.whole.total, score.whole.agreeing) == (1, 3, 1)
    assert score.left_out == ["EPI-RTE-promise", "EPI-RTE-ci"]
    assert list(score.beyond_key) == ["EPI-RTE-b"]


def test_a_route_that_fails_the_check_finds_nothing_and_functions_may_disagree(project):
    stopped = [Rejection(name="x", stopped_by="skeptic", reason="No.")]
    draft = report(route("a", GATE, "shelf.verify(note)"), route("b", SORT), rejections=stopped)
    [score] = scored(project, draft).drafts
    assert (score.not_accepted, score.own.pairs) == (["EPI-RTE-a"], {})
    assert score.whole.other_function == ["RT-RTE-rank"]
    assert score.stopped == {"reader": 0, "checker": 0, "skeptic": 1}


def test_a_shipped_report_is_scored_only_on_the_key_that_it_fits(project):
    for name, commit in (("fits", "1" * 40), ("other", "2" * 40)):
        source = SourceIdentity(kind="git", name="notes", origin="notes", boundary=commit)
        write_tree(project, {f"cassettes/{name}/report.json": write_json(report(source=source))})
    assert [each.report for each in evaluate({"notes": "source"}, {}).drafts] == [
        "cassettes/fits/report.json"
    ]


def test_a_source_that_is_missing_or_another_revision_is_skipped_visibly(project):
    commit_tree(project / "clone", FILES)
    write_tree(project / "other", {"a.py": "x = 1\n"})
    causes = {"absent": "does not exist", (project / "clone").as_uri(): "not the keyed", "other": "lacks"}
    for source, cause in causes.items():
        result = evaluate({"notes": source}, {})
        assert result.surveys == []
        assert cause in result.skipped[0]


def test_saved_figures_hold_no_quote_and_are_later_marked_as_stored(project):
    scored(project, report(route("a", GATE)), save=True)
    assert GATE not in (project / "evaluations/results/draft-notes.json").read_text()
    measured, stored = auditor("evaluate", "--source", "notes=source").stdout.split(
        "STORED, NOT MEASURED AGAIN"
    )
    assert "Found, own routes: 1 of 2 (50%)" in stored
    assert "Draft recall" not in measured


def test_stored_figures_that_are_damaged_or_in_another_layout_are_named(project):
    write_tree(project / "evaluations/results", {"own.json": '{"true": 4, "cases": []}', "cut.json": "{"})
    result = evaluate({"notes": "source"}, {})
    assert result.stored == {}
    assert "cut.json" in result.skipped[0]
    assert "own.json" in result.skipped[1]


def test_the_brief_form_has_three_lines(project):
    write_tree(project, {"draft.json": write_json(report(route("a", GATE)))})
    done = auditor("evaluate", "--brief", "--source", "notes=source", "--report", "notes=draft.json")
    assert (done.returncode, done.stderr, len(done.stdout.splitlines())) == (0, "", 3)
    assert "1 of the reference report's 2 routes" in done.stdout


def test_the_brief_form_names_each_of_several_drafts(project):
    write_tree(project, {"draft.json": write_json(report(route("a", GATE)))})
    result = evaluate({"notes": "source"}, {"notes": project / "draft.json"}, drafts_only=True)
    drafts = [result.drafts[0].model_copy(update={"report": name}) for name in ("a.json", "b.json")]
    assert in_brief(result.model_copy(update={"drafts": drafts})).splitlines()[::4] == ["a.json:", "b.json:"]


def test_missing_keys_and_unknown_names_are_explained(project):
    with pytest.raises(InputError, match="no keys in"):
        evaluate({}, {}, project / "source")
    with pytest.raises(InputError, match="NAME is one of: notes"):
        evaluate({"other": "source"}, {})


def test_the_reference_has_all_of_its_own_key(reference):
    [score] = evaluate({}, {"crewai": reference / "crewai-epistemic.md"}, drafts_only=True).drafts
    assert (score.own.total, score.own.agreeing, score.whole.total) == (9, 9, 13)
