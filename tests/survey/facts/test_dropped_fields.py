import pytest

NOTE = {
    "py": "class Note:\n id: str\n body: str\n tags: list\n author: str\n",
    "ts": "interface Note { id: string; body: string; tags: string[]; author?: string }\n",
    "js": "class Note { id; body; tags; author; }\n",
    "go": "type Note struct { id, body string; tags []string; author string }\n",
    "rs": "struct Note { id: u32, body: String, tags: Vec<String>, author: String }\n",
}


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", "def edit(old, body): return Note(id=old.id, body=body, tags=old.tags)"),
        (
            "ts",
            "function edit(old: Note, body: string): Note { return { id: old.id, body, tags: old.tags } }",
        ),
        ("js", "function edit(old, body) { return new Note({ id: old.id, body, tags: old.tags }) }"),
        ("go", "func edit(old *Note, b string) *Note { return &Note{id: old.id, body: b, tags: old.tags} }"),
        (
            "rs",
            "fn edit(old: &Note, body: String) -> Note { "
            "Note { id: old.id, body, tags: old.tags.clone(), ..Default::default() } }",
        ),
    ],
)
def test_a_rebuilt_record_names_the_fields_left_behind(said, suffix, code):
    assert said("dropped-fields", suffix, NOTE[suffix] + code) == [
        "`edit` builds a new `Note` from fields of `old`, and does not pass `author`."
    ]


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", " def render(self): return f'{self.id}: {self.body}'"),
        ("py", "def render(notes: list[Note]): return [f'{n.id}: {n.body}' for n in notes]"),
        ("ts", "function render(note: Note) { return `${note.id}: ${note.body}` }"),
        ("go", "func (n *Note) String() string { return n.id + n.body }"),
        ("go", "func render(notes []Note) { for _, n := range notes { write(n.id, n.body) } }"),
        ("rs", 'impl Note { fn render(&self) -> String { format!("{}: {}", self.id, self.body) } }'),
    ],
)
def test_a_formatter_names_the_fields_it_leaves_out(said, suffix, code):
    [sentence] = said("dropped-fields", suffix, NOTE[suffix] + code)
    assert "reads `id` and `body`" in sentence
    assert sentence.endswith("`Note`, but not `tags` or `author`.")


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", "def edit(old, rest): return Note(id=old.id, tags=old.tags, **rest)"),
        ("py", "def edit(old):\n new = Note(id=old.id, body='', tags=old.tags)\n new.author = old.author"),
        ("py", "class Draft:\n id: str\n tags: list\ndef make(old): return Note(id=old.id, tags=old.tags)"),
        ("py", " def render(self): return self.id + self.body + self.footer()"),
        ("py", "def render(note: Note): return note.id + note.body + footer(note)"),
        ("py", "def render(note: Note): note.body = note.id"),
        ("ts", "function edit(old: Note): Note { return { ...old, id: old.id, tags: old.tags } }"),
        ("rs", "fn edit(old: Note) -> Note { Note { id: old.id, tags: old.tags, ..old } }"),
        ("rs", 'fn render(n: &Note) -> String { format!("{} {} {n:?}", n.id, n.body) }'),
    ],
)
def test_is_silent_where_the_other_fields_may_get_through(said, suffix, code):
    assert said("dropped-fields", suffix, NOTE[suffix] + code) == []
