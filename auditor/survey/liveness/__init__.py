"""Whether a path is live: deprecation marks, callers, type-only imports, and the defaults of switches."""

from collections.abc import Iterable

from auditor.records.plan import Fact
from auditor.source.snapshot import Snapshot
from auditor.survey.liveness.callers import describe_callers, liveness_at
from auditor.survey.liveness.system import liveness_of

__all__ = ["describe_callers", "liveness_at", "liveness_facts"]


def liveness_facts(snapshot: Snapshot, paths: Iterable[str]) -> list[Fact]:
    with liveness_of(snapshot) as system:
        return [fact for path in paths for fact in system.facts(path)]
