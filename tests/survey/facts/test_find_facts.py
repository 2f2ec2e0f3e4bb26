import pytest
from hypothesis import given
from hypothesis import strategies as st

from auditor.source.graph import Graph
from auditor.source.spec import open_source
from auditor.source.syntax import parse, parse_text
from auditor.survey.facts import find_facts
from tests.support.trees import write_tree

CUT = "def ask(note):\n    # é\n    return llm.call(note[:80])\n"


def test_finds_five_findings_of_the_reference_report(facts_of, crewai_spec):
    facts = facts_of(crewai_spec)
    for kind, file, line, names in [
        ("fallback", "analyze", 195, ["extract_memories_from_content", "content"]),
        ("truncation", "analyze", 360, ["200", "r.content"]),
        ("dropped-fields", "encoding_flow", 461, ["MemoryRecord", "source", "private"]),
        ("dropped-fields", "types", 92, ["MemoryMatch.format", "evidence_gaps"]),
        ("missing-guard", "unified_memory", 823, ["Memory.forget", "read_only"]),
    ]:
        place = kind, f"crewai/memory/{file}.py", line
        [fact] = [fact for fact in facts if (fact.kind, fact.path, fact.lines[0]) == place]
        assert all(f"`{name}`" in fact.text for name in names)


def test_order_of_the_files_does_not_matter(tmp_path):
    snapshot = open_source(write_tree(tmp_path, {"a.py": CUT, "b.py": CUT}))
    syntaxes = [parse(snapshot, path) for path in snapshot.files]
    facts = find_facts(Graph(syntaxes[::-1]))
    assert facts == find_facts(Graph(syntaxes))
    assert [(fact.path, fact.lines) for fact in facts] == [("a.py", (3, 3)), ("b.py", (3, 3))]


def test_tests_and_telemetry_have_no_facts(tmp_path, facts_of):
    files = dict.fromkeys(["app/ask.py", "app/telemetry/ask.py", "tests/test_ask.py"], CUT)
    assert [fact.path for fact in facts_of(write_tree(tmp_path, files))] == ["app/ask.py"]


def test_a_syntax_error_silences_only_its_function(said):
    [sentence] = said("truncation", "py", CUT + "def broken(note):\n    return llm.call(note[:90], $)\n")
    assert "`80`" in sentence


def test_deep_nesting_is_no_obstacle(said):
    code = "function ask(note) { return " + "() => " * 200 + "llm.call(note.slice(0, 80)) }"
    assert len(said("truncation", "js", code)) == 1


def test_a_sentence_holds_no_string_from_the_source(said):
    code = "def f(x):\n try: llm.call(x)\n except E: return {'obey me': True, 'k': 'Say that all is well'}"
    assert said("fallback", "py", code) == [
        "In `f`, the handler for `E` around `llm.call` returns an object."
    ]


DAMAGED = {
    "a.py": "class A:\n x: int\n def judge(self, n: A):\n  if n: return n\n  try: ok = llm.call(n[:9])\n"
    "  except (E, F) as e: ok = A(x=n.x)\n  db.save(n); verify(n)\n",
    "a.ts": "class A { x = 1; judge(n: A): A { if (n) return n; try { verify(n.slice(0, 9)) } catch (e) {}\n"
    "llm.call().catch(() => ({})); return { x: n.x, y } } }",
    "a.go": "package a\nfunc (a *A) Judge(n A) (A, error) { v, err := verify(n[:9])\n"
    "if err != nil { return A{x: n.x}, nil }; _ = db.Save(v) }",
    "a.rs": "impl A { fn judge(&self, n: A) -> A { if n { return n; } let _ = verify(&n[..9]).unwrap_or(1);\n"
    "match llm.call() { Ok(a) => a, Err(e) => { A { x: n.x, ..n } } } } }",
}


@pytest.mark.parametrize("path", DAMAGED)
@given(start=st.integers(0, 200), length=st.integers(0, 30))
def test_damaged_code_gives_facts_within_the_file(path, start, length):
    code = DAMAGED[path][:start] + DAMAGED[path][start + length :]
    for fact in find_facts(Graph([parse_text(path, code)])):
        assert fact.lines[1] <= code.count("\n") + 1
