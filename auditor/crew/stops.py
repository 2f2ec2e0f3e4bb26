"""Ending one piece of the crew's work. One failed piece never sinks the run."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from auditor.crew.replies import Refused
from auditor.crew.team import Team
from auditor.llm.request import AnswerPending, BudgetSpent, CallFailed
from auditor.records.errors import AuditorError
from auditor.records.report import Rejection

T = TypeVar("T")

log = logging.getLogger(__name__)


class Declined(Exception):
    """The agent that read the code found nothing to write."""


def stopping(name: str, work: Callable[[], object]) -> Rejection | None:
    """Why `work` came to nothing, if it did. A pending answer passes, and so does what ends the run."""
    try:
        work()
    except Declined as declined:
        return Rejection(name=name, stopped_by="reader", reason=str(declined))
    except Refused as refusal:
        return Rejection(name=name, stopped_by="checker", reason=str(refusal))
    except BudgetSpent:
        return Rejection(name=name, stopped_by="budget", reason="The cost limit was reached first.")
    except CallFailed as failure:
        return Rejection(name=name, stopped_by="model", reason=str(failure))
    except (AnswerPending, AuditorError):
        raise
    except Exception as error:
        log.exception("A bug in the auditor stopped %s. Please report it with this traceback.", name)
        # Only the kind is kept, since the message may hold paths of this machine.
        reason = f"A bug in the auditor ({type(error).__name__}). Its traceback went to standard error."
        return Rejection(name=name, stopped_by="auditor", reason=reason)
    return None


def until_pending(team: Team, stage: str, work: Sequence[Callable[[], T]]) -> list[T]:
    """The results of a stage. Each piece goes as far as an exchange's answers allow before the run stops."""
    results = team.in_parallel(stage, [partial(_unless_pending, piece) for piece in work])
    team.connection.raise_if_pending()
    return [result for (result,) in results]


def _unless_pending(piece: Callable[[], T]) -> list[T]:
    with suppress(AnswerPending):
        return [piece()]
    return []
