"""The drift of a report's records, and of its coverage, between two releases."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from auditor.records.base import overlap
from auditor.records.document import Document
from auditor.records.plan import Candidate
from auditor.records.report import Record, Report
from auditor.refresh.drift.quotes import follow
from auditor.refresh.drift.releases import Releases, span_of
from auditor.refresh.drift.support import Support
from auditor.refresh.types import Change, CoverageDrift, Drift, QuoteDrift, RecordDrift, Uncovered
from auditor.refresh.wording import SECTIONS, wording
from auditor.source.quotes import contains, stand_in
from auditor.source.snapshot import Snapshot, text_digest
from auditor.survey.candidates import Surveyor
from auditor.survey.nearby import surroundings

# A path in backticks may hold spaces. Flattened text has no backticks.
PATH = re.compile(r"(?<=`)[^`\s;,][^`;,]*/[^`;,]*(?=`)|(?<![\w@+./-])[\w@+.-]*[\w@+-](?:/[\w@+.-]*[\w@+-])*")
_NAMED_IN_SUMMARY = 3


def record_drifts(document: Document, releases: Releases) -> list[RecordDrift]:
    support, report = Support(releases), document.report
    return [
        _record_drift(record, report, releases, support).model_copy(
            update={"line": document.line_of((section, index))}
        )
        for section in SECTIONS
        for index, record in enumerate(getattr(report, section))
    ]


def basis(record: Record, report: Report) -> str:
    """A digest of all that a record's drift depends on in the report."""
    quotes = [(anchor.path, anchor.quote, anchor.lines) for anchor in record.anchors]
    return text_digest(json.dumps([record.id, wording(record, report), quotes]))[:16]


def _record_drift(record: Record, report: Report, releases: Releases, support: Support) -> RecordDrift:
    followed = [follow(anchor, releases) for anchor in record.anchors]
    quotes = [each.quote for each in followed]
    homes = list(dict.fromkeys(home for each in followed for home in each.homes))
    changes = [change for each in followed for change in each.changes]
    any_edit = bool(releases.differing or releases.backwards.differing)
    named = []
    if any_edit and (placed := [quote.old for quote in quotes if quote.old]):
        named = support.named(wording(record, report).values(), homes)
        changes = _distinct(changes + support.changes(homes, named, placed))
        changes += support.additions(changes)
    # A record with no quote, such as an absence, rests on the whole source.
    drifts = [quote.drift for quote in quotes] or [Drift.UNRESOLVED if any_edit else Drift.UNCHANGED]
    drift = max([*drifts, Drift.INDIRECT if changes else Drift.UNCHANGED], key=lambda each: each.rank)
    bereft = (home for each in followed if each.quote.drift is Drift.GONE for home in each.homes)
    return RecordDrift(
        id=record.id,
        label=record.label,
        drift=drift,
        summary=_summary(drift, quotes, changes),
        quotes=quotes,
        changes=changes,
        code=list(dict.fromkeys(span for each in followed for span in each.code)),
        named=[span_of(heir) for each in named if each.kind != "class" and (heir := releases.heir(each))],
        similar=list(dict.fromkeys(span for home in bereft for span in support.lookalikes(home))),
        basis=basis(record, report),
    )


def _distinct(changes: Iterable[Change]) -> list[Change]:
    """Each piece of code once, under its closest tie, and none that lies within an earlier one."""
    kept: list[Change] = []
    for change in changes:
        sides = [(side, span) for side in ("old", "new") if (span := getattr(change, side))]
        if not any(
            all(
                (outer := getattr(each, side))
                and outer.path == span.path
                and contains(outer.lines, span.lines)
                for side, span in sides
            )
            for each in kept
        ):
            kept.append(change)
    return kept


def _summary(drift: Drift, quotes: Sequence[QuoteDrift], changes: Sequence[Change]) -> str:
    def share(kind: Drift, fate: str) -> list[str]:
        count = sum(quote.drift is kind for quote in quotes)
        return [f"{count} of {len(quotes)} quote{'s' * (len(quotes) > 1)} {fate}"] if count else []

    parts = share(Drift.GONE, "lost")
    if drift is Drift.MOVED:
        places = (quote.new for quote in quotes if quote.drift is Drift.MOVED)
        parts.append(f"now in {_listed(place.path for place in places if place)}")
    elif drift in (Drift.CHANGED, Drift.INDIRECT):
        lead = (
            "the code around a quote differs" if drift is Drift.CHANGED else "it rests on code that differs"
        )
        own = (each.place for each in changes if drift is Drift.INDIRECT or each.tie == "quoted")
        parts.append(f"{lead}: {_listed(place.name or place.path for place in own)}")
    elif drift is Drift.UNRESOLVED and not quotes:
        parts.append("it quotes nothing, so nothing shows whether it still holds")
    return "; ".join(parts + share(Drift.UNRESOLVED, "not placed in the old source"))


def _listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = len(distinct) - _NAMED_IN_SUMMARY
    return ", ".join(distinct[:_NAMED_IN_SUMMARY]) + (f" and {more} more" if more > 0 else "")


def coverage_drifts(document: Document, releases: Releases) -> list[CoverageDrift]:
    found = []
    for index, row in enumerate(document.report.coverage):
        files = dict.fromkeys(
            file for word in PATH.findall(row.paths) for file in _files(word, releases.old.snapshot)
        )
        heirs = {file: releases.file(file) for file in files if not releases.untouched(file)}
        drift = CoverageDrift(
            row=index,
            operation=row.operation,
            line=document.line_of(("coverage", index)),
            changed=[file for file, heir in heirs.items() if heir and not releases.same_file(file, heir)],
            moved={file: heir for file, heir in heirs.items() if heir and heir != file},
            vanished=[file for file, heir in heirs.items() if not heir],
        )
        if drift.changed or drift.moved or drift.vanished:
            found.append(drift)
    return found


def _files(word: str, snapshot: Snapshot) -> list[str]:
    if snapshot.is_folder(word):
        return [path for path in snapshot.files if path.startswith(word.removesuffix("/") + "/")]
    file = word if word in snapshot else stand_in(word, snapshot)
    return [file] if file else []


def changed_candidates(releases: Releases) -> list[Candidate]:
    """The candidates of the files that differ, from a survey of the code around the edits."""
    new, back = releases.new, releases.backwards
    defined = (each for path in releases.differing for each in new.definitions(path))
    edited = [each for each in defined if each.kind == "function" and back.changes(each, "quoted")]
    return Surveyor(
        new.snapshot, surroundings(new.snapshot, new.graph, releases.differing, edited)
    ).candidates()


def covered_by(records: Iterable[RecordDrift], candidates: Iterable[Candidate]) -> list[Candidate]:
    """Those of the candidates whose code a record quotes or names."""
    known = defaultdict(set)
    for span in (span for record in records for span in (*record.code, *record.named)):
        known[span.path].add(span.lines)
    return [
        candidate
        for candidate in candidates
        if any(overlap(span.lines, lines) for span in candidate.spans for lines in known[span.path])
    ]


def uncovered(candidates: Iterable[Candidate], releases: Releases) -> list[Uncovered]:
    """Those of the candidates that are new or changed."""
    found, back = [], releases.backwards
    for candidate in candidates:
        span = candidate.whole or candidate.spans[0]
        if releases.untouched(span.path):
            continue
        own = (each for each in releases.new.definitions(span.path) if each.name == span.name)
        if definition := next((each for each in own if overlap(each.lines, span.lines)), None):
            known, differs = bool(back.heir(definition)), bool(back.changes(definition, "quoted"))
        else:
            file = back.file(span.path)
            before = releases.old.code(file, (1, len(releases.old.snapshot.lines(file)))) if file else ""
            known = bool(file)
            differs = "".join(releases.new.code(span.path, span.lines).split()) not in "".join(before.split())
        if differs:
            found.append(
                Uncovered(
                    id=candidate.id,
                    status="changed" if known else "new",
                    spans=candidate.spans,
                    signals=candidate.signals,
                )
            )
    return found
