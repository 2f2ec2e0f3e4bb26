import pytest


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, in place of the user's."""
    monkeypatch.setenv("AUDITOR_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"
