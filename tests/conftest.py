from pathlib import Path

import pytest
from hypothesis import settings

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
