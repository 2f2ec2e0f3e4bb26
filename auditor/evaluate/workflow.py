"""Measuring the survey and finished drafts against the keys."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path

from auditor.check.report import check_document
from auditor.evaluate.draft_recall import contenders, draft_recall, is_scored
from auditor.evaluate.figures import draft_result, survey_result
from auditor.evaluate.key import Key
from auditor.evaluate.scores import DraftScore, Evaluation, Result, SurveyScore
from auditor.evaluate.survey_recall import survey_recall
from auditor.records.backups import save_folder
from auditor.records.document import Document
from auditor.records.errors import InputError, SourceError
from auditor.records.run import Run
from auditor.records.source import SourceIdentity
from auditor.records.stored import load_json
from auditor.records.vocabulary import OWN_PREFIX
from auditor.report.reading.load import read_document
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from auditor.survey.workflow import survey_snapshot

_KEYS = Path("evaluations", "keys")
_ALWAYS_COUNTED = ("reader", "checker", "skeptic")


def evaluate(
    sources: Mapping[str, str],
    reports: Mapping[str, Path],
    keys_folder: Path | None = None,
    *,
    drafts_only: bool = False,
    save: bool = False,
    progress: Callable[[str], None] = lambda _: None,
) -> Evaluation:
    """`sources` and `reports` are by the key's name. A given report replaces a shipped one for its key."""
    project = next((root for root in (Path(), Path(__file__).parents[2]) if (root / _KEYS).is_dir()), Path())
    folder = keys_folder or project / _KEYS
    keys = _read_keys(folder, [*sources, *reports])
    given = {name: {path: read_document(path)} for name, path in reports.items()}
    skipped: list[str] = []
    drafts = given if drafts_only and given else _shipped(project, keys, skipped) | given
    if drafts_only and not drafts:
        raise InputError("There is no report to score. Name one with --report NAME=REPORT.")

    surveys, scores = [], []
    for name, key in keys.items():
        if drafts_only and name not in drafts:
            continue
        progress(f"Measuring {name}")
        try:
            snapshot = keyed_source(key, sources.get(name, key.source))
        except SourceError as error:
            skipped.append(f"{name}: {error} A copy can be named with --source {name}=SOURCE.")
            continue
        if not drafts_only:
            surveys.append(score_survey(name, key, snapshot))
        scores += [score_draft(name, key, *draft, snapshot) for draft in drafts.get(name, {}).items()]

    results = folder.resolve().parent / "results"
    saved = _save(surveys, scores, results) if save else []
    stored = {} if drafts_only else _stored(results, saved, skipped)
    return Evaluation(
        surveys=surveys, drafts=scores, skipped=skipped, stored=stored, saved=list(map(str, saved))
    )


def score_survey(name: str, key: Key, snapshot: Snapshot) -> SurveyScore:
    hits = survey_recall((span for each in survey_snapshot(snapshot).candidates for span in each.spans), key)
    return SurveyScore(
        key=name,
        budget_lines=key.budget_lines,
        found=[route for route, hit in hits.items() if hit],
        missed=[route for route, hit in hits.items() if not hit],
    )


def score_draft(name: str, key: Key, path: Path, document: Document, snapshot: Snapshot) -> DraftScore:
    report = document.report
    failing = {record.id for record in check_document(document, snapshot).records if not record.accepted}
    accepted = [route for route in report.routes if route.id not in failing]
    choices = contenders(key.routes, accepted, snapshot)
    scored = list(filter(is_scored, key.routes))
    keyed = {draft for drafts in choices.values() for draft in drafts}
    run = _run_beside(path)
    return DraftScore(
        key=name,
        report=str(path),
        model=run.model if run else "",
        own=draft_recall([route for route in scored if route.id.startswith(OWN_PREFIX)], choices, report),
        whole=draft_recall(scored, choices, report),
        left_out=[route.id for route in key.routes if route not in scored],
        accepted=len(accepted),
        not_accepted=[route.id for route in report.routes if route.id in failing],
        beyond_key={route.id: route.label for route in accepted if route.id not in keyed},
        stopped=dict.fromkeys(_ALWAYS_COUNTED, 0) | Counter(str(r.stopped_by) for r in report.rejections),
        sent_back=len(run.retries) if run else None,
    )


def _read_keys(folder: Path, wanted: Sequence[str]) -> dict[str, Key]:
    keys = {path.stem: load_json(path, Key, "key") for path in sorted(folder.glob("*.json"))}
    if not keys:
        raise InputError(
            f"There are no keys in {folder}. They come with the project's repository, not with its wheel: "
            "run this in a clone, or name a folder of keys with --keys."
        )
    if unknown := [name for name in wanted if name not in keys]:
        raise InputError(f"There is no key {unknown[0]!r} in {folder}. NAME is one of: {', '.join(keys)}.")
    return keys


def _shipped(project: Path, keys: Mapping[str, Key], skipped: list[str]) -> dict[str, dict[Path, Document]]:
    drafts: dict[str, dict[Path, Document]] = {}
    for path in sorted(project.glob("cassettes/*/report.json")):
        try:
            document = read_document(path)
        except InputError as error:
            skipped.append(str(error))
            continue
        for name, key in keys.items():
            if document.report.source and _fits(document.report.source, key):
                drafts.setdefault(name, {})[path] = document
    return drafts


def _fits(source: SourceIdentity, key: Key) -> bool:
    if source.kind == "pypi":
        return _releases(source.origin) == _releases(key.target)
    return source.boundary == key.commit


def _releases(spec: str) -> set[str]:
    return set(spec.removeprefix("pypi:").split(","))


def keyed_source(key: Key, spec: str) -> Snapshot:
    """A key's lines mean nothing in another revision. A plain folder can only be checked for its files."""
    snapshot = open_source(spec)
    identity = snapshot.identity
    comparable = identity.kind == ("git" if key.commit else "pypi")
    if comparable and not _fits(identity, key):
        raise SourceError(f"The source is not the keyed revision, {key.source}.")
    for anchor in (anchor for route in filter(is_scored, key.routes) for anchor in route.anchors):
        if anchor.path not in snapshot or len(snapshot.lines(anchor.path)) < anchor.lines[1]:
            raise SourceError(f"The source lacks {anchor.path}:{anchor.lines[1]}, so it is not {key.source}.")
    return snapshot


def _run_beside(report: Path) -> Run | None:
    path = report.with_name("run.json")
    return load_json(path, Run, "run") if report.stem == "report" and path.is_file() else None


def _save(surveys: Sequence[SurveyScore], drafts: Sequence[DraftScore], folder: Path) -> list[Path]:
    today = date.today()
    results = {f"survey-{score.key}": survey_result(score, today) for score in surveys}
    seen: Counter[str] = Counter()
    for score in drafts:
        seen[score.key] += 1
        number = f"-{seen[score.key]}" if seen[score.key] > 1 else ""
        results[f"draft-{score.key}{number}"] = draft_result(score, today)
    texts = {f"{name}.json": each.model_dump_json(indent=2) + "\n" for name, each in results.items()}
    return save_folder(folder, texts)


def _stored(folder: Path, fresh: Sequence[Path], skipped: list[str]) -> dict[str, Result]:
    stored = {}
    for path in sorted(set(folder.glob("[!.]*.json")).difference(fresh)):
        try:
            stored[path.name] = load_json(path, Result, "figures")
        except InputError as error:
            skipped.append(str(error))
    return stored
