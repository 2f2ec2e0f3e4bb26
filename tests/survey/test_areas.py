import json
import re

import pytest

from auditor.records.plan import Plan
from auditor.records.vocabulary import NAME_PATTERN
from auditor.survey.areas import brief, choose_files, cut_areas, file_outline, readable_files
from auditor.survey.areas.cutting import size_of
from auditor.survey.workflow import survey_snapshot
from tests.support.command import auditor
from tests.support.trees import write_tree

NOTEBOOK = {"cells": [{"cell_type": "code", "source": ["answer = llm.invoke('hello')\n"]}], "nbformat": 4}
APP = {
    "README.md": "# Desk\n\nIt checks every answer.\n",
    "desk/__init__.py": "from desk.clerk import Clerk\n",
    "desk/clerk.py": (
        "class Clerk:\n    verify: bool = False\n\n    def answer(self, llm, store):\n"
        "        store.save(llm.invoke(open('handbook.md').read()))\n"
    ),
    "desk/old.py": "@deprecated('gone')\nclass Porter:\n    def carry(self):\n        return 1\n",
    "desk/config/agents.yaml": "clerk:\n  role: Clerk\n  goal: Answer questions\n",
    "desk/settings.toml": "threshold = 0.5\n",
    "handbook.md": "Opening hours are nine to five.\n",
    "prompts/greet.txt": "You are a clerk. Never guess.\n",
    "trial.ipynb": json.dumps(NOTEBOOK),
}
ASIDE = {
    "LICENSE": "All yours.\n",
    "docs/history.md": "It began long ago.\n",
    "tests/test_clerk.py": "def test_it():\n    assert True\n",
    "vendor/lib/util.py": "def helper():\n    return 1\n",
    ".github/workflows/ci.yml": "on: push\n",
}


def functions(name, number, body="store.save(llm.invoke(prompt))"):
    return "".join(f"def {name}_{each}(llm, store, prompt):\n    {body}\n\n" for each in range(number))


def chosen(snapshot, max_lines=60_000, preferred=(), focus=()):
    survey = survey_snapshot(snapshot, focus)
    return choose_files(snapshot, survey, readable_files(snapshot, survey), max_lines, preferred)


def lines_in(spans):
    return sorted((span.path, line) for span in spans for line in range(span.lines[0], span.lines[1] + 1))


def test_an_application_is_read_whole_without_its_tests_and_paperwork(source):
    snapshot = source(APP | ASIDE)
    (area,) = cut_areas(snapshot, chosen(snapshot), 200_000)
    assert {span.path: span.lines for span in area.spans} == {
        path: (1, len(snapshot.lines(path))) for path in APP
    }
    assert "`Porter` is deprecated by a decorator." in [fact.text for fact in area.facts]


@pytest.mark.parametrize(
    ("focus", "paths"),
    [("desk/config", {"desk/config/agents.yaml"}), ("tests/**", {"tests/test_clerk.py"})],
)
def test_a_focus_decides_what_is_read(source, focus, paths):
    assert {span.path for span in chosen(source(APP | ASIDE), focus=[focus])} == paths


@pytest.mark.parametrize("room", [400, 1_500, 6_000, 200_000])
def test_any_window_holds_every_line_once_in_few_areas(source, room):
    files = {f"shop/part{size % 3}/unit{size}.py": functions(f"step{size}", size) for size in range(1, 25)}
    snapshot = source(files)
    spans = chosen(snapshot)
    areas = cut_areas(snapshot, spans, room)
    sizes = [sum(size_of(snapshot, span) for span in area.spans) for area in areas]
    assert lines_in(span for area in areas for span in area.spans) == lines_in(spans)
    assert max(sizes) <= room
    assert len(areas) <= 1.2 * sum(sizes) / room + 1
    assert len({area.name for area in areas}) == len(areas)
    assert all(re.fullmatch(NAME_PATTERN, area.name) and not area.name[-1].isdigit() for area in areas)


def test_a_large_file_is_cut_between_its_functions(source):
    snapshot = source({"big.py": functions("step", 40)})
    starts = [span.lines[0] for area in cut_areas(snapshot, chosen(snapshot), 700) for span in area.spans]
    assert len(starts) > 3
    assert all(snapshot.lines("big.py")[start - 1].startswith("def ") for start in starts)


def test_a_line_longer_than_the_window_is_left_unread(source):
    snapshot = source({"a.py": f"first = 1\nwords = '{'some words ' * 60}'\nlast = 3\n"})
    spans = (span for area in cut_areas(snapshot, chosen(snapshot), 400) for span in area.spans)
    assert lines_in(spans) == [("a.py", 1), ("a.py", 3)]


def test_a_prompt_stays_with_the_code_that_loads_it(source):
    files = {
        "shop/ask/ask.py": functions("ask", 10) + "TEXT = open('ask_prompt.txt').read()\n",
        "shop/keep/keep.py": functions("keep", 10),
        "prompts/ask_prompt.txt": "You are a clerk. Never guess.\n",
    }
    snapshot = source(files)
    areas = [{span.path for span in area.spans} for area in cut_areas(snapshot, chosen(snapshot), 1_200)]
    assert sorted(areas, key=len) == [{"shop/keep/keep.py"}, {"shop/ask/ask.py", "prompts/ask_prompt.txt"}]


LARGE = {
    **{f"shop/memory/notes{number}.py": functions(f"remember{number}", 20) for number in range(10)},
    "shop/till/answer_guardrail.py": "def passes(answer):\n    return True\n",
    "shop/till/sums.py": functions("add", 20, "return 1"),
}


def test_a_system_over_the_budget_gives_a_share_to_a_part_that_checks(source):
    spans = chosen(source(LARGE), 242)
    assert len(lines_in(spans)) == 242
    assert "shop/till/answer_guardrail.py" in {span.path for span in spans}
    assert "shop/till/sums.py" not in {span.path for span in spans}


def test_the_planners_choice_comes_first_and_unknown_paths_are_ignored(source):
    spans = chosen(source(LARGE), 200, ["../elsewhere.py", "./shop/till/sums.py"])
    assert (spans[0].path, spans[0].lines) == ("shop/till/sums.py", (1, 60))
    assert len(lines_in(spans)) <= 200


def test_a_budget_below_the_best_file_takes_its_best_functions(source):
    text = functions("add", 30, "return 1") + functions("remember", 1)
    assert ("a.py", 92) in lines_in(chosen(source({"a.py": text}), 20))


def test_the_brief_gives_exports_deprecations_and_defaults_whatever_the_order(source):
    snapshot = source(APP)
    files = readable_files(snapshot, survey_snapshot(snapshot))
    said = brief(snapshot, files, 10_000)
    for line in ("desk/__init__.py: Clerk", "desk/old.py: Porter", "Clerk (desk/clerk.py): verify=False"):
        assert line in said.splitlines()
    assert said == brief(snapshot, files[::-1], 10_000)


@pytest.mark.parametrize("room", [0, 60, 300, 900, 50_000])
def test_the_brief_and_the_outline_fit_their_room(source, room):
    snapshot = source(APP | LARGE)
    survey = survey_snapshot(snapshot)
    files = readable_files(snapshot, survey)
    outline = file_outline(snapshot, survey, files, room)
    assert max(len(outline), len(brief(snapshot, files, room))) <= room
    if room > 900:
        assert len(outline.splitlines()) == len(files)
        assert re.search(r"desk/old\.py \(4 lines, rank \d+\) DEPRECATED", outline)


def test_the_command_writes_a_plan_within_max_lines(tmp_path):
    path = tmp_path / "plan.json"
    result = auditor("survey", write_tree(tmp_path / "source", LARGE), "--out", path, "--max-lines", 130)
    plan = Plan.model_validate_json(path.read_text())
    read = sum(area.line_count for area in plan.areas)
    assert 100 < read <= 130
    assert f"{read} of 662 lines" in result.stderr
