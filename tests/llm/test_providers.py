import re

import pytest

from auditor.llm.endpoint import EXAMPLE_MODEL, LONGEST_ANSWER
from auditor.llm.library import litellm
from auditor.llm.request import CallFailed
from tests.support.asking import connection_to, echo, question, questions, run
from tests.support.checkout import ROOT
from tests.support.model_server import Answer, Drip, Status, in_turn, model_server


def test_claude_may_write_a_long_answer():
    with model_server(echo) as server:
        run(server, [question()], model=EXAMPLE_MODEL)
    assert server.requests[0].body["max_tokens"] >= LONGEST_ANSWER


def test_claude_on_bedrock_is_told_that_it_may(monkeypatch):
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.setenv(name, "scripted")
    monkeypatch.setenv("AWS_REGION_NAME", "us-east-1")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    with model_server(in_turn("said")) as server:
        assert run(server, [question()], model="bedrock/us.anthropic.claude-sonnet-5-5") == ["said"]
    assert server.requests[0].body["inferenceConfig"]["maxTokens"] >= LONGEST_ANSWER


def test_a_malformed_call_from_gemini_is_an_empty_answer_that_is_paid_for_once(tmp_path, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", "scripted")
    with (
        model_server(in_turn(Answer("", finish="MALFORMED_FUNCTION_CALL", tokens=(900, 40)))) as server,
        connection_to(server, model="gemini/gemini-flash-latest", record=tmp_path) as connection,
    ):
        assert connection.ask(question()).text == ""
        usage = connection.usage()
    assert (len(server.requests), usage.input_tokens, usage.output_tokens) == (1, 900, 40)
    assert usage.cost_usd > 0
    assert run(None, [question()], replay=tmp_path) == [""]


@pytest.mark.parametrize(
    ("model", "finish"),
    [("gemini/gemini-flash-latest", "max_tokens"), ("openai/responses/scripted", "length")],
)
def test_a_cut_off_answer_is_known_for_one_in_the_other_formats_too(monkeypatch, model, finish):
    monkeypatch.setenv("GEMINI_API_KEY", "scripted")
    with (
        model_server(in_turn(Answer("half an ans", finish=finish))) as server,
        connection_to(server, model=model) as connection,
    ):
        assert connection.ask(question()).truncated


def test_a_request_too_large_for_the_rate_limit_is_not_sent_again():
    refusal = Status(429, "Request too large for this model on tokens per min (TPM): Limit 30000")
    with model_server(in_turn(refusal, "next")) as server:
        lost, answered = run(server, questions(2))
    assert isinstance(lost, CallFailed)
    assert "--context-window" in str(lost)
    assert answered == "next"


def test_the_timeout_covers_a_reply_that_drips():
    with model_server(in_turn(Drip(), "whole")) as server:
        assert run(server, [question()], timeout=1) == ["whole"]


def test_no_example_names_a_model_that_is_deprecated():
    paths = [
        *ROOT.glob("*"),
        *(path for name in ("docs", "auditor", ".github") for path in (ROOT / name).rglob("*")),
    ]
    text = "\n".join(path.read_text("utf-8") for path in paths if path.suffix in (".md", ".py", ".yml"))
    names = set(re.findall(r"\b(?:anthropic|openai|gemini)/((?:claude|gpt|gemini)-[\w.-]*\w)", text))
    assert EXAMPLE_MODEL.partition("/")[2] in names
    assert [name for name in names if "deprecation_date" in litellm().model_cost[name]] == []
