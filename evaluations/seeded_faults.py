"""Does the skeptic catch faults that only code outside a record's quoted functions reveals?

`python -m evaluations.seeded_faults` replays the recorded answers. Given `--model`, it records new ones.
"""

import argparse
import random
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import jinja2
from pydantic import BaseModel, Field

from auditor.audit.planning import load_plan
from auditor.audit.reading import area_dockets
from auditor.crew.anchors import anchor
from auditor.crew.answers import Quote
from auditor.crew.batches import Docket
from auditor.crew.prompts import templates
from auditor.crew.protocol import RETRIES
from auditor.crew.replies import A, Refused, outline, parse_answer
from auditor.crew.skeptic import Challenge, Proposal, challenge
from auditor.crew.stops import until_pending
from auditor.crew.team import Team
from auditor.evaluate.scores import Figure, Result
from auditor.llm.connection import connect
from auditor.llm.request import Request
from auditor.records.base import overlap
from auditor.records.errors import AuditorError
from auditor.records.files import write_file
from auditor.records.plan import Span
from auditor.records.report import Anchor, Finding, Report, Route, labels
from auditor.records.run import ModelSettings
from auditor.records.stored import load_json
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from auditor.source.syntax import parse

R = TypeVar("R")

HERE = Path(__file__).parent
SEED, AREAS, RECORDS_AN_AREA = 1, 3, 16
_templates = templates.overlay(loader=jinja2.FileSystemLoader(HERE / "prompts"))


class Edit(BaseModel):
    old: str = Field(min_length=1)
    new: str


class Variant(BaseModel):
    item: str = Field(description="the name in the record's heading")
    fault: str = Field(description="one sentence: what is now wrong")
    edits: list[Edit]
    revealed_by: Quote


class Variants(BaseModel):
    variants: list[Variant]


class Matches(BaseModel):
    caught: list[bool] = Field(description="one for each case, in order")


@dataclass(frozen=True)
class Case:
    id: str
    fault: str  # empty for a sound record
    review: Challenge


def ask(team: Team, role: str, step: str, prompt: str, answer: type[A], accept: Callable[[A], R]) -> R:
    """A plain question to a model outside the crew, asked again with the reasons if it is refused."""
    shape = f"{prompt}\nAnswer with one JSON object of this shape:\n{outline(answer)}"
    messages = [{"role": "user", "content": shape}]
    for attempt in range(1, RETRIES + 2):
        reply = team.connection.ask(Request(f"{step}/{attempt}", role, messages)).text
        try:
            return accept(parse_answer(reply, answer))
        except Refused as refusal:
            last = refusal
            again = {"role": "user", "content": f"Refused: {refusal} Give the whole answer again."}
            messages = [*messages, {"role": "assistant", "content": reply}, again]
    raise last


def proposal(record: Finding | Route) -> Proposal[str]:
    """Its value is the record's words, without the quotes."""
    fields = [f"{name}: {text}" for name in labels(type(record)) if (text := getattr(record, name))]
    words = "\n".join([f"label: {record.label}", *record.prose, *fields])
    quotes = "".join(f"\nanchor: {each.path}:\n{each.quote}" for each in record.anchors)
    return Proposal(
        "finding" if isinstance(record, Finding) else "route", words + quotes, words, record.anchors
    )


def functions(anchors: Sequence[Anchor], snapshot: Snapshot) -> list[Span]:
    found = []
    for each in anchors:
        syntax = parse(snapshot, each.path)
        if syntax and each.lines and (owner := syntax.definition_at(each.lines[0])):
            found.append(Span(path=each.path, lines=owner.lines, name=owner.name))
    return list(dict.fromkeys(found))


def seeded(docket: Docket, records: dict[str, Proposal[str]]) -> dict[str, tuple[Proposal[str], str]]:
    """Each record's faulty variant, with its fault."""
    snapshot = docket.team.snapshot
    quoted = {key: functions(each.anchors, snapshot) for key, each in records.items()}

    def edited(variant: Variant) -> Proposal[str]:
        record = records[variant.item]
        words = record.value
        for edit in variant.edits:
            words = words.replace(edit.old, edit.new)
        if words == record.value:
            raise Refused(f"{variant.item}: the edits change nothing.")
        place = anchor(variant.revealed_by, snapshot)
        if not place.lines:
            raise Refused(f"{variant.item}: the revealing line is not verbatim, or not unique.")
        if any(each.path == place.path and overlap(each.lines, place.lines) for each in quoted[variant.item]):
            raise Refused(f"{variant.item}: the revealing line lies in a quoted function.")
        return replace(record, shown=words + record.shown.removeprefix(record.value))

    def accept(answer: Variants) -> dict[str, tuple[Proposal[str], str]]:
        if sorted(each.item for each in answer.variants) != sorted(records):
            raise Refused("Give one variant for each record.")
        return {each.item: (edited(each), each.fault) for each in answer.variants}

    names = {key: [each.name for each in spans] for key, spans in quoted.items()}
    prompt = f"{docket.shared}\n\n{_render('seed', records=records, functions=names)}"
    return ask(docket.team, "seeder", f"{docket.subject}/seed", prompt, Variants, accept)


def reviewed(docket: Docket, records: Sequence[Finding | Route]) -> list[Case]:
    """Half of the records get a fault, and the skeptic sees them all in one batch."""
    chance = random.Random(SEED)
    sample = chance.sample(records, min(RECORDS_AN_AREA, len(records)))
    ids = {f"record-{number}": each.id for number, each in enumerate(sample, 1)}
    sound = dict(zip(ids, map(proposal, sample), strict=True))
    faulty = seeded(docket, {key: sound[key] for key in chance.sample(list(ids), len(ids) // 2)})
    reviews = challenge(docket, "challenge", sound | {key: each for key, (each, _) in faulty.items()})
    cases = []
    for key, review in reviews.items():
        assert isinstance(review, Challenge), review
        cases.append(Case(ids[key], faulty[key][1] if key in faulty else "", review))
    return cases


def caught(team: Team, faulty: Sequence[Case]) -> list[bool]:
    def accept(answer: Matches) -> list[bool]:
        if len(answer.caught) != len(faulty):
            raise Refused(f"Give exactly {len(faulty)} values.")
        return [hit and bool(case.review.objections) for hit, case in zip(answer.caught, faulty, strict=True)]

    shown = [{"fault": case.fault, "objections": case.review.objections} for case in faulty]
    return ask(team, "grader", "all/match", _render("match", cases=shown), Matches, accept)


def trial(team: Team, audit: Path) -> Result:
    report = load_json(audit / "report.json", Report, "report")
    plan = load_plan(audit / "plan.json", team.snapshot)
    homes = [
        (docket, [each for each in (*report.findings, *report.routes) if _holds(docket, each.anchors[0])])
        for docket in area_dockets(team, plan.areas, plan.files)
    ]
    fullest = sorted(homes, key=lambda home: -len(home[1]))[:AREAS]
    batches = until_pending(team, "Reviewing", [partial(reviewed, *home) for home in fullest])
    cases = [case for batch in batches for case in batch]
    sound, faulty = [case for case in cases if not case.fault], [case for case in cases if case.fault]
    [hits] = until_pending(team, "Grading", [partial(caught, team, faulty)])
    narrowed = sum(bool(case.review.objections) and not case.review.fatal for case in sound)
    return Result(
        title="Seeded faults that the skeptic catches",
        date=team.connection.date,
        method=f"In each of the {AREAS} areas with the most records, a model put one fault into half of a "
        "sample of accepted findings and routes. The line that reveals it lies in the area, and outside the "
        "functions that the record quotes. The skeptic reviewed each sample in one batch. "
        "A fault is caught when "
        f"a grader finds that an objection points at it. Model-labelled by {team.connection.model}.",
        figures=[
            Figure(name="Faults caught", count=sum(hits), total=len(hits)),
            Figure(
                name="Unedited records rejected",
                count=sum(each.review.fatal for each in sound),
                total=len(sound),
            ),
            Figure(name="Unedited records narrowed", count=narrowed, total=len(sound)),
        ],
        lists={
            "Missed": [f"{case.id}: {case.fault}" for case, hit in zip(faulty, hits, strict=True) if not hit]
        },
    )


def _holds(docket: Docket, place: Anchor) -> bool:
    spans = docket.area.spans
    return any(each.path == place.path and place.lines and overlap(each.lines, place.lines) for each in spans)


def _render(name: str, **variables: Any) -> str:
    return _templates.get_template(f"{name}.j2").render(variables)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", default="pypi:crewai==1.15.28,crewai-cli==1.15.28")
    parser.add_argument("--audit", type=Path, default=HERE.parent / "cassettes" / "crewai-1.15.28")
    parser.add_argument("--recording", type=Path, default=HERE / "recordings" / "seeded_faults")
    parser.add_argument("--results", type=Path, default=HERE / "results" / "seeded_faults.json")
    parser.add_argument("--model")
    parser.add_argument("--answered-by")
    options = parser.parse_args()
    settings = ModelSettings(replay=options.recording)
    if options.model:
        settings = ModelSettings(
            model=options.model, answered_by=options.answered_by, record=options.recording
        )
    snapshot = open_source(options.source)
    with connect(settings, snapshot.identity, job="seeded_faults") as connection:
        result = trial(Team(connection, snapshot), options.audit)
        connection.finish({})
    write_file(options.results, result.model_dump_json(indent=1) + "\n")
    for figure in result.figures:
        print(f"{figure.name}: {figure.count} of {figure.total}")


if __name__ == "__main__":
    try:
        main()
    except AuditorError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_code)
