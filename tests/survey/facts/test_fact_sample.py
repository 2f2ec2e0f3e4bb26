import json

import pytest

from evaluations.fact_sample import PROJECT, main
from tests.support.trees import write_tree


@pytest.fixture
def sheet(tmp_path):
    cuts = [f"def ask{number}(note):\n    return llm.call(note[:80])  # telltale\n" for number in range(9)]
    large = write_tree(tmp_path / "large", {"a.py": "".join(cuts)})
    small = write_tree(tmp_path / "small", {"a.py": cuts[0]})
    assert main(["--sheet", str(tmp_path / "sheet"), "--size", "3", f"large={large}", f"small={small}"]) == 0
    return tmp_path / "sheet"


def answer(folder, labels):
    answers = [{"id": number, "true": label, "reason": "telltale"} for number, label in labels]
    (folder / "answers.json").write_text(json.dumps({"answers": answers}))
    return main(["--tally", str(folder), "--out", str(folder / "results.json")])


def test_the_sheet_holds_code_and_the_results_do_not(sheet):
    assert (sheet / "sheet.md").read_text().count("telltale") == 3
    assert answer(sheet, [(1, True), (2, False), (3, True)]) == 0
    text = (sheet / "results.json").read_text()
    results = json.loads(text)
    assert results["figures"] == [{"name": "True", "count": 2, "total": 3}]
    assert [place.partition(",")[0] for place in results["lists"]["False"]] == ["small"]
    assert "telltale" not in text


def test_missing_and_repeated_answers_are_named(sheet, capsys):
    assert answer(sheet, [(1, True), (1, True), (3, True)]) == 2
    assert "[1, 2]" in capsys.readouterr().err


def test_no_sheet_is_written_into_the_project(capsys):
    assert main(["--sheet", str(PROJECT / "sheet"), "a=b"]) == 2
    assert "outside the project" in capsys.readouterr().err
