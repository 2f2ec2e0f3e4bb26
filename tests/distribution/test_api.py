"""The Python API, and the schemas against the files that it writes."""

import asyncio
import json
import re
import subprocess
import sys
from functools import partial

import pytest
from jsonschema import Draft202012Validator

from auditor import api
from auditor.review.workflow import ReviewSession
from schemas.generate import STORED, schema_path
from tests.support.checkout import ROOT
from tests.support.model_server import model_server
from tests.support.scripted_crew import NOTES, PROJECT, ROUTE_ID, Script, notes, settings
from tests.support.trees import write_tree


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    """Two releases, an audit of the first with its recording, and a review of an edited copy."""
    root = tmp_path_factory.mktemp("api")
    write_tree(root / "desk-1.1", PROJECT | {"jotter/notes.py": NOTES.replace("return text", "return None")})
    source = write_tree(root / "desk-1.0", PROJECT)
    with model_server(Script(read=partial(notes, leads=[]))) as server:
        api.audit(
            str(source), str(root / "out"), settings(server, record=root / "recording"), focus="jotter/*"
        )
    draft, trusted = root / "out/report.md", root / "trusted.md"
    trusted.write_text(draft.read_text().replace("status: wired", "status: afforded"))
    assert ReviewSession(draft, trusted, source, root / "decisions.json", root / "merged").decisions()
    return root


def test_the_example_in_the_manual_runs(audited, monkeypatch, capsys):
    monkeypatch.chdir(audited)
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    exec(example, {})
    lines = capsys.readouterr().out.splitlines()
    assert {"passes: True", "differs: True", f"{ROUTE_ID} changed", f"{ROUTE_ID} accepted"} <= set(lines)
    assert (audited / "replayed/report.md").read_bytes() == (audited / "out/report.md").read_bytes()


def test_an_audit_runs_under_an_event_loop_as_in_a_notebook(audited, tmp_path):
    async def cell():
        with model_server(Script()) as server:
            result = api.audit(audited / "desk-1.0", tmp_path, settings(server))
        return await asyncio.sleep(0.001, result)

    assert [route.id for route in asyncio.run(cell()).report.routes] == [ROUTE_ID]


def test_a_lone_string_is_one_value(audited):
    assert json.loads((audited / "out/plan.json").read_text())["focus"] == ["jotter/*"]
    drift = api.drift(audited / "out/report.md", audited / "desk-1.0", audited / "desk-1.1", accept=ROUTE_ID)
    assert [record.id for record in drift.records if record.accepted] == [ROUTE_ID]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: api.load_report("nowhere.md"), "no such file"),
        (lambda: api.audit(".", "out", api.ModelSettings(jobs=0)), "jobs cannot be 0"),
        (lambda: api.audit(".", "out", api.ModelSettings(), max_routes=0), "max_routes cannot be 0"),
        (lambda: api.refresh("report.md", ".", ".", "out", max_new=-1), "max_new cannot be -1"),
    ],
)
def test_bad_input_is_an_input_error(call, cause):
    with pytest.raises(api.InputError, match=cause):
        call()


def test_the_jobs_without_a_model_never_import_the_crew(audited):
    script = """
import sys, auditor
assert "pydantic" not in sys.modules
from auditor import api
api.check("trusted.md", "desk-1.0")
api.diff("trusted.md", "out/report.md", "desk-1.0")
api.drift("trusted.md", "desk-1.0", "desk-1.1")
print({"crewai", "litellm"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=audited, text=True) == "set()\n"


@pytest.mark.parametrize("name", STORED)
def test_a_schema_takes_real_files_and_refuses_wrong_ones(audited, name):
    schema = json.loads(schema_path(name).read_text())
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    paths = [*audited.rglob(f"{name}.json"), *ROOT.glob(f"cassettes/*/{name}.json")]
    assert paths
    for path in paths:
        stored = json.loads(path.read_text("utf-8"))
        validator.validate(stored)
        assert not validator.is_valid(stored | {"format_version": 99})
        assert not validator.is_valid(stored | {"misspelt": 1})
