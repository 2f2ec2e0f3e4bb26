"""The conclusion and the ranking, which are written last and from accepted records alone."""

from collections.abc import Sequence
from functools import partial

from auditor.audit.answers import ConclusionDraft
from auditor.crew.anchors import checked
from auditor.crew.batches import Docket
from auditor.crew.prompts import render
from auditor.crew.skeptic import Proposal, Survivor, judge
from auditor.crew.stops import stopping, until_pending
from auditor.crew.striking import struck
from auditor.crew.team import Team
from auditor.records.report import Finding, Record, Rejection, Report, labels
from auditor.records.vocabulary import RECORD_ID, Reach, Severity, cited_ids

CONCLUSION = "the conclusion"


def conclude(team: Team, report: Report, kept: Sequence[str] = ()) -> Report:
    """The report with its findings ranked and its conclusion written, after the `kept` paragraphs."""
    report = report.model_copy(update={"findings": ranked(report.findings), "conclusion": list(kept)})
    if not report.routes and not report.findings:
        return report
    return until_pending(team, "Concluding", [partial(_conclude, team, report)])[0]


def ranked(findings: Sequence[Finding], top: Sequence[str] = ()) -> list[Finding]:
    """By severity; within it, what is deprecated or disclosed goes last. `top` and reach order the rest."""

    def place(values: Sequence[str], value: str) -> int:
        return values.index(value) if value in values else len(values)

    return sorted(
        findings,
        key=lambda each: (
            place(list(Severity), each.severity),
            each.reach == Reach.DEPRECATED,
            bool(each.disclosure),
            place(top, each.id),
            place(list(Reach), each.reach),
        ),
    )


def _conclude(team: Team, report: Report) -> Report:
    records = _shown(report, team.room // 2)
    system = team.snapshot.identity.name
    docket = Docket(team, "all", render("accepted.j2", system=system, records=records.values()))
    known = [*(record.id for record in report.records), *cited_ids(" ".join(report.conclusion))]
    drafts: list[ConclusionDraft] = []

    def accept(draft: ConclusionDraft) -> None:
        checked(Report(conclusion=draft.paragraphs, reliance=draft.reliance), team.snapshot, known)
        drafts.append(draft)

    variables = {"system": system, "example_id": next(iter(records)), "kept": report.conclusion}
    stop = stopping(
        CONCLUSION,
        lambda: team.ask(
            "conclude", docket.subject, variables, ConclusionDraft, accept, shared=docket.shared
        ),
    )
    if stop:
        return _with_stops(report, [stop])
    draft = drafts[-1]
    findings, renamed = _without_twins(report.findings, draft.twins)
    proposals = {
        f"{kind}-{number}": Proposal(kind, text, RECORD_ID.sub(lambda id_: renamed.get(id_[0], id_[0]), text))
        for kind, texts in (("paragraph", draft.paragraphs), ("assurance", draft.reliance))
        for number, text in enumerate(texts, 1)
    }
    fates = judge(docket, "weigh", proposals, partial(_strike, renamed))

    def surviving(kind: str) -> list[str]:
        own = (fate for key, fate in fates.items() if proposals[key].kind == kind)
        return [fate.value for fate in own if isinstance(fate, Survivor)]

    parts = {
        "findings": ranked(findings, draft.top),
        "conclusion": [*report.conclusion, *surviving("paragraph")],
        "reliance": surviving("assurance"),
    }
    stops = [
        fate.model_copy(update={"name": CONCLUSION}) for fate in fates.values() if isinstance(fate, Rejection)
    ]
    return _with_stops(Report.model_validate({**dict(report), **parts}), stops)


def _strike(renamed: dict[str, str], text: str, statements: Sequence[str]) -> str | None:
    disputed = [RECORD_ID.sub(lambda id_: renamed.get(id_[0], id_[0]), each) for each in statements]
    rest = struck(text, disputed)
    return rest if rest != text and cited_ids(rest) else None


def _with_stops(report: Report, stops: Sequence[Rejection]) -> Report:
    return report.model_copy(update={"rejections": [*report.rejections, *dict.fromkeys(stops)]})


def _without_twins(
    findings: Sequence[Finding], twins: Sequence[Sequence[str]]
) -> tuple[list[Finding], dict[str, str]]:
    """The findings that stay, and for each other one the ID that stands for it.

    Only findings that quote a common file can be twins, so that a model's slip cannot remove a finding.
    """
    files = {each.id: {anchor.path for anchor in each.anchors} for each in findings}
    renamed: dict[str, str] = {}
    for group in twins:
        first, *others = [each for each in dict.fromkeys(group) if each in files and each not in renamed] or [
            ""
        ]
        renamed |= {
            each: first for each in others if files[each] & files[first] and each not in renamed.values()
        }
    return [each for each in findings if each.id not in renamed], renamed


def _shown(report: Report, room: int) -> dict[str, str]:
    """By ID: the records in full if they fit; else routes by their summaries, and the first that fit."""
    for whole in (True, False):
        texts = {each.id: _text(each, whole=True) for each in report.findings}
        routes = {each.id: _text(each, whole=whole) for each in report.routes}
        if sum(map(len, (*texts.values(), *routes.values()))) <= room:
            break
    shown: dict[str, str] = {}
    for part, left in ((routes, room // 2), (texts, room)):
        for key, text in part.items():
            if not shown or sum(map(len, shown.values())) + len(text) <= left:
                shown[key] = text
    return shown


def _text(record: Record, *, whole: bool) -> str:
    names = [name for name in labels(type(record)) if whole and not name.endswith("_status")]
    fields = [f"{labels(type(record))[name]}: {text}" for name in names if (text := getattr(record, name))]
    places = dict.fromkeys(f"{each.path}:{each.lines[0]}" for each in record.anchors if each.lines)
    return "\n".join([f"{record.id}: {record.label}", *record.prose, *fields, f"Code: {', '.join(places)}"])
