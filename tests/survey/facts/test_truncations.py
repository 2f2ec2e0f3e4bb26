import pytest

BODIES = {
    "py": "def ask(note, limit):\n {}",
    "ts": "function ask(note: string) {{ {} }}",
    "js": "const ask = (note) => {{ {} }}",
    "go": "func ask(note string) {{ {} }}",
    "rs": "fn ask(note: &str) {{ {} }}",
}


@pytest.mark.parametrize(
    ("suffix", "body", "action"),
    [
        ("py", "llm.call(f'Judge {note.body[:80]}')", "first `80` characters or items of `note.body`"),
        ("py", "kept = note[-MAX_TURNS:]; llm.call(kept)", "last `MAX_TURNS` characters or items of `note`"),
        ("py", "return str(note)[0:80]", "first `80` characters of the text of `note`"),
        ("py", "return (note or '')[:80]", "first `80` characters or items of `note`"),
        ("ts", "llm.call(note.substring(0, 80))", "first `80` characters of `note`"),
        ("js", "llm.call(note.slice(-5))", "last `5` characters or items of `note`"),
        ("go", "llm.Call(note[:min(len(note), 80)])", "first `80` bytes or items of `note`"),
        ("go", "llm.Call(note[len(note)-maxTurns:])", "last `maxTurns` bytes or items of `note`"),
        ("rs", "llm.call(&note[..80]);", "first `80` bytes or items of `note`"),
        ("rs", "llm.call(note.chars().take(80).collect());", "first `80` characters of `note`"),
        ("rs", "note.truncate(MAX_LEN);", "first `MAX_LEN` bytes or items of `note`"),
        ("rs", 'llm.call(format!("Judge {}", &note[..80]));', "first `80` bytes or items of `note`"),
    ],
)
def test_names_the_bound_and_what_is_cut(said, suffix, body, action):
    assert said("truncation", suffix, BODIES[suffix].format(body)) == [f"`ask` takes at most the {action}."]


def test_a_cutting_function_is_named_with_its_limit(said):
    assert said("truncation", "py", BODIES["py"].format("return textwrap.shorten(note, width=80)")) == [
        "`ask` passes `note` to `textwrap.shorten` with the limit `80`."
    ]


@pytest.mark.parametrize(
    ("suffix", "body"),
    [
        ("py", "logger.info(note[:80])"),
        ("py", "start = note[:80]; print(start)"),
        ("py", "raise ValueError(note[:80])"),
        ("py", "return uuid4().hex[:8]"),
        ("py", "return note[:80], note[80:]"),
        ("py", "return note[:position]"),
        ("py", "return note[:-3]"),
        ("py", "return note[:limit]"),
        ("py", "note[:80] = []"),
        ("ts", "console.log(note.slice(0, 80))"),
        ("ts", "return note.substring(80)"),
        ("go", 'log.Printf("%s", note[:80])'),
        ("rs", 'debug!("{}", &note[..80]);'),
        ("rs", "for turn in 0..80 { llm.call(turn); }"),
        ("rs", "llm.call(note.chars().rev().take(80));"),
    ],
)
def test_is_silent_where_no_content_is_lost_to_a_reader(said, suffix, body):
    assert said("truncation", suffix, BODIES[suffix].format(body)) == []
