import json

from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from tests.support.command import auditor
from tests.support.sample_report import GATE, sample_report
from tests.support.trees import write_tree

MARKDOWN = write_markdown(sample_report())


def test_markdown_goes_to_json_and_back_in_any_locale(tmp_path):
    (tmp_path / "a.md").write_text(MARKDOWN, encoding="utf-8")
    there = auditor("convert", "a.md", "--to", "json", "--out", "a.json", cwd=tmp_path)
    back = auditor("convert", "a.json", "--to", "md", cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert (there.returncode, there.stdout, there.stderr) == (0, "", "")
    assert (tmp_path / "a.json").read_text(encoding="utf-8") == write_json(sample_report())
    assert (back.returncode, back.stdout) == (0, MARKDOWN)


def test_a_source_gives_the_anchors_their_lines_and_misses_are_named(tmp_path):
    (tmp_path / "src/notes").mkdir(parents=True)
    (tmp_path / "src" / GATE.path).write_text(f"import os\n\n\n{GATE.quote}\n")
    text = MARKDOWN.replace(":2-3`", "`").replace("not reviewed", "not invented", 1)
    (tmp_path / "a.md").write_text(text, encoding="utf-8")
    result = auditor("convert", "a.md", "--to", "json", "--source", "src", cwd=tmp_path)
    report = json.loads(result.stdout)
    assert [report[group][0]["anchors"][0]["lines"] for group in ("objects", "routes")] == [None, [4, 5]]
    line = text.split("\n").index("> if not invented:") + 1
    assert f"a.md:{line}: warning: No lines were filled in" in result.stderr


def test_an_unknown_form_is_one_clear_error(tmp_path):
    result = auditor("convert", "a.md", "--to", "pdf", cwd=tmp_path)
    assert result.returncode == 2
    assert result.stderr.startswith("error: There is no form 'pdf'. Give --to one of: md, json")


def test_a_page_has_context_only_with_a_source_and_is_the_same_on_every_run(tmp_path):
    write_tree(tmp_path / "src", {GATE.path: f"neighbour = 1\n{GATE.quote}\n"})
    (tmp_path / "a.md").write_text(MARKDOWN.replace("not reviewed", "not invented", 1), encoding="utf-8")
    command = ("convert", "a.md", "--to", "html")
    bare = auditor(*command, cwd=tmp_path).stdout
    first, second = (
        auditor(*command, "--source", "src", cwd=tmp_path, env={"PYTHONHASHSEED": seed}).stdout
        for seed in "12"
    )
    assert first == second
    assert "neighbour" in first
    assert "not verified: not found" in first
    assert "neighbour" not in bare
    assert "shows the quotes unchecked" in bare


def test_a_page_never_replaces_its_own_report(tmp_path):
    (tmp_path / "a.md").write_text(MARKDOWN, encoding="utf-8")
    assert auditor("convert", "a.md", "--to", "html", "--out", "./a.md", cwd=tmp_path).returncode == 2
    assert (tmp_path / "a.md").read_text(encoding="utf-8") == MARKDOWN
