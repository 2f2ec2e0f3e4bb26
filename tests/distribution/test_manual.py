"""The README's commands and the manual's links. `make report` itself runs with the shipped recordings."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from auditor.cli.main import app
from tests.support.checkout import ROOT
from tests.support.model_server import model_server
from tests.support.scripted_crew import PROJECT, Script
from tests.support.trees import write_tree

README = (ROOT / "README.md").read_text("utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readmes_auditor_commands_lead_to_a_report(tmp_path, monkeypatch, capsys):
    write_tree(tmp_path / "my-agent", PROJECT)
    (tmp_path / "clone").mkdir()
    monkeypatch.chdir(tmp_path / "clone")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "scripted")
    shown = []
    with model_server(Script()) as server:
        monkeypatch.setenv("AUDITOR_BASE_URL", server.url)
        for line in re.findall(r"^\.venv/bin/auditor (.+)", README, re.MULTILINE):
            assert not app(shlex.split(line, comments=True), standalone_mode=False)
            shown.append(capsys.readouterr().out)

    estimate, summary = shown
    assert "about $" in estimate
    assert "1 route, 1 object, 1 claim" in summary
    assert Path("audit/report.html").is_file()


@pytest.mark.parametrize("target", sorted(set(re.findall(r"(?:^|`)make (\w+)", README, re.MULTILINE))))
def test_each_make_target_in_the_readme_installs_first(target):
    command = ["make", "--dry-run", "--always-make", target]
    planned = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "-r requirements.lock" in planned.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    def leads_somewhere(link):
        name, _, heading = link.partition("#")
        target = page.parent / name if name else page
        return target.exists() and (not heading or heading in headings(target))

    inline = [child for token in tokens(page) for child in token.children or ()]
    links = filter(None, (child.attrGet("href") or child.attrGet("src") for child in inline))
    assert [link for link in links if "://" not in link and not leads_somewhere(link)] == []


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def headings(page):
    parsed = tokens(page)
    titles = [parsed[at + 1].content for at, token in enumerate(parsed) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}
