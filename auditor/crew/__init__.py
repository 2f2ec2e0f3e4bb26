"""The agents and their tools. CrewAI reads these settings as it is imported, so they are made here."""

import atexit
import logging
import os
import shutil
import tempfile

# The import fails unless CrewAI has a folder to write to, and the home folder may be read-only.
_storage = tempfile.mkdtemp(prefix="auditor-crewai-")
atexit.register(shutil.rmtree, _storage, ignore_errors=True)

os.environ.update(
    CREWAI_STORAGE_DIR=_storage,
    CREWAI_DISABLE_TELEMETRY="true",
    CREWAI_DISABLE_VERSION_CHECK="true",
    CREWAI_TRACING_ENABLED="false",
    OTEL_SDK_DISABLED="true",
    LITELLM_LOCAL_MODEL_COST_MAP="true",
    PYTHON_DOTENV_DISABLED="true",  # the working folder may be the audited project
)

# A pending answer passes through CrewAI as an exception, which it would log as a failure.
logging.getLogger("crewai").setLevel(logging.CRITICAL)
