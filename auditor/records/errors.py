"""Failures that the user can act on. The message names the cause and the remedy, in one or two lines."""


class AuditorError(Exception):
    """Base of every expected failure. The command prints the message and exits with `exit_code`."""

    exit_code = 2


class InputError(AuditorError):
    """Bad arguments, or a file that cannot be read or written."""


class SourceError(AuditorError):
    """The audited source cannot be fetched or read."""

    exit_code = 3


class ModelError(AuditorError):
    """The model cannot be used at all, so the run stops."""

    exit_code = 3


class ReplayError(AuditorError):
    """A recording is damaged, or does not fit this run."""

    exit_code = 3


class AnswersPending(AuditorError):
    """The exchange holds requests that have no answer yet."""

    exit_code = 4
