import os

import pytest


@pytest.fixture(autouse=True)
def no_provider_settings(monkeypatch):
    """The developer's own keys and addresses take no part."""
    for name in os.environ:
        if name.startswith(("OPENAI_", "ANTHROPIC_", "OLLAMA_", "AZURE_", "AWS_", "GEMINI_")):
            monkeypatch.delenv(name)
