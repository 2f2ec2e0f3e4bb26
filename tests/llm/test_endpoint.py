import pytest

from auditor.llm.request import CallFailed, Reply
from auditor.records.errors import InputError, ModelError
from tests.support.asking import WIRE_FORMATS, connection_to, echo, question, run
from tests.support.model_server import Answer, in_turn, model_server


@pytest.mark.parametrize("model", WIRE_FORMATS)
def test_each_wire_format_carries_messages_tokens_and_a_cut_off_answer(model):
    asked = question("def f(): return {braces} {{ jinja }} é\u2028")
    with (
        model_server(in_turn(Answer("half an ans", finish="length", tokens=(70, 9)))) as server,
        connection_to(server, model=model) as connection,
    ):
        assert connection.ask(asked) == Reply("half an ans", truncated=True)
        usage = connection.usage()
    (received,) = server.requests
    assert received.messages == asked.messages
    assert not {"temperature", "stop", "tools", "response_format"} & received.body.keys()
    assert (usage.calls, usage.input_tokens, usage.output_tokens, usage.tokens_estimated) == (1, 70, 9, False)


@pytest.mark.parametrize(
    ("model", "pasted", "path"),
    [
        ("Qwen/Qwen3-8B", "/v1/", "/v1/chat/completions"),
        ("openai/scripted", "/v1/chat/completions", "/v1/chat/completions"),
        ("anthropic/scripted", "/v1", "/v1/messages"),
        ("ollama/scripted:8b", "/v1", "/api/chat"),
    ],
)
def test_a_base_url_works_as_manuals_spell_it(model, pasted, path):
    with model_server(echo) as server:
        run(server, [question()], model=model, base_url=server.url + pasted)
    assert [received.path for received in server.requests] == [path]


def test_ollama_is_told_the_window_and_never_left_to_cut_a_prompt():
    with model_server(echo) as server:
        _, long = run(
            server, [question(), question("x" * 9000, "b")], model="ollama/scripted", context_window=2000
        )
    assert [received.body["options"]["num_ctx"] for received in server.requests] == [2000]
    assert isinstance(long, CallFailed)


def test_the_skeptic_gets_its_own_model():
    with model_server(echo) as server, connection_to(server, skeptic_model="openai/doubter") as connection:
        connection.ask(question())
        connection.ask(question(step="note-saving/skeptic/1", role="skeptic"))
    assert [received.body["model"] for received in server.requests] == ["scripted", "doubter"]
    assert connection.model == "openai/scripted; skeptic: openai/doubter"


def test_a_skeptic_of_another_provider_does_not_use_the_base_url():
    with (
        model_server(echo) as server,
        pytest.raises(ModelError, match="ANTHROPIC_API_KEY"),
        connection_to(server, skeptic_model="anthropic/doubter"),
    ):
        pass


def test_loopback_calls_pass_by_a_proxy(monkeypatch):
    with model_server(echo) as proxy, model_server(echo) as server:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        run(server, [question()])
    assert (len(server.requests), len(proxy.requests)) == (1, 0)


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({}, ModelError, "(?s)command:.*LiteLLM.*exchange:DIR"),
        ({"model": "gpt-4o"}, ModelError, "No key for openai/gpt-4o. Set OPENAI_API_KEY"),
        ({"model": "no-such-model"}, ModelError, "Unknown model 'no-such-model'"),
        ({"model": "exchange:"}, InputError, "needs a folder"),
        ({"model": "m", "base_url": "localhost:8080"}, InputError, "--base-url"),
        ({"model": "m", "record": "a", "replay": "b"}, InputError, "exclude each other"),
        ({"model": "m", "max_cost": float("nan")}, InputError, "max_cost cannot be nan"),
        ({"model": "m", "jobs": 0}, InputError, "jobs cannot be 0"),
    ],
)
def test_settings_that_cannot_work_are_refused_in_two_lines(settings, error, message, capfd):
    with pytest.raises(error, match=message) as raised, connection_to(**settings):
        pass
    assert len(str(raised.value).splitlines()) <= 2
    assert capfd.readouterr().out == ""


def test_an_empty_key_counts_as_none(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "")
    with pytest.raises(ModelError, match="No key"), connection_to(model="gpt-4o"):
        pass
