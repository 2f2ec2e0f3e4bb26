from textwrap import dedent

import pytest

from auditor.source.graph import build_graph
from auditor.source.spec import open_source
from auditor.survey.facts import find_facts
from tests.support.trees import write_tree


@pytest.fixture(scope="session")
def facts_of():
    def find(source):
        return find_facts(build_graph(open_source(source)))

    return find


@pytest.fixture
def said(tmp_path, facts_of):
    """The sentences of one kind about a snippet, whose language is told by a file suffix."""

    def find(kind, suffix, code):
        code = ("package notes\n" if suffix == "go" else "") + dedent(code) + "\n"
        facts = facts_of(write_tree(tmp_path / "source", {f"notes.{suffix}": code}))
        return [fact.text for fact in facts if fact.kind == kind]

    return find
