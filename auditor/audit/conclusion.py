"""The conclusion and the ranking, which are written last and from accepted records alone."""

from collections.abc import Collection, Sequence
from functools import partial

from auditor.audit.answers import ConclusionDraft
from auditor.crew.anchors import checked
from auditor.crew.batches import Docket
from auditor.crew.prompts import render
from auditor.crew.skeptic import Proposal, judge
from auditor.crew.stops import stopping, until_pending
from auditor.crew.striking import struck
from auditor.crew.team import Team
from auditor.records.report import Finding, Record, Rejection, Report, labels
from auditor.records.vocabulary import RECORD_ID, Reach, Severity, cited_ids

CONCLUSION = "the conclusion"


def conclude(team: Team, report: Report) -> Report:
    """The report with its findings ranked and its conclusion written."""
    report = report.model_copy(update={"findings": ranked(report.findings)})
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


def conclusion_docket(team: Team, report: Report) -> tuple[Docket, str]:
    """The accepted records as the leading text of a request, and the ID of one of them."""
    records = _shown(report, team.room // 2)
    shared = render("accepted.j2", system=team.snapshot.identity.name, records=records.values())
    return Docket(team, "all", shared), next(iter(records))


def _conclude(team: Team, report: Report) -> Report:
    docket, example_id = conclusion_docket(team, report)
    known = [record.id for record in report.records]
    drafts: list[ConclusionDraft] = []

    def accept(draft: ConclusionDraft) -> None:
        checked(Report(conclusion=draft.paragraphs, reliance=draft.reliance), team.snapshot, known)
        drafts.append(draft)

    variables = {"system": team.snapshot.identity.name, "example_id": example_id}
    stop = stopping(
        CONCLUSION,
        lambda: team.ask(
            "conclude", docket.subject, variables, ConclusionDraft, accept, shared=docket.shared
        ),
    )
    if stop:
        return with_stops(report, [stop])
    draft = drafts[-1]
    findings, renamed = without_twins(report.findings, draft.twins)
    paragraphs, reliance, stops = weighed(docket, draft, renamed)
    parts = {"findings": ranked(findings, draft.top), "conclusion": paragraphs, "reliance": reliance}
    return with_stops(Report.model_validate({**dict(report), **parts}), stops)


def weighed(
    docket: Docket, draft: ConclusionDraft, renamed: dict[str, str], settled: Collection[str] = ()
) -> tuple[list[str], list[str], list[Rejection]]:
    """The paragraphs and assurances that the skeptic lets stand, and its rejections. `settled` texts pass."""
    proposals = {
        f"{kind}-{number}": Proposal(kind, text, RECORD_ID.sub(lambda id_: renamed.get(id_[0], id_[0]), text))
        for kind, texts in (("paragraph", draft.paragraphs), ("assurance", draft.reliance))
        for number, text in enumerate(texts, 1)
    }
    doubted = {key: each for key, each in proposals.items() if each.shown not in settled}
    fates = judge(docket, "weigh", doubted, partial(_strike, renamed))

    def surviving(kind: str) -> list[str]:
        own = (fates.get(key, each) for key, each in proposals.items() if each.kind == kind)
        return [fate.value for fate in own if not isinstance(fate, Rejection)]

    stops = [
        fate.model_copy(update={"name": CONCLUSION}) for fate in fates.values() if isinstance(fate, Rejection)
    ]
    return surviving("paragraph"), surviving("assurance"), stops


def _strike(renamed: dict[str, str], text: str, statements: Sequence[str]) -> str | None:
    disputed = [RECORD_ID.sub(lambda id_: renamed.get(id_[0], id_[0]), each) for each in statements]
    rest = struck(text, disputed)
    return rest if rest != text and cited_ids(rest) else None


def with_stops(report: Report, stops: Sequence[Rejection]) -> Report:
    return report.model_copy(update={"rejections": [*report.rejections, *dict.fromkeys(stops)]})


def without_twins(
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
