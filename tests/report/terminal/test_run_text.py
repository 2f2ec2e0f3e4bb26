from pathlib import Path

from auditor.check.report import check_document
from auditor.records.document import Document
from auditor.records.run import Run, Usage
from auditor.report.terminal.run import run_text
from auditor.source.spec import open_source
from tests.support.checked import FILES, anchor, finding, report
from tests.support.trees import write_tree


def test_a_run_ends_with_its_top_five_findings_as_text(tmp_path):
    write_tree(tmp_path, FILES)
    findings = [
        finding(id=f"EPI-FND-n{number}", label=f"Fault\u202e {number}", anchors=[anchor(lines=(10, 11))])
        for number in range(1, 8)
    ]
    made = report(findings=findings)
    check = check_document(Document(made), open_source(tmp_path))
    files = [Path("out", name) for name in ("report.md", "summary.md", "run.json")]
    text = run_text(made, check, Run(model="m", usage=Usage(), seconds=1), files)
    assert text.startswith("The top 5 of 7 findings in Notes\n\n  1. Fault\\u202e 1\n")
    assert text.count("src/notes/store.py:10 (high, in normal use)") == 5
    assert "7 findings (7 high)" in text
    assert "out/summary.md, then out/report.md" in text
