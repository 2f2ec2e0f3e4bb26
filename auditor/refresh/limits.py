"""How much a refresh reads and adds."""

from auditor.audit.limits import MAX_FINDINGS, Limits
from auditor.records.errors import InputError
from auditor.records.run import ModelSettings

MAX_NEW, MAX_LINES = 4, 20_000


def refresh_limits(
    settings: ModelSettings, max_new: int | None, max_lines: int | None, max_findings: int | None
) -> Limits:
    if settings.replay and (max_new, max_lines, max_findings) != (None, None, None):
        raise InputError(
            "A replay keeps its recording's --max-new, --max-lines and --max-findings. Leave them out."
        )
    return Limits(
        routes=MAX_NEW if max_new is None else max_new,
        lines=max_lines or MAX_LINES,
        findings=MAX_FINDINGS if max_findings is None else max_findings,
        claims=0,
    )
