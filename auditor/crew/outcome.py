"""Ending one piece of the crew's work. One failed piece never sinks the run."""

import logging
from collections.abc import Callable
from typing import Literal

from auditor.crew.replies import Refused
from auditor.llm.request import AnswerPending, BudgetSpent, CallFailed
from auditor.records.errors import AuditorError
from auditor.records.outcome import Outcome
from auditor.records.report import Rejection, Report

log = logging.getLogger(__name__)


class Stopped(Exception):
    def __init__(self, by: Literal["reader", "skeptic"], reason: str) -> None:
        super().__init__(reason)
        self.by = by


def attempt(name: str, work: Callable[[], Report]) -> Outcome:
    """The fragment that `work` makes, or why there is none."""
    try:
        return Outcome(name=name, fragment=work())
    except AnswerPending:
        return Outcome(name=name)
    except Stopped as stop:
        rejection = Rejection(name=name, stopped_by=stop.by, reason=str(stop))
    except Refused as refusal:
        rejection = Rejection(name=name, stopped_by="checker", reason=str(refusal))
    except BudgetSpent:
        rejection = Rejection(name=name, stopped_by="budget", reason="The cost limit was reached first.")
    except CallFailed as failure:
        rejection = Rejection(name=name, stopped_by="model", reason=str(failure))
    except AuditorError:
        raise
    except Exception as error:
        log.exception("A bug in the auditor stopped %s. Please report it with this traceback.", name)
        # Only the kind is kept, since the message may hold paths of this machine.
        reason = f"A bug in the auditor ({type(error).__name__}). Its traceback went to standard error."
        rejection = Rejection(name=name, stopped_by="auditor", reason=reason)
    return Outcome(name=name, rejection=rejection)
