from contextlib import ExitStack

import pytest

from auditor.probe.sandbox.bench import open_bench
from auditor.source.spec import open_source
from tests.support.probed import AIM, PACKAGE
from tests.support.trees import write_tree


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AUDITOR_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def source(tmp_path):
    return write_tree(tmp_path / "marker", PACKAGE)


@pytest.fixture
def run(source):
    """Run a probe on the small package, in the real sandbox."""
    with ExitStack() as stack:
        yield lambda code, limits=None, pins=(), aim=AIM: stack.enter_context(
            open_bench(open_source(source), pins, limits)
        ).run(aim, code)
