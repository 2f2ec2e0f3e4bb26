"""LiteLLM, imported on first use and kept quiet and offline."""

import functools
import gc
import logging
import os
import sys
from importlib import import_module
from typing import Any

# Set on import of this module, since CrewAI may be the first to import LiteLLM.
os.environ.update(
    LITELLM_MODE="PRODUCTION",  # any other mode loads a .env, which may be the audited project's
    LITELLM_LOCAL_MODEL_COST_MAP="True",
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
    CREWAI_DISABLE_TELEMETRY="true",
    CREWAI_TRACING_ENABLED="false",
    OTEL_SDK_DISABLED="true",
)


def import_large(name: str) -> Any:
    """Such an import makes a million lasting objects, which the collector would scan again and again."""
    if name in sys.modules or not gc.isenabled():
        return import_module(name)
    gc.disable()
    try:
        return import_module(name)
    finally:
        gc.freeze()
        gc.enable()


@functools.cache
def litellm() -> Any:
    library = import_large("litellm")
    library.suppress_debug_info = True
    library.telemetry = False
    # Its log lines repeat prompts and addresses. Every fault reaches the user as one of our errors.
    logging.getLogger("LiteLLM").disabled = True
    return library
