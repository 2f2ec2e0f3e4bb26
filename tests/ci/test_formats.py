import json

import pytest
from typer.testing import CliRunner

from auditor.cli.main import app
from auditor.report.writing.json import write_json
from tests.support.checked import FILES, ROUTE_ID, STORE, anchor, report, route
from tests.support.trees import commit_tree, write_tree
from tests.support.workflow_steps import commands_in

CODE = "src/notes/store.py"
CHANGED = {CODE: STORE.replace('"a"', '"w"')}
LOST = {CODE: STORE.replace("if not note.reviewed", "if note.rejected")}
CHECK = ("check", "audit/report.md", "--source", ".")
DRIFT = ("refresh", "audit/report.md", "--dry-run", "--source", ".@v1.9", "--to", ".")


@pytest.fixture
def run(project, monkeypatch):
    monkeypatch.chdir(project)
    monkeypatch.setenv("PYDANTIC_DISABLE_PLUGINS", "1")  # so that the command's own setting is undone

    def run(output, *arguments):
        done = CliRunner().invoke(app, [*arguments, "--format", output], catch_exceptions=False)
        found = commands_in(done.stdout) if output == "github" else json.loads(done.stdout)["runs"][0]
        return done.exit_code, found

    return run


def place(location):
    physical = location["physicalLocation"]
    return physical["artifactLocation"]["uri"], physical["region"]["startLine"]


def line_of(project, text):
    return (project / "audit/report.md").read_text().split("\n").index(text) + 1


def test_a_true_report_gives_no_annotation_and_an_empty_run(run):
    assert run("github", *CHECK) == run("github", *DRIFT) == (0, [])
    assert run("sarif", *CHECK)[1]["results"] == run("sarif", *DRIFT)[1]["results"] == []


def test_a_lost_quote_is_marked_on_its_line_of_the_report(run, project):
    write_tree(project, LOST)
    line = line_of(project, "> if not note.reviewed:")

    code, [command] = run("github", *CHECK)
    assert (code, command["command"], command["title"]) == (1, "error", f"quote-not-found in {ROUTE_ID}")
    assert (command["file"], command["line"]) == ("audit/report.md", str(line))
    assert command["message"].endswith("\nCopy the passage from the source again.")

    code, log = run("sarif", *CHECK)
    [result] = log["results"]
    assert (code, result["level"], place(result["locations"][0])) == (1, "error", ("audit/report.md", line))
    assert log["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "quote-not-found"


def test_a_warning_is_an_error_only_where_it_fails_the_check(run, project):
    write_tree(project, {"audit/report.md": write_json(report(boundary="0123456789abcdef"))})
    for flags, expected in (([], (0, "warning")), (["--strict"], (1, "error"))):
        code, [command] = run("github", *CHECK, *flags)
        assert (code, command["command"]) == expected


def test_paths_start_at_the_repository_from_any_folder(run, project, monkeypatch):
    write_tree(project, LOST)
    monkeypatch.chdir(project / "src")
    _, [command] = run("github", "check", "../audit/report.md", "--source", "..")
    assert command["file"] == "audit/report.md"


def test_a_report_and_its_name_stay_text(run, project):
    quote = "100%0A\n::add-mask::x\n##[error]y [see](https://example.invalid) {0}"
    name = "a,b::c %0A\n::error::d.json"
    write_tree(project, {name: write_json(report(routes=[route(anchors=[anchor(quote)])]))})

    _, [command] = run("github", "check", name, "--source", ".")
    assert command["file"] == name
    assert quote in command["message"]

    [result] = run("sarif", "check", name, "--source", ".")[1]["results"]
    assert r"\[see\](https://example.invalid) {{0}}" in result["message"]["text"]
    assert place(result["locations"][0])[0] == "a%2Cb%3A%3Ac%20%250A%0A%3A%3Aerror%3A%3Ad.json"


def test_drift_is_marked_on_the_changed_code_and_its_diff_stays_text(run, project):
    write_tree(project, {CODE: STORE.replace('"a"', '"##[error]w"')})

    code, [command] = run("github", *DRIFT)
    assert (code, command["command"], command["title"]) == (1, "error", f"drift-changed in {ROUTE_ID}")
    assert (command["file"], command["line"], command["endLine"]) == (CODE, "8", "15")

    [result] = run("sarif", *DRIFT)[1]["results"]
    assert place(result["locations"][0]) == (CODE, 8)
    assert [place(each)[0] for each in result["relatedLocations"]] == ["audit/report.md"]


def test_a_lost_quote_is_marked_on_what_replaced_it(run, project):
    write_tree(project, LOST)
    _, [command] = run("github", *DRIFT)
    assert (command["title"], command["file"], command["line"]) == (f"drift-gone in {ROUTE_ID}", CODE, "10")
    assert f"Lost the quote at {CODE}:10" in command["message"]


@pytest.mark.parametrize(
    ("flags", "levels"),
    [
        (["--fail-on", "gone"], ["warning"]),
        (["--fail-on", "never"], ["warning"]),
        (["--accept", ROUTE_ID], []),
    ],
)
def test_drift_that_passes_is_no_error(run, project, flags, levels):
    write_tree(project, CHANGED)
    code, log = run("sarif", *DRIFT, *flags)
    assert (code, [result["level"] for result in log["results"]]) == (0, levels)


@pytest.mark.parametrize("to", ["../elsewhere", "../elsewhere@HEAD", "clone"])
def test_drift_in_code_outside_the_repository_is_marked_on_the_record(run, project, to):
    commit_tree(project / to.removesuffix("@HEAD"), FILES | CHANGED)
    _, [command] = run("github", *DRIFT[:-1], to)
    assert (command["file"], command["line"]) == (
        "audit/report.md",
        str(line_of(project, f"#### {ROUTE_ID}")),
    )
