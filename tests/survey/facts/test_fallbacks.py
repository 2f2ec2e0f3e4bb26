import pytest


def python(handler, attempt="answer = llm.call(note)", caught="Exception as e", name="distil"):
    return f"def {name}(note):\n for _ in range(3):\n  try:\n   {attempt}\n  except {caught}:\n   {handler}\n"


def go(handler):
    body = f"answer, err := llm.Call(note)\nif err != nil {{\n{handler}\n}}\nreturn answer, nil"
    return f"func Distil(note string) (string, error) {{\n{body}\n}}"


def rust(body):
    return f"fn distil(note: String) -> Result<String> {{ {body} }}"


def script(body):
    return f"async function distil(note) {{ {body} }}"


@pytest.mark.parametrize(
    ("suffix", "code", "ending"),
    [
        ("py", python("return [note]"), "`llm.call` returns a list that holds only the input `note`."),
        ("py", python("note = 1; return note"), "returns `note`."),
        ("py", python("return Verdict(ok=True)"), "returns a new `Verdict` with `ok` set to `True`."),
        ("py", python("answer = []"), "sets `answer` to an empty list and carries on."),
        ("py", python("continue"), "goes on to the loop's next turn."),
        ("py", python("logger.warning(e)"), "does not raise or return, and the code carries on."),
        ("py", python("if strict: raise\n   return True"), "can return `True`."),
        ("py", python("stop(); return 1") + "def stop(): raise Halt", "can return `1`."),
        ("py", python("return f'Failed: {e}'"), "a string that reports the error, as an ordinary result."),
        (
            "py",
            "def f(x):\n with suppress(OSError):\n  db.save(x)",
            "`OSError` around `db.save` and carries on.",
        ),
        ("ts", script("try { return await llm.call(note) } catch { return note }"), "the input `note`."),
        ("js", script("return llm.call(note).catch(() => [])"), "supplies an empty list instead."),
        ("js", script("return llm.call(note).catch((e) => { return true })"), "returns `true`."),
        ("go", go("return note, nil"), "`llm.Call` returns the input `note` and `nil`."),
        ("go", go("answer = note"), "sets `answer` to the input `note` and carries on."),
        (
            "rs",
            rust("match llm.call(&note) { Ok(a) => Ok(a), Err(_) => Ok(note) }"),
            "the input `note` instead.",
        ),
        ("rs", rust("let Ok(a) = llm.call() else { return Ok(note) }; Ok(a)"), "`Ok` with the input `note`."),
        ("rs", rust('if let Err(e) = db.save(&note) { warn!("{e}"); } Ok(note)'), "the code carries on."),
        ("rs", rust("Ok(llm.call().await.unwrap_or(note))"), "`llm.call` fails or yields no value."),
        ("rs", rust("Ok(llm.call().unwrap_or_else(|_| note.clone()))"), "instead."),
    ],
)
def test_says_what_a_handler_does_instead_of_failing(said, suffix, code, ending):
    [sentence] = said("fallback", suffix, code)
    assert sentence.endswith(ending)


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", python("raise Failed from e")),
        ("py", python("sys.exit(1)")),
        ("py", python("queue.put(e)")),
        ("py", python("last = e")),
        ("py", python("return note", caught="ImportError")),
        ("py", python("return note", name="flush_telemetry")),
        ("py", python("pass", attempt="connection.close()")),
        ("ts", script("try { await llm.call(note) } catch (e) { throw new Error('no') }")),
        ("ts", script("try { await llm.call(note) } catch (e) { controller.error(e) }")),
        ("js", script("return llm.call(note).catch((e) => Promise.reject(e))")),
        ("go", go('return "", err')),
        ("go", go('return "", ErrNoAnswer')),
        ("go", go("failure = err\nreturn note, nil")),
        ("py", "def f(x):\n try: pass\n finally:\n  with suppress(OSError): db.save(x)"),
        ("go", go("log.Fatal(err)")),
        ("rs", rust("match llm.call() { Ok(a) => Ok(a), Err(e) => Err(e.into()) }")),
        ("rs", rust("match llm.call() { Ok(a) => Ok(a), Err(_) => { Err(Failed)?; Ok(note) } }")),
        ("rs", rust("Ok(names.get(0).unwrap_or(note))")),
        ("rs", "\n#[cfg(test)]\nmod tests {" + rust("Ok(llm.call().unwrap_or(note))") + "}"),
    ],
)
def test_is_silent_where_the_failure_is_passed_on_or_does_not_matter(said, suffix, code):
    assert said("fallback", suffix, code) == []


@pytest.mark.parametrize("call", ["client.messages.create", "client.responses.create", "chain.invoke"])
def test_every_model_call_that_ranks_is_known_to_the_facts(said, call):
    [fact] = said("fallback", "py", python("return None", f"answer = parse({call}(note))"))
    assert f"around `{call}` returns `None`" in fact
