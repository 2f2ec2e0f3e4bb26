from auditor.audit.workflow import audit
from tests.support.model_server import model_server
from tests.support.scripted_crew import PROJECT, Script, settings
from tests.support.trees import write_tree


def test_an_audit_writes_a_page_with_source_context_and_its_coverage_as_bars(tmp_path):
    with model_server(Script()) as server:
        audit(write_tree(tmp_path / "jotter", PROJECT), tmp_path / "out", settings(server))

    page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert "in Notebook.remember" in page
    assert '<rect class="recorded"' in page
    assert " lines read." not in page  # each such row became a bar
    assert str(tmp_path) not in page
