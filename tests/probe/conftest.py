import json
from contextlib import ExitStack

import pytest

from auditor.probe.sandbox.bench import open_bench
from auditor.probe.workflow import probe
from auditor.report.writing.markdown import write_markdown
from auditor.source.spec import open_source
from tests.support.model_server import model_server
from tests.support.probed import AIM, PACKAGE, report
from tests.support.scripted_crew import settings
from tests.support.trees import write_tree


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AUDITOR_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def source(tmp_path):
    return write_tree(tmp_path / "marker", PACKAGE)


@pytest.fixture
def probed(tmp_path, source):
    """Probe the small package with a model that gives these answers in turn. Also returns its prompts."""

    def run(*answers, having=(), **options):
        (tmp_path / "report.md").write_text(write_markdown(report(*having)))
        prompts = []

        def script(messages):
            prompts.append("\n".join(message["content"] for message in messages))
            answer = answers[len(prompts) - 1]
            return json.dumps(answer(prompts[-1]) if callable(answer) else answer)

        with model_server(script) as server:
            live = settings(server, record=tmp_path / "recording")
            return probe(tmp_path / "report.md", source, tmp_path / "out", live, **options), prompts

    return run


@pytest.fixture
def run(source):
    """Run a probe on the small package, in the real sandbox."""
    with ExitStack() as stack:
        yield lambda code, limits=None, pins=(), aim=AIM: stack.enter_context(
            open_bench(open_source(source), pins, limits)
        ).run(aim, code)
