import pytest

from auditor.source.spec import open_source
from tests.support.checked import FILES
from tests.support.trees import write_tree


@pytest.fixture(scope="session")
def snapshot(tmp_path_factory):
    return open_source(write_tree(tmp_path_factory.mktemp("notes"), FILES))
