"""One question about many items, whose guardrail accepts or returns each item by itself."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel

from auditor.crew.evidence import Evidence
from auditor.crew.lookups import Lookups
from auditor.crew.replies import Refused
from auditor.crew.stops import stopping
from auditor.crew.team import Team
from auditor.records.report import Rejection

T = TypeVar("T")

_MISSING = "missing-item: the answer has no entry for it."


@dataclass(frozen=True)
class Docket:
    """What all the questions about one batch of records have in common."""

    team: Team
    subject: str
    shared: str = ""  # the leading text of each request
    area: Evidence = field(default_factory=Evidence)  # the code in that text
    beyond: Evidence = field(default_factory=Evidence)  # further code, for the task's own text
    variables: Mapping[str, Any] = field(default_factory=dict)


def ask_each(
    docket: Docket,
    task: str,
    variables: Mapping[str, Any],
    answer: type[BaseModel],
    keys: Sequence[str],
    accept_one: Callable[[str, str, str], T],
    lookups: Lookups | None = None,
) -> dict[str, T | Rejection]:
    """For each key, what `accept_one` made of its entry, or why there is nothing.

    Each field of `answer` is an unvalidated list of entries, which name their key as "item".
    `accept_one` is given the key, the field and the entry as JSON.
    """
    accepted: dict[str, T] = {}
    faults: dict[str, str] = {}

    def accept(batch: BaseModel) -> None:
        sent: dict[str, str] = {}
        for name, entries in batch:
            for entry in entries if isinstance(entries, list) else ():
                key = str(entry.get("item")).strip() if isinstance(entry, dict) else ""
                if key in keys and key not in accepted:
                    sent[key] = json.dumps(entry, ensure_ascii=False)
                    try:
                        accepted[key] = accept_one(key, name, sent[key])
                    except Refused as refusal:
                        faults[key] = str(refusal)
        if returned := [key for key in keys if key not in accepted]:
            raise Refused(
                *(
                    f"{key}: {faults[key]}\n  Your entry was: {sent[key]}"
                    if key in sent
                    else f"{key}: {_MISSING}"
                    for key in returned
                ),
                partial=True,
            )

    values = {"evidence": docket.beyond, "area": docket.area, "keys": keys, **docket.variables, **variables}
    stop = stopping(
        docket.subject,
        lambda: docket.team.ask(
            task, docket.subject, values, answer, accept, shared=docket.shared, lookups=lookups
        ),
    )

    def rejection(key: str) -> Rejection:
        assert stop
        # The refusal that the model got repeats its entries, and an invented quote must reach no report.
        own = stop.stopped_by == "checker" and (faults or accepted)
        reason = faults.get(key, _MISSING) if own else stop.reason
        return Rejection(name=key, stopped_by=stop.stopped_by, reason=reason)

    return {key: accepted[key] if key in accepted else rejection(key) for key in keys}
