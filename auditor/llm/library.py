"""CrewAI and LiteLLM, imported on first use, and kept quiet and offline only while we use them."""

import atexit
import functools
import gc
import logging
import os
import shutil
import sys
import tempfile
import warnings
from contextlib import ExitStack
from importlib import import_module
from typing import Any
from unittest.mock import patch

from auditor.llm.overlay import Overlay

_WHILE_RUNNING = {
    "CREWAI_DISABLE_TELEMETRY": "true",
    "CREWAI_DISABLE_VERSION_CHECK": "true",
    "CREWAI_TRACING_ENABLED": "false",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
}
_WHILE_IMPORTING = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_MODE": "PRODUCTION",
    "PYTHON_DOTENV_DISABLED": "true",  # the working folder may be the audited project
}


@Overlay
def quiet(undo: ExitStack) -> None:
    for name, value in _WHILE_RUNNING.items():
        if name in os.environ:
            undo.callback(os.environ.update, {name: os.environ[name]})
        else:
            undo.callback(os.environ.pop, name, None)
        os.environ[name] = value
    # Their log lines repeat prompts and addresses, and call a pending answer a failure.
    for logger in map(logging.getLogger, ("crewai", "LiteLLM")):
        undo.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.CRITICAL)


def import_large(name: str) -> Any:
    if name in sys.modules:
        return import_module(name)
    # CrewAI's import fails unless it has a folder to write to, and the home folder may be read-only.
    if not (storage := os.environ.get("CREWAI_STORAGE_DIR")):
        storage = tempfile.mkdtemp(prefix="auditor-crewai-")
        atexit.register(shutil.rmtree, storage, ignore_errors=True)
    with ExitStack() as undo:
        undo.enter_context(quiet)
        undo.enter_context(patch.dict(os.environ, _WHILE_IMPORTING, CREWAI_STORAGE_DIR=storage))
        undo.callback(setattr, warnings, "warn", warnings.warn)  # CrewAI replaces it
        if gc.isenabled():  # it would scan the import's million lasting objects again and again
            gc.disable()
            undo.callback(gc.enable)
        return import_module(name)


@functools.cache
def litellm() -> Any:
    library = import_large("litellm")
    library.suppress_debug_info = True
    return library
