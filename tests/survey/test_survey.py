import json

import pytest

from auditor.evaluate.key import Key
from auditor.evaluate.survey_recall import survey_recall
from auditor.records.errors import InputError
from auditor.records.plan import Plan, Span
from auditor.source.spec import open_source
from auditor.survey.subsystems import MOST_ROWS, assign_subsystems
from auditor.survey.workflow import survey_snapshot
from tests.support.command import auditor
from tests.support.trees import write_tree

DIARY = """\
from kitchen.oven import consult

DIGEST_PROMPT = "You are a cook. Say what the day taught you."

def digest(day, store):
    try:
        tip = consult(DIGEST_PROMPT + day)
    except Exception:
        return day
    store.save(tip)

async def adigest(day, store):
    tip = await consult(DIGEST_PROMPT + day)
    await store.asave(tip)

def close_shop(day, store):
    digest(day, store)
"""
KITCHEN = {
    "kitchen/diary.py": DIARY,
    "kitchen/oven.py": "def consult(text):\n    return client.chat.completions.create(text)\n",
    "kitchen/maths.py": "def double(n):\n    return 2 * n\n",
    "tests/test_diary.py": "def test_it(llm, store):\n    prompt = 'a'\n    store.save(llm.invoke(prompt))\n",
    "README.md": "# Kitchen\n\nIt is blue, and fits on a shelf.\n\n"
    "The diary always remembers what a day taught.\n",
}
DIGEST = "kitchen/diary.py::digest"


@pytest.fixture
def survey(tmp_path):
    return lambda files, *focus: survey_snapshot(open_source(write_tree(tmp_path, files)), focus)


def ids(found):
    return [candidate.id for candidate in found.candidates]


def test_model_output_is_followed_through_a_wrapper_to_the_store(survey):
    best = survey(KITCHEN).candidates[0]
    assert (best.id, best.spans[0].lines) == (DIGEST, (5, 10))
    assert {"calls a model indirectly", "stores model output"} <= set(best.signals)
    assert [fact.kind for fact in best.facts] == ["fallback"]
    assert {(span.role, span.name) for span in best.context} == {
        ("prompt", "DIGEST_PROMPT"),
        ("callee", "consult"),
        ("caller", "close_shop"),
    }


def test_twins_and_tests_rank_low_and_plain_code_not_at_all(survey):
    found = survey(KITCHEN)
    assert ids(found)[-2:] == ["kitchen/diary.py::adigest", "tests/test_diary.py::test_it"]
    assert f"resembles {DIGEST}" in found.candidates[-2].signals
    assert not any("maths" in id for id in ids(found))


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.ts", "function f(q: string) {\n  const tip = llm.invoke(q)\n  db.insert(tip)\n}\n"),
        ("a.js", "const f = async (q) => {\n  const tip = await llm.invoke(q)\n  db.insert(tip)\n}\n"),
        ("a.go", "package a\nfunc f(q string) {\n  tip, _ := llm.Generate(q)\n  db.Insert(tip)\n}\n"),
        ("a.rs", "fn f(q: &str) {\n  let tip = llm.complete(q);\n  db.insert(tip);\n}\n"),
        ("a.rb", "def f(q)\n  tip = llm.complete(q)\n  db.insert(tip)\nend\n"),
    ],
)
def test_the_same_route_is_found_in_any_language(survey, path, text):
    found = survey({path: text})
    assert "stores model output" in found.candidates[0].signals
    assert found.subsystems[0].unparsed_files == (path == "a.rb")


def test_twenty_adapters_take_one_place(survey):
    adapter = (
        "class A{0}(Base):\n    def ask(self, prompt):\n"
        "        return json.loads(self.llm.call(prompt, x{0}))\n"
    )
    files = {f"a{number}.py": adapter.format(number) for number in range(20)}
    files["notes.py"] = "def drop(store, key):\n    store.delete(key)\n"
    assert "notes.py::drop" in ids(survey(files))[:2]


def test_the_function_behind_a_gate_is_a_candidate(survey):
    text = (
        "def same(a, b):\n    return a == b\ndef turn(a, b):\n    correct = same(a, b)\n"
        "    if correct:\n        go()\n"
    )
    signals = {candidate.id: candidate.signals for candidate in survey({"a.py": text}).candidates}
    assert signals["a.py::same"] == ["gives the verdict of a gate"]


def long_function(name, filler):
    padding = "    width = 1\n" * filler
    return f"def {name}(llm, store):\n{padding}    store.save(llm.invoke('{name}'))\n{padding}"


def test_a_long_function_gives_its_pertinent_blocks(survey):
    found = survey({"a.py": long_function("fits", 100), "b.py": long_function("huge", 400)})
    fits, huge = sorted(found.candidates, key=lambda candidate: candidate.id)
    assert [span.lines for span in fits.spans] == [(1, 1), (102, 102)]
    assert huge.whole.lines == (1, 802)


def test_a_promise_in_the_readme_is_linked_to_its_code(survey):
    files = {**KITCHEN, "kitchen/remember.py": "def keep(db):\n    db.insert(1)\n"}
    [claim] = survey(files).claims
    assert (claim.path, claim.lines, claim.candidates[0]) == (
        "README.md",
        (5, 5),
        "kitchen/remember.py::keep",
    )


def test_a_focus_narrows_the_candidates_but_not_the_denominator(survey):
    found = survey(KITCHEN, "kitchen/oven.py")
    assert ids(found) == ["kitchen/oven.py::consult"]
    assert found.subsystems == survey(KITCHEN).subsystems
    with pytest.raises(InputError, match="matches no file"):
        survey(KITCHEN, "pantry/**")


def test_hard_files_leave_the_rest_surveyed(survey):
    found = survey(
        {
            "ünï code/a b.py": b"\xef\xbb\xbf# \x0c\r\ndef keep(db):\r\n    db.insert('\xe2\x80\xa8')\r\n",
            "template.py": "class {{name}}(Base):\n    pass\n\ndef drop(db):\n    db.delete(1)\n",
            "deep.py": "x = " + "[\n" * 5000 + "]\n" * 5000,
            "empty.py": "",
        }
    )
    lines = {candidate.id.rpartition("::")[2]: candidate.spans[0].lines for candidate in found.candidates}
    assert lines == {"keep": (2, 3), "drop": (4, 5)}
    assert [(file.path, "deeper than 250" in file.reason) for file in found.skipped] == [("deep.py", True)]


def test_subsystems_stay_few_and_divide_the_large_folder():
    sizes = {f"src/app/part{number}/a.py": 100 + number for number in range(80)} | {"setup.py": 5}
    subsystems = assign_subsystems(sizes)
    assert len(set(subsystems.values())) <= MOST_ROWS
    assert [subsystems[path] for path in ("src/app/part79/a.py", "src/app/part0/a.py", "setup.py")] == [
        "src/app/part79",
        "src/app",
        ".",
    ]


def test_recall_counts_distinct_lines_and_stops_at_the_first_span_over_budget():
    def at(first, last, path="a.py"):
        return Span(path=path, lines=(first, last))

    anchors = {"in": at(10, 12), "over": at(20, 20), "after": at(40, 40), "prose": at(1, 1, "a.md")}
    routes = [{"id": id, "functions": [], "anchors": [anchor]} for id, anchor in anchors.items()]
    key = Key(target="x", credit="", budget_lines=11, routes=routes)
    ranked = [at(1, 8), at(1, 10), at(20, 21), at(40, 40)]
    assert survey_recall(ranked, key) == {"in": True, "over": False, "after": False}


def test_the_command_gives_the_same_bytes_under_any_hash_seed_and_writes_a_plan(tmp_path):
    source, plan = write_tree(tmp_path / "source", KITCHEN), tmp_path / "plan.json"
    first, second = (
        auditor(
            "survey",
            source,
            "--format",
            "json",
            "--out",
            plan,
            "--max-routes",
            1,
            env={"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert first.stdout == second.stdout
    assert json.loads(first.stdout)["candidates"][0]["id"] == DIGEST
    (area,) = Plan.model_validate_json(plan.read_text()).areas
    assert {span.path for span in area.spans} == set(KITCHEN) - {"tests/test_diary.py"}


def test_the_table_names_places_and_an_empty_source_is_no_error(tmp_path):
    table = auditor("survey", write_tree(tmp_path / "source", KITCHEN), "--facts").stdout
    assert "kitchen/diary.py:5-10  digest" in table
    assert "fallback: " in table
    empty = auditor("survey", write_tree(tmp_path / "empty", {}))
    assert (empty.returncode, empty.stdout.splitlines()[0]) == (0, "empty: no candidate found.")
