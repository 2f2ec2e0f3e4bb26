import pytest

from auditor.source.syntax import MAX_DEPTH, parse_text

SAMPLES = {
    "a.py": "LIMIT = 3\nclass Store(base.Base[T]):\n    @locked\n    def save(self):\n"
    "        self.db.put(1)\n",
    "a.ts": "export const LIMIT = 3\nclass Store implements Base<T> {\n  save() {\n\n this.db?.put(1) }\n}\n",
    "a.tsx": "const LIMIT = <b/>\nclass Store extends Base {\n  save = () => {\n\n this.db.put(1) }\n}\n",
    "a.js": "const LIMIT = 3\nclass Store extends Base {\n  async save() {\n\n this.db.put(1) }\n}\n",
    "a.go": "package a; const LIMIT = 3\ntype Store struct{}\nfunc (s *Store[T]) save() {\n\n"
    " s.db.put(1) }\n",
    "a.rs": "const LIMIT: u8 = 3;\nstruct Store; impl<T> a::Base for Store<T> {\n fn save() {\n"
    "\n db.put(1) }}\n",
}


@pytest.mark.parametrize("path", SAMPLES)
def test_every_language_gives_the_same_outline(path):
    syntax = parse_text(path, SAMPLES[path])
    assert [(found.name, found.kind) for found in syntax.definitions] == [
        ("LIMIT", "constant"),
        ("Store", "class"),
        ("Store.save", "function"),
    ]
    assert syntax.definition_at(5).lines == (3, 5)
    assert [(call.line, call.name) for call in syntax.calls] == [(5, "put")]
    assert syntax.bases == ({} if path == "a.go" else {"Store": ["Base"]})


def test_functions_without_a_declaration_take_the_name_they_are_given():
    text = (
        'const ask = async () => 1\nserver.tool("note", {}, async () => {})\nexports.run = function () {}\n'
    )
    assert [(found.name, found.kind) for found in parse_text("a.js", text).definitions] == [
        ("ask", "function"),
        ("note", "function"),
        ("run", "function"),
    ]


def test_commentary_is_comments_docstrings_and_blanks():
    syntax = parse_text("a.py", 'def f():\n    """Één\n    two."""\n\n    # note\n    x = "a"  # note\n')
    assert syntax.is_commentary((2, 5))
    assert not syntax.is_commentary((5, 6))
    assert not syntax.is_commentary((1, 2))


def test_form_feeds_and_line_separators_do_not_shift_lines():
    syntax = parse_text("a.py", 'A = "\u2028"\n\x0c\ndef f():\n    pass\n')
    assert syntax.definition_at(4).lines == (3, 4)
    assert syntax.definition_at(2) is None
    assert syntax.definition_at(99) is None


def test_a_syntax_error_leaves_the_other_definitions():
    syntax = parse_text("a.py", "class {{name}}:\n    pass\n\ndef kept():\n    return 1\n")
    assert syntax.definition_at(5).short_name == "kept"


def test_no_grammar_or_too_deep_gives_no_syntax():
    assert parse_text("a.rb", "def f; end") is None
    assert parse_text("a.py", "x = " + "[" * MAX_DEPTH + "]" * MAX_DEPTH) is None
    assert parse_text("a.py", "x = " + "[" * 100 + "]" * 100) is not None
