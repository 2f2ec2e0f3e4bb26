"""Surveying a source: its candidates, facts, claims and subsystems, with no model."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from auditor.records.backups import save_file
from auditor.records.base import overlap
from auditor.records.plan import Candidate, Plan, Subsystem, Survey
from auditor.records.source import SkippedFile
from auditor.source.languages import language_of
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from auditor.source.syntax import MAX_DEPTH
from auditor.survey.allocation import without_cycle_collection
from auditor.survey.areas import DEFAULT_ROOM, LINES_PER_ROUTE, choose_files, cut_areas, readable_files
from auditor.survey.candidates import Surveyor
from auditor.survey.claims import find_claims
from auditor.survey.focus import focused_files
from auditor.survey.liveness import liveness_facts
from auditor.survey.plan import plan_of_areas


@without_cycle_collection()
def survey_source(
    source: str | Path,
    focus: Sequence[str] = (),
    *,
    liveness: bool = False,
    out: Path | None = None,
    max_routes: int = 30,
    max_lines: int | None = None,
) -> tuple[Survey, Plan | None]:
    """The survey, and the plan if one is to be written to `out`."""
    snapshot = open_source(source)
    survey, plan = survey_snapshot(snapshot, focus), None
    if out:
        files = readable_files(snapshot, survey)
        spans = choose_files(snapshot, survey, files, max_lines or LINES_PER_ROUTE * max_routes)
        plan = plan_of_areas(survey, files, cut_areas(snapshot, spans, DEFAULT_ROOM))
        save_file(out, plan.model_dump_json(indent=2) + "\n")
    return _with_liveness(snapshot, survey) if liveness else survey, plan


@without_cycle_collection()
def survey_snapshot(snapshot: Snapshot, focus: Sequence[str] = ()) -> Survey:
    """With a focus, only candidates in matching files are listed. The subsystems still count everything."""
    focused = focused_files(snapshot, focus)
    surveyor = Surveyor(snapshot)
    graph, found = surveyor.graph, surveyor.candidates()
    candidates = [candidate for candidate in found if candidate.spans[0].path in focused]
    too_deep = [path for path in snapshot.files if language_of(path) and path not in graph.syntaxes]
    reason = f"nests deeper than {MAX_DEPTH} levels, so it was surveyed as text only"
    return Survey(
        source=snapshot.identity,
        candidates=candidates,
        claims=find_claims(snapshot, graph, candidates),
        subsystems=_coverage(surveyor, found),
        skipped=[*snapshot.skipped, *(SkippedFile(path=path, reason=reason) for path in too_deep)],
        masked=snapshot.masked,
        focus=list(focus),
    )


def _with_liveness(snapshot: Snapshot, survey: Survey) -> Survey:
    paths = dict.fromkeys(candidate.spans[0].path for candidate in survey.candidates)
    facts = {path: liveness_facts(snapshot, [path]) for path in paths}
    candidates = []
    for candidate in survey.candidates:
        span = candidate.whole or candidate.spans[0]
        own = [fact for fact in facts[span.path] if overlap(fact.lines, span.lines)]
        candidates.append(candidate.model_copy(update={"facts": [*own, *candidate.facts]}))
    return survey.model_copy(update={"candidates": candidates})


def _coverage(surveyor: Surveyor, found: Sequence[Candidate]) -> list[Subsystem]:
    files = Counter(surveyor.subsystems.values())
    candidates = Counter(candidate.subsystem for candidate in found)
    lines: Counter[str] = Counter()
    unparsed: Counter[str] = Counter()
    for path, name in surveyor.subsystems.items():
        lines[name] += surveyor.sizes[path]
        unparsed[name] += path not in surveyor.graph.syntaxes and file_role(path) not in ("prompt", "docs")
    return [
        Subsystem(
            name=name,
            files=files[name],
            lines=lines[name],
            candidates=candidates[name],
            unparsed_files=unparsed[name],
        )
        for name in sorted(files)
    ]
