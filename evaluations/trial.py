"""What the trials of the crew share: a recorded audit's accepted drafts, and a way to ask about them."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import jinja2

from auditor.audit.planning import recorded_plan
from auditor.audit.routes import audit_route
from auditor.crew.answers import RouteDraft
from auditor.crew.evidence import Evidence
from auditor.crew.prompts import templates
from auditor.crew.protocol import RETRIES
from auditor.crew.replies import A, Refused, outline, parse_answer
from auditor.crew.team import Team
from auditor.evaluate.scores import Result
from auditor.llm.connection import connect
from auditor.llm.request import AnswerPending, Request
from auditor.records.errors import AuditorError
from auditor.records.files import write_file
from auditor.records.run import ModelSettings
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source

T = TypeVar("T")
R = TypeVar("R")

HERE = Path(__file__).parent
_templates = templates.overlay(
    loader=jinja2.ChoiceLoader([jinja2.FileSystemLoader(HERE / "prompts"), templates.loader])
)


@dataclass(frozen=True)
class Accepted:
    """A route's final draft, with the evidence that it was written from."""

    name: str
    draft: RouteDraft
    evidence: Evidence


@dataclass
class _Witness(Team):
    """A team that keeps the last route draft to pass the checker, by its subject."""

    drafts: dict[str, Accepted] = field(default_factory=dict)

    def ask(self, task: str, subject: str, variables: Any, answer: Any, accept: Any, **options: Any) -> Any:
        def keep(draft: Any) -> Any:
            result = accept(draft)
            if isinstance(draft, RouteDraft):
                self.drafts[subject] = Accepted(subject, draft, variables["evidence"])
            return result

        return super().ask(task, subject, variables, answer, keep, **options)


def accepted_drafts(snapshot: Snapshot, recording: Path) -> list[Accepted]:
    with connect(ModelSettings(replay=recording), snapshot.identity) as connection:
        team = _Witness(connection, snapshot)
        return [
            team.drafts[route.name]
            for route in recorded_plan(team).routes
            if audit_route(team, route).fragment
        ]


def ask(
    team: Team,
    role: str,
    task: str,
    subject: str,
    answer: type[A],
    accept: Callable[[A], R],
    **variables: Any,
) -> R:
    """A plain question to a model outside the crew, asked again with the reasons if it is refused."""
    prompt = _templates.get_template(f"{task}.j2").render(variables)
    messages = [
        {
            "role": "user",
            "content": f"{prompt}\nAnswer with one JSON object of this shape:\n{outline(answer)}",
        }
    ]
    for attempt in range(1, RETRIES + 2):
        reply = team.connection.ask(Request(f"{subject}/{task}/{attempt}", role, messages)).text
        try:
            return accept(parse_answer(reply, answer))
        except Refused as refusal:
            last = refusal
            again = {"role": "user", "content": f"Refused: {refusal} Give the whole answer again."}
            messages = [*messages, {"role": "assistant", "content": reply}, again]
    raise last


def each(work: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    """The results of those items whose answers are not pending."""
    for item in items:
        try:
            yield work(item)
        except AnswerPending:
            continue


@contextmanager
def _exiting() -> Iterator[None]:
    try:
        yield
    except AuditorError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_code)


def run_trial(name: str, trial: Callable[[Team, list[Accepted]], Result]) -> None:
    """Replay the trial's recorded answers or, given a model, record new ones. Then save its figures."""
    parser = argparse.ArgumentParser(description=sys.modules[trial.__module__].__doc__)
    parser.add_argument("--source", default="pypi:crewai==1.15.28,crewai-cli==1.15.28")
    parser.add_argument("--audit", type=Path, default=HERE.parent / "cassettes" / "crewai-1.15.28")
    parser.add_argument("--recording", type=Path, default=HERE / "recordings" / name)
    parser.add_argument("--results", type=Path, default=HERE / "results" / f"{name}.json")
    parser.add_argument("--model")
    parser.add_argument("--answered-by")
    options = parser.parse_args()
    settings = ModelSettings(replay=options.recording)
    if options.model:
        settings = ModelSettings(
            model=options.model, answered_by=options.answered_by, record=options.recording
        )
    with _exiting():
        snapshot = open_source(options.source)
        drafts = accepted_drafts(snapshot, options.audit)
        with connect(settings, snapshot.identity, job=name) as connection:
            result = trial(Team(connection, snapshot), drafts)
            connection.finish({})
        write_file(options.results, result.model_dump_json(indent=1) + "\n")
    for figure in result.figures:
        print(f"{figure.name}: {figure.count} of {figure.total}")
