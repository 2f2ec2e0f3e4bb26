"""Checks that are bypassed, ignored or made too late."""

import pytest


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", "def admit(note):\n if trusted: return note\n verify(note)"),
        ("ts", "function admit(note: Note) { if (trusted) return note; verify(note) }"),
        ("go", "func admit(note Note) Note { if trusted { return note }; return verify(note) }"),
        ("rs", "fn admit(note: Note) -> Note { if trusted { return note; } verify(note) }"),
    ],
)
def test_an_early_return_that_skips_a_check(said, suffix, code):
    assert said("fast-path", suffix, code) == [
        "In `admit`, a branch that tests `trusted` returns the input `note` "
        "without reaching the later call of `verify`."
    ]


def test_a_branch_that_settles_what_the_other_has_judged(said):
    code = "def admit(note):\n if short:\n  ok = True\n else:\n  ok = judge(note)"
    assert said("fast-path", "py", code) == [
        "In `admit`, a branch that tests `short` sets `ok` to `True`, "
        "and does not use `judge` as another branch does."
    ]


@pytest.mark.parametrize(
    "body",
    [
        "if not note: return False\n verify(note)",
        "if not note: return note\n verify(note)",
        "if remote: return admit_remotely(note)\n verify(note)",
        "verify(note)\n if trusted: return note\n verify(note)",
        "if a:\n  if trusted: return note\n else:\n  verify(note)",
    ],
)
def test_refusals_handovers_and_exclusive_branches_are_no_fast_paths(said, body):
    assert said("fast-path", "py", f"def admit(note):\n {body}") == []


@pytest.mark.parametrize(
    ("suffix", "code", "loss"),
    [
        ("py", "def verify(x): return x > 1\ndef admit(x): verify(x)", "calls `verify` and discards"),
        ("py", "def admit(x):\n ok, why = judge(x)\n return ok", "assigns `why` from `judge` and never"),
        ("ts", "async function admit(x) { const ok = await judge(x); save(x) }", "assigns `ok` from `judge`"),
        ("go", "func admit(x int) { _ = db.Save(x) }", "calls `db.Save` and discards"),
        ("go", "func admit(x int) bool { ok, _ := judge(x); return ok }", "discards the last value"),
        ("rs", "fn admit(x: u8) { let _ = verify(x); }", "calls `verify` and discards"),
    ],
)
def test_a_verdict_that_nothing_consumes(said, suffix, code, loss):
    [sentence] = said("unused-result", suffix, code)
    assert sentence.startswith(f"`admit` {loss}")


def test_a_field_that_a_model_fills_and_no_code_reads(said):
    code = """
    class Verdict:
        ok: bool
        doubts: str
    def admit(x):
        return llm.call(x, response_model=Verdict).ok
    """
    [sentence] = said("unused-result", "py", code)
    assert sentence.endswith("names its `doubts` as an attribute or a key.")


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", "def verify(x):\n if x: raise Bad\n return x\ndef admit(x): verify(x)"),
        ("py", "def admit(x): verify(x)"),
        ("py", "def admit(x):\n ok = judge(x)\n return lambda: f'{ok}'"),
        ("py", "def admit(x):\n ok = judge(x)\n table[ok] = x"),
        ("js", "function admit(x) { const ok = judge(x); return { ok } }"),
        ("rs", 'fn admit(x: u8) -> String { let ok = judge(x); format!("{ok}") }'),
        ("rs", "fn verify(x: u8) -> bool { x > 1 }\nfn admit(x: u8) -> bool { verify(x) }"),
    ],
)
def test_a_verdict_that_is_raised_unknown_or_read_is_not_unused(said, suffix, code):
    assert said("unused-result", suffix, code) == []


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", "def admit(note):\n db.save(note)\n verify(note)"),
        ("js", "async function admit(note) { await db.save(note); if (!verify(note)) throw bad }"),
        ("go", "func admit(note Note) error { db.save(note); return verify(note) }"),
        ("rs", "fn admit(note: Note) -> Result<()> { db.save(&note)?; verify(&note) }"),
    ],
)
def test_a_value_that_is_stored_before_its_check(said, suffix, code):
    assert said("write-before-check", suffix, code) == [
        "`admit` passes `note` to `db.save` before it passes it to `verify`."
    ]


@pytest.mark.parametrize(
    "body",
    [
        "verify(note); db.save(note); verify(note)",
        "db.save(note); verify(other)",
        "db.save(note); note = revise(note); verify(note)",
        "if a: db.save(note)\n else: verify(note)",
        "if a:\n  db.save(note)\n  return\n verify(note)",
    ],
)
def test_a_write_that_no_check_of_the_same_value_follows(said, body):
    assert said("write-before-check", "py", f"def admit(note):\n {body}") == []
