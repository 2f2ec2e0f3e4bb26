"""Which findings or routes to probe."""

import logging
import re
from collections.abc import Sequence

from auditor.check.report import check_document
from auditor.probe.sandbox.lines import anchored_functions, runnable_anchors
from auditor.records.document import Document
from auditor.records.errors import InputError
from auditor.records.report import Finding, Route
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition

MAX_PROBES = 10

_FALLBACK_OR_LOSS = re.compile(
    r"\b(?:fail|fall|default|drop|discard|omit|truncat|cut|los[est]|ignor|skip|swallow|unchecked|unparse)\w*",
    re.IGNORECASE,
)
_DECIDES = re.compile(r"\b(?:except|if|return)\b|\[-?\w*:-?\w*\]")

log = logging.getLogger(__name__)


def choose(
    document: Document, snapshot: Snapshot, findings: Sequence[str], routes: Sequence[str], most: int | None
) -> list[str]:
    """The IDs that were named; or else the first findings; or, if none can be run, the best routes."""
    report = document.report
    accepted = {record.id for record in check_document(document, snapshot).records if record.accepted}

    def obstacle(record: Finding | Route) -> str:
        if record.id not in accepted:
            return "fails `auditor check` on this source"
        return "" if runnable_anchors(record, snapshot) else "quotes no Python function"

    for kind, names, records in (("finding", findings, report.findings), ("route", routes, report.routes)):
        known = {record.id: record for record in records}
        for name in names:
            if name in {each.id for each in report.refuted}:
                raise InputError(f"{name} was refuted already. Run its probe again with --rerun.")
            if name not in known:
                raise InputError(
                    f"The report has no {kind} {name}. Give --{kind} a whole ID, as the report has it."
                )
            if cause := obstacle(known[name]):
                raise InputError(f"{name} cannot be probed: it {cause}. Choose another {kind}.")
    if findings or routes:
        return list(dict.fromkeys((*findings, *routes)))[:most]

    fit: Sequence[Finding | Route] = [each for each in report.findings if not obstacle(each)]
    fit = fit or sorted(
        (each for each in report.routes if not obstacle(each)), key=lambda route: -_promise(route, snapshot)
    )
    if not fit:
        raise InputError(
            "Nothing can be probed: no finding or route both passes `auditor check` on this source and "
            "quotes a Python function. Check that this is the report's source."
        )
    chosen = [each.id for each in fit if not any(seen.code for seen in each.observations)]
    if not chosen:
        kind = "finding" if isinstance(fit[0], Finding) else "route"
        raise InputError(
            f"Every {kind} that can be probed has been. Name one with --{kind} to probe it anew."
        )
    for finding in report.findings[: most or MAX_PROBES]:
        if cause := obstacle(finding):
            log.warning("%s is passed over: it %s.", finding.id, cause)
    return chosen[: most or MAX_PROBES]


def _promise(route: Route, snapshot: Snapshot) -> float:
    """Higher for a route that speaks of fallbacks or losses and needs little setup."""
    said = " ".join((*route.prose, route.immediate_return, route.selection_predicate))
    stakes = 2 + min(4, len({word[:4].lower() for word in _FALLBACK_OR_LOSS.findall(said)}))
    decides = any(_DECIDES.search(anchor.quote) for anchor in runnable_anchors(route, snapshot))
    efforts = [_effort(function, snapshot) for function in anchored_functions(route, snapshot)] or [100]
    return stakes * (2 if decides else 1) / (4 + min(efforts) + sum(efforts) / len(efforts))


def _effort(function: Definition, snapshot: Snapshot) -> float:
    """Roughly, how much must be in place before it can be called."""
    code = snapshot.excerpt(function.path, function.lines)
    state = set(re.findall(r"\bself\.(\w+)", code))
    return len(state) + 2 * bool(function.owner) + code.count("\n") / 25
