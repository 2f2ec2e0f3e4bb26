"""What a second run into the same folder pays for."""

import pytest

from auditor.audit.workflow import audit
from auditor.records.errors import ModelError
from tests.support.asking import contents
from tests.support.model_server import Answer, model_server
from tests.support.scripted_crew import PROJECT, ROUTE_ID, Script, settings


def paid(result):
    return result.run.usage.calls - result.run.usage.replayed_calls


def test_a_smaller_audit_prunes_nothing_and_an_unrelated_file_costs_nothing(run_crew, tmp_path):
    assert paid(run_crew(Script())) > 0
    (calls,) = tmp_path.glob("out/recordings/*/calls")
    before = contents(calls)

    with model_server(Script()) as server:
        audit(tmp_path / "jotter", tmp_path / "out", settings(server), max_routes=1, max_findings=0)

    assert before.items() <= contents(calls).items()
    assert paid(run_crew(Script())) == 0
    assert paid(run_crew(Script(), {**PROJECT, "TODO.txt": "Buy milk.\n"})) == 0


@pytest.mark.parametrize("unusable", ["", Answer('{"routes": [', finish="length")])
def test_once_the_server_is_mended_only_the_rejected_step_is_asked_again(run_crew, unusable):
    with pytest.raises(ModelError):
        run_crew(Script(classify=unusable))

    result = run_crew(script := Script())

    assert [route.id for route in result.report.routes] == [ROUTE_ID]
    assert [len(script.prompts[task]) for task in ("read", "plan", "classify")] == [0, 0, 1]
