import pytest

from auditor.llm.request import BudgetSpent
from auditor.records.errors import InputError
from tests.support.asking import ask_all, connection_to, echo, question, questions, run
from tests.support.model_server import Answer, in_turn, model_server

PRICED = "openai/gpt-4o"
DIME = Answer("dear", tokens=(8, 10_000))  # at $10 for a million tokens written


def test_parallel_calls_stay_under_the_limit_and_a_resumed_run_pays_only_for_the_rest(tmp_path):
    with model_server(in_turn(DIME)) as server:
        with connection_to(server, model=PRICED, max_cost=0.35, record=tmp_path) as connection:
            outcomes = ask_all(connection, questions(8), jobs=8)
            connection.finish({})
        assert connection.usage().cost_usd == pytest.approx(0.3, abs=0.001)
        assert [type(outcome) for outcome in outcomes].count(BudgetSpent) == 5
        assert repr(run(None, questions(8), replay=tmp_path)) == repr(outcomes)

        with connection_to(server, model=PRICED, record=tmp_path) as connection:
            assert ask_all(connection, questions(8)) == ["dear"] * 8
    usage = connection.usage()
    assert (len(server.requests), usage.calls, usage.replayed_calls) == (8, 8, 3)
    assert usage.cost_usd == pytest.approx(0.5, abs=0.001)


def test_a_run_stopped_by_the_limit_drops_no_earlier_call(tmp_path):
    first, *later = questions(3)
    with model_server(echo) as server:
        run(server, later, model=PRICED, record=tmp_path)
        run(server, [first], model=PRICED, record=tmp_path, max_cost=0)
    assert len(list(tmp_path.glob("calls/*"))) == 2


def test_a_limit_on_an_unknown_price_is_refused():
    with (
        model_server(echo) as server,
        pytest.raises(InputError, match="price of openai/scripted is not known"),
    ):
        run(server, questions(1), max_cost=1)


def test_a_call_too_dear_for_what_is_left_stops_no_cheaper_one():
    large = question("word " * 200_000, "large/reader/1")
    with (
        model_server(in_turn(Answer("short", tokens=(8, 1_000)))) as server,
        connection_to(server, model=PRICED, max_cost=0.2) as connection,
    ):
        first, *rest = ask_all(connection, [large, *questions(30)], jobs=4)
    assert (type(first), rest.count("short")) == (BudgetSpent, 19)
    assert 0 <= connection.cost_left() < 0.01


def test_cached_tokens_cost_what_the_provider_charges_for_them():
    usage = {
        "prompt_tokens": 10_000,
        "completion_tokens": 0,
        "prompt_tokens_details": {"cached_tokens": 8_000},
    }
    with (
        model_server(in_turn(Answer("cached", extra={"usage": usage}))) as server,
        connection_to(server, model=PRICED) as connection,
    ):
        ask_all(connection, questions(1))
    assert connection.usage().cost_usd == pytest.approx(0.015)  # $2.50 a million, and half of it if cached
    assert connection.price_of("reader", 10_000, 8_000, 0) == pytest.approx(0.015)
