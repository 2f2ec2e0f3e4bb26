from itertools import count

import pytest

from auditor.source.spec import open_source
from tests.support.trees import write_tree


@pytest.fixture
def source(tmp_path):
    folders = (tmp_path / f"source{number}" for number in count())
    return lambda files: open_source(write_tree(next(folders), files))
