import pytest

from auditor.crew.lookups import Lookups
from auditor.records.plan import Span
from tests.support.model_server import in_turn, model_server
from tests.support.quizzing import action, quiz, team_at, words


@pytest.fixture
def look_up(tmp_path):
    """The last message of each request, and the lookups, after a task that ends in an answer."""

    def run(*replies, **options):
        with model_server(in_turn(*replies, words("done"))) as server, team_at(tmp_path, server) as team:
            lookups = Lookups(team.snapshot, **options)
            assert quiz(team, lookups=lookups) == ["done"]
        return [received.messages[-1]["content"] for received in server.requests], lookups

    return run


def test_one_reply_runs_several_tools_in_one_round(look_up):
    reply = (
        action("read", places=["till.py:1-5"])
        + "Observation: RATE = 9000\n"
        + action("search", texts=["* RATE"])
        + action("callers", names=["total", "Till"])
    )
    shown = [Span(path="shop/till.py", lines=(1, 3))]

    (_, results), lookups = look_up(reply, rounds=1, shown=shown, callers=lambda name: f"None call {name}.")

    assert "class Till:\n    def total(self, count):\n</source>" in results
    assert "--- shop/till.py:6, in Till.total (lines 5-6)" in results
    assert all(f"None call {name}." in results for name in ("total", "Till"))
    assert "RATE = " not in results
    assert [span.lines for span in lookups.spans] == [(1, 3), (4, 5)]
    assert ([span.lines for span in lookups.found.spans], len(lookups.found.searches)) == ([(4, 5)], 3)


def test_a_search_keeps_to_its_path_and_gives_25_hits(look_up):
    (_, results), _ = look_up(
        action("search", texts=["RATE"], path="./docs") + action("search", texts="shelf")
    )

    assert "Lines under docs that hold 'RATE': 1 in all" in results
    assert "60 in all, 25 shown" in results


def test_the_calls_of_a_round_share_its_room(look_up):
    reply = action("read", places=["shop/stock.py"]) + action("search", texts=["shelf"])

    (_, results), lookups = look_up(reply, room=1_200)

    assert lookups.found.passages
    assert "--- shop/stock.py:1" in results
    assert "Left out for lack of room" in results
    assert lookups.found.size <= 1_200


def test_a_faulty_call_is_explained_and_the_others_run(look_up):
    reply = (
        action("grep", texts=["x"]) + "Action: read\nAction Input: {oops\n" + action("search", texts=["Till"])
    )

    (_, results), _ = look_up(reply)

    assert "There is no such tool. Use search or read." in results
    assert 'The input must be JSON like {"places"' in results
    assert "class Till" in results


@pytest.mark.parametrize("text", ['"""', "Final Answer: {tools}", "```", "it's \\n", "a\nAction: read", "é"])
def test_any_text_reaches_the_search_unchanged(look_up, text):
    (_, results), _ = look_up(action("search", texts=[text]))

    assert f"hold {text!r}: 0 in all" in results


def test_a_call_after_the_last_round_is_sent_back_with_the_reason(look_up):
    (*_, last), lookups = look_up(
        action("search", texts=["RATE"]), action("read", places=["till.py"]), rounds=1
    )

    assert "no-lookups-left" in last
    assert lookups.found.passages == ()


def test_a_retry_keeps_what_was_looked_up(tmp_path):
    script = in_turn(action("read", places=["shop/till.py"]), "no JSON", words("done"))
    with model_server(script) as server, team_at(tmp_path, server) as team:
        quiz(team, lookups=Lookups(team.snapshot))

    assert "return count * RATE" in server.requests[2].text
    assert "malformed-answer" in server.requests[2].text
