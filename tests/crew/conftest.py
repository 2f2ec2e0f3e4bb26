import pytest

from auditor.audit.workflow import audit
from tests.support.model_server import model_server
from tests.support.scripted_crew import PROJECT, settings
from tests.support.trees import write_tree


@pytest.fixture
def run_crew(tmp_path):
    """Audit the small agent with the real crew, against a scripted loopback model."""

    def run(script, files=PROJECT, **changes):
        with model_server(script) as server:
            return audit(
                write_tree(tmp_path / "jotter", files), tmp_path / "out", settings(server, **changes)
            )

    return run
