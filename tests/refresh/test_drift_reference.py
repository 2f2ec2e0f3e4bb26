from auditor.refresh.dry_run import find_drift


def test_the_reference_report_drifts_in_the_next_release(reference, crewai_spec):
    result = find_drift(reference / "crewai-epistemic.md", crewai_spec, crewai_spec.replace(".28", ".29"))

    worst = {each.id: each for each in result.records if each.drift in ("changed", "gone")}
    assert {name: each.drift for name, each in worst.items()} == {
        "EPI-RTE-feedback-lessons": "gone",
        "EPI-RTE-memory-selection": "changed",
        "EPI-RTE-eval-gate": "changed",
        "EPI-CLM-eval-exit": "changed",
    }
    assert worst["EPI-RTE-feedback-lessons"].summary == "1 of 4 quotes lost"
    assert [each.id for each in result.records if each.drift == "unresolved"] == ["EPI-CLM-memory-facts"]
    assert "crewai/agents/crew_agent_executor.py" in result.coverage[0].vanished


def test_a_store_behind_an_interface_and_a_new_step_are_found(reference, crewai_spec):
    result = find_drift(reference / "crewai-epistemic.md", crewai_spec, crewai_spec.replace(".28", ".30"))

    mutation = next(each for each in result.records if each.id == "EPI-RTE-memory-mutation")
    assert mutation.drift == "indirect"
    assert {"LanceDBStorage.delete", "_scope_prefix_filter"} <= {each.place.name for each in mutation.changes}
    new = [each.spans[0].name for each in result.uncovered if each.status == "new"]
    assert "AgentExecutor._prepare_tool_result_for_context" in new
