from pathlib import Path

import pytest
from hypothesis import settings

from auditor.audit.workflow import audit
from tests.support.model_server import model_server
from tests.support.scripted_crew import PROJECT
from tests.support.scripted_crew import settings as scripted_settings
from tests.support.trees import write_tree

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The folder with the reference report, whose text is not part of this project."""
    folder = Path(__file__).parents[2] / "shared" / "reference"
    if not folder.is_dir():
        pytest.skip("the reference report is not at ../shared/reference")
    return folder


@pytest.fixture(scope="session")
def crewai_spec():
    return "pypi:crewai==1.15.28,crewai-cli==1.15.28"


@pytest.fixture
def run_crew(tmp_path):
    """Audit the small agent with the real crew, against a scripted loopback model."""

    def run(script, files=PROJECT, **changes):
        with model_server(script) as server:
            chosen = scripted_settings(server, **changes)
            return audit(write_tree(tmp_path / "jotter", files), tmp_path / "out", chosen)

    return run
