import pytest

from auditor.report.writing.markdown import write_markdown
from tests.support.checked import FILES, report
from tests.support.trees import commit_tree


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A repository at v1.9, with a true report in audit/report.md."""
    monkeypatch.setenv("AUDITOR_CACHE_DIR", str(tmp_path / "cache"))
    commit_tree(tmp_path / "project", FILES | {"audit/report.md": write_markdown(report())}, tag="v1.9")
    return tmp_path / "project"
