"""What the filters offer. A tag is a filter's name and one of its values, such as "force:enforcing"."""

from collections import Counter
from collections.abc import Iterable
from urllib.parse import urlencode

from auditor.records.report import Finding, ProbeOutcome, Record, Route
from auditor.records.vocabulary import Force, Reach, Severity

ALL_CHECKS = "all checks"
REPRODUCED = "reproduced"
NOT_PROBED = "not probed"

# In the page's order, each with the values that it lists first. The rest follow, the commonest first.
_FILTERS: dict[str, Iterable[str]] = {
    "difference": (),
    "kind": (),
    "severity": Severity,
    "reach": Reach,
    "function": (ALL_CHECKS,),
    "force": Force,
    "status": (),
    "skeptic": (),
    "probe": (REPRODUCED, ProbeOutcome.INCONCLUSIVE, ProbeOutcome.REFUTED),
}


def probe_result(finding: Finding, *, refuted: bool) -> str:
    outcomes = {each.outcome for each in finding.observations}
    if refuted:
        return ProbeOutcome.REFUTED
    if finding.reproduced:
        return REPRODUCED
    if ProbeOutcome.REFUTED in outcomes:  # and yet not withdrawn, as in a report that was edited
        return ProbeOutcome.REFUTED
    return ProbeOutcome.INCONCLUSIVE if outcomes else NOT_PROBED


def record_tags(record: Record, *, refuted: bool = False) -> list[str]:
    """A refuted finding has no grades, so that the filters count what the report counts."""
    tags = [f"probe:{probe_result(record, refuted=refuted)}"] if isinstance(record, Finding) else []
    if refuted:
        return tags
    if isinstance(record, Finding):
        tags += [f"severity:{record.severity}", f"reach:{record.reach}"]
    if isinstance(record, Route):
        tags.append(f"status:{record.implementation_status}")
    return [*tags, f"skeptic:{record.verdict.outcome}"] if record.verdict else tags


def offered_filters(tag_lists: Iterable[Iterable[str]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {name: [] for name in _FILTERS}
    for tag, _ in Counter(tag for tags in tag_lists for tag in tags).most_common():
        name, value = tag.split(":", 1)
        if value:
            found[name].append(value)
    if found["probe"] == [NOT_PROBED]:
        del found["probe"]
    return {
        name: list(dict.fromkeys([*(each for each in _FILTERS[name] if each in values), *values]))
        for name, values in found.items()
        if values
    }


def filtered(fragment: str, **chosen: str) -> str:
    """The address of a part of the page, under these filters alone."""
    return f"?{urlencode({name: value for name, value in chosen.items() if value})}#{fragment}"
