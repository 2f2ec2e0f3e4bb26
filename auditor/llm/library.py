"""LiteLLM, imported on first use and kept quiet and offline."""

import functools
import logging
import os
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


@functools.cache
def litellm() -> Any:
    import litellm as library

    library.suppress_debug_info = True
    library.telemetry = False
    # Its log lines repeat prompts and addresses. Every fault reaches the user as one of our errors.
    logging.getLogger("LiteLLM").disabled = True
    return library
