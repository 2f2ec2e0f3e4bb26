import pytest

from auditor.source.graph import build_graph
from auditor.source.prompt_files import PromptFiles
from auditor.source.spec import open_source
from tests.support.trees import write_tree

SYSTEMS = {
    "python": {
        "app.py": "from jar import Jar, LIMIT\ndef keep(jar):\n    jar.seal(LIMIT)\n",
        "jar.py": "LIMIT = 3\nclass Jar:\n    def seal(self, n): ...\nclass Tin(Jar):\n"
        "    def seal(self, n): ...\n",
    },
    "typescript": {
        "app.ts": "import { LIMIT } from './jar'\nfunction keep(jar) { jar.seal(LIMIT) }\n",
        "jar.ts": "export const LIMIT = 3\ninterface Jar {\nseal(n): void }\n"
        "class Tin implements Jar {\nseal(n) {} }\n",
    },
    "go": {
        "app.go": "package a\nfunc keep(jar Jar) { jar.seal(LIMIT) }\n",
        "jar.go": "package a\nconst LIMIT = 3\ntype Jar interface {\nseal(n int)\n}\n"
        "func (t Tin) seal(n int) {}\n",
    },
    "rust": {
        "app.rs": "use crate::jar::LIMIT;\nfn keep(jar: &dyn Jar) { jar.seal(LIMIT) }\n",
        "jar.rs": "const LIMIT: u8 = 3;\ntrait Jar {\nfn seal(&self);\n}\nimpl Jar for Tin {\n"
        "fn seal(&self) {} }\n",
    },
}


def definitions(graph):
    return {found.name: found for syntax in graph.syntaxes.values() for found in syntax.definitions}


@pytest.mark.parametrize("language", SYSTEMS)
def test_calls_interfaces_and_constants_are_followed_across_files(tmp_path, language):
    graph = build_graph(open_source(write_tree(tmp_path, SYSTEMS[language])))
    named = definitions(graph)
    assert graph.callees(named["keep"]) == [named["Jar.seal"]]
    assert [link.caller for link in graph.callers(named["Jar.seal"])] == [named["keep"]]
    assert graph.implementations(named["Jar.seal"]) == [named["Tin.seal"]]
    assert named["LIMIT"] in graph.uses(named["keep"])


def test_a_library_call_is_not_taken_for_a_namesake_in_the_source(tmp_path):
    files = {
        "a.py": "def work(row, conn):\n    row.update(1)\n    conn.commit()\n    filter(row)\n",
        "b.py": "def filter(x): ...\nclass Ledger:\n    def update(self): ...\n    def commit(self): ...\n",
    }
    graph = build_graph(open_source(write_tree(tmp_path, files)))
    assert graph.callees(definitions(graph)["work"]) == []


def test_inherited_methods_are_found_even_when_the_classes_form_a_cycle(tmp_path):
    text = "class A(B):\n    def one(self):\n        self.two()\nclass B(A):\n    def two(self): ...\n"
    graph = build_graph(open_source(write_tree(tmp_path, {"a.py": text})))
    assert [found.name for found in graph.callees(definitions(graph)["A.one"])] == ["B.two"]


def test_only_the_named_entries_of_a_prompt_file_are_used(tmp_path):
    files = {
        "prompts.yaml": "grade_essay: |\n  You grade essays on a scale\n  from one to ten.\n"
        "title: You write one short title for the essay below.\n",
        "a.py": 'def grade(row):\n    return text("grade_essay"), row.get("title")\n',
    }
    used = PromptFiles(open_source(write_tree(tmp_path, files))).used_by("a.py", (1, 2))
    assert [(span.name, span.lines) for span in used] == [("grade_essay", (1, 3))]


def test_an_embedded_file_of_instructions_is_used_by_its_variable(tmp_path):
    files = {
        "guide.txt": "You keep notes. Never keep a guess.\n",
        "a.go": "package a\n//go:embed guide.txt\nvar Guide string\n",
    }
    used = PromptFiles(open_source(write_tree(tmp_path, files))).used_by("a.go", (3, 3))
    assert [span.path for span in used] == ["guide.txt"]
