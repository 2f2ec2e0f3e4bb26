from tests.support.scripted_crew import Script


def test_a_host_programs_listeners_hear_its_own_crews_and_not_the_audit(run_crew):
    import auditor.crew.kickoff  # noqa: F401  (CrewAI must be imported with our settings)

    # isort: split
    from crewai.events import CrewKickoffStartedEvent, crewai_event_bus

    heard = []
    with crewai_event_bus.scoped_handlers():
        crewai_event_bus.on(CrewKickoffStartedEvent)(lambda source, event: heard.append(event.crew_name))
        assert run_crew(Script()).report.routes
        crewai_event_bus.emit(None, CrewKickoffStartedEvent(crew_name="theirs", inputs={}))
        crewai_event_bus.flush()

    assert heard == ["theirs"]
