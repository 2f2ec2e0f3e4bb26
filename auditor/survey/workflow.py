"""Surveying a source: its candidates, facts, claims and subsystems, with no model."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pathspec import GitIgnoreSpec

from auditor.records.backups import save_file
from auditor.records.errors import InputError
from auditor.records.plan import Candidate, Plan, Subsystem, Survey
from auditor.records.source import SkippedFile
from auditor.source.languages import language_of
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from auditor.source.syntax import MAX_DEPTH
from auditor.survey.allocation import without_cycle_collection
from auditor.survey.candidates import Surveyor
from auditor.survey.claims import find_claims
from auditor.survey.plan import default_routes, make_plan


def survey_source(source: str | Path, focus: Sequence[str] = ()) -> Survey:
    return survey_snapshot(open_source(source), focus)


@without_cycle_collection()
def survey_snapshot(snapshot: Snapshot, focus: Sequence[str] = ()) -> Survey:
    """With a focus, only candidates in matching files are listed. The subsystems still count everything."""
    focused = _focused(snapshot, focus)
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


def write_plan(survey: Survey, max_routes: int, path: Path) -> Plan:
    plan = make_plan(survey, default_routes(survey, max_routes))
    save_file(path, plan.model_dump_json(indent=2) + "\n")
    return plan


def _focused(snapshot: Snapshot, focus: Sequence[str]) -> set[str]:
    matched: set[str] = set() if focus else set(snapshot.files)
    for glob in focus:
        try:
            files = set(GitIgnoreSpec.from_lines([glob.removeprefix("./")]).match_files(snapshot.files))
        except ValueError:
            files = set()
        if not files:
            raise InputError(
                f"--focus {glob!r} matches no file of the source. "
                "Give a folder or a glob from the source's top, such as 'src/memory/**'."
            )
        matched |= files
    return matched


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
