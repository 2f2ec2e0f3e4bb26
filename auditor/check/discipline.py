"""Rules against saying more than the evidence bears."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from auditor.check.subject import Fault, Subject
from auditor.records.document import Place
from auditor.records.report import Anchor, Finding, Observation, ProbeOutcome, Route, labels
from auditor.records.text import one_line, plain
from auditor.records.vocabulary import (
    OTHER_FUNCTION,
    SAYS_PARTIAL,
    ArchitecturalStatus,
    ConclusionStatus,
    RouteFunction,
    cited_ids,
)

_RUN_RECORDS = (".log", ".out", ".jsonl", ".ndjson", ".har")

_MARK = r"(?:\d+(?:\.\d+)? ?(?:/|out of) ?\d+|\d+(?:\.\d+)? ?(?:%|stars)|(?-i:[A-F][+-]?))"
_WHOLE = r"(?:overall|epistemic|system-wide|trustworthiness)"
_SCORE = rf"(?:{_WHOLE} (?:\w+ )?(?:score|grade|rating|verdict))"
_END = r" ?(?:[.!(]|$)"
# Each must open a sentence, and the mark must close it: "the overall score is 0/10 when parsing fails"
# describes the audited system.
_OVERALL_SCORE = re.compile(
    rf"(?:^|[.!?] )(?:"
    rf"{_SCORE} ?[:=—] ?(?:{_MARK}(?!\w)|[\w.-]+(?: \w+)?{_END})"
    rf"|(?:score|grade|rating) ?: ?{_MARK}{_END}"
    rf"|(?:the |our |its )?{_SCORE} (?:is|of) {_MARK}{_END}"
    rf"|overall,? (?:\S+ ){{1,3}}(?:scores|rates|earns|gets|deserves) (?:an? )?(?:\w+ of )?{_MARK}{_END}"
    rf"|(?:overall,? )?(?:we|I|this (?:audit|report)) (?:rate|score|grade|give)s? (?:\S+ ){{1,7}}{_MARK}"
    rf"(?: overall)?{_END}"
    rf")",
    re.IGNORECASE,
)


def has_run_evidence(subject: Subject, route: Place) -> bool:
    """Whether something shows that the route ran: a verified quote from a log or a trace."""
    return any(each.lines and str(each.path).endswith(_RUN_RECORDS) for each in subject.locations_of(route))


def confirms(observation: Observation, route: Route | Finding) -> bool:
    """Whether a probe bears on the route as it now reads, and its output is that of a confirmation."""
    ran = observation.anchor
    return bool(
        observation.outcome is ProbeOutcome.CONFIRMED
        and observation.code
        and observation.conditions
        and "" != observation.result == observation.predicted
        and "" != observation.control_result == observation.control_predicted != observation.predicted
        and states(route, observation.statement)
        and ran
        # A finding may quote only the promise that the probed lines break.
        and (isinstance(route, Finding) or any(_shares_lines(ran, anchor) for anchor in route.anchors))
    )


def states(route: Route | Finding, statement: str) -> bool:
    """Whether the record says this, in these words. A probe of a finding's remedy would not reproduce it."""
    words = plain(statement).rstrip(".").casefold()
    texts = (*route.prose, *(getattr(route, name) for name in labels(type(route))))
    if isinstance(route, Finding):
        texts = (route.label, *route.prose, route.trigger, route.consequence)
    return bool(words) and any(words in plain(text).casefold() for text in texts)


def _shares_lines(ran: Anchor, anchor: Anchor) -> bool:
    # By text, since a refresh moves lines. A probe quotes whole lines, and an anchor may quote a part.
    quoted = one_line(anchor.quote)
    same_file = PurePosixPath(ran.path).name == PurePosixPath(anchor.path).name
    lines = filter(None, map(one_line, ran.quote.split("\n")))
    return same_file and any(line in quoted or quoted in line for line in lines)


def observations(subject: Subject) -> Iterator[Fault]:
    ran: set[str] = set()
    for index, route in enumerate(subject.report.routes):
        if has_run_evidence(subject, ("routes", index)):
            ran.add(route.id)
            continue
        probed = any(confirms(observation, route) for observation in route.observations)
        for name in ("implementation_status", "operation_status"):
            status = getattr(route, name)
            if (name, status) == ("operation_status", ConclusionStatus.OBSERVED) and probed:
                continue
            if status in (ConclusionStatus.OBSERVED, ConclusionStatus.CAUSAL):
                yield _unobserved(("routes", index, name), status)
    for index, finding in enumerate(subject.report.findings):
        if finding.reproduced and not any(confirms(each, finding) for each in finding.observations):
            message = "It is marked as reproduced, but no probe confirms a statement that it now makes."
            yield Fault("no-run-evidence", ("findings", index), message)
    for index, row in enumerate(subject.report.ledger):
        # A sibling's route keeps its evidence in the sibling.
        vouched = any(cited in ran or cited not in subject.ids for cited in cited_ids(row.routes))
        if row.status == ArchitecturalStatus.OBSERVED and not vouched:
            yield _unobserved(("ledger", index, "status"), ArchitecturalStatus.OBSERVED)


def merges_functions(function: str) -> bool:
    if function.startswith(OTHER_FUNCTION):
        return RouteFunction.CHECK in function and RouteFunction.DISPOSITION in function
    words = set(re.findall(r"\w+", function.lower()))
    return "check" in words and bool(words & {"disposition", "acceptance"})


def separate_functions(subject: Subject) -> Iterator[Fault]:
    for index, row in enumerate(subject.report.ledger):
        if merges_functions(row.function):
            message = "One row holds both a check and the disposition that acts on it."
            yield Fault("merged-functions", ("ledger", index, "function"), message)


def bounded_conclusion(subject: Subject) -> Iterator[Fault]:
    for name in ("conclusion", "reliance"):
        for index, paragraph in enumerate(getattr(subject.report, name)):
            # A report that found nothing has nothing to cite, and no record bears on what was left undone.
            if subject.ids and not cited_ids(paragraph) and not SAYS_PARTIAL.search(paragraph):
                yield Fault("uncited-conclusion", (name, index), "The paragraph cites no record.")
    sections = ((place, text) for place, text in subject.texts() if place[0] == "sections")
    for place, paragraph in (*subject.paragraphs(), *sections):
        if _OVERALL_SCORE.search(paragraph.replace("*", "")):
            yield Fault("overall-score", place, "The paragraph gives the system an overall score or verdict.")


def _unobserved(place: Place, status: str) -> Fault:
    return Fault(
        "no-run-evidence", place, f'"{status}" needs evidence of a run; code shows only what is wired.'
    )
