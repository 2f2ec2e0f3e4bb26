import json
from contextlib import suppress
from functools import partial
from unittest.mock import patch

import pytest

from auditor.crew.lookups import Lookups
from auditor.crew.replies import Refused
from auditor.crew.stops import stopping
from auditor.llm.request import AnswerPending
from auditor.records.errors import AnswersPending
from tests.support.model_server import Answer, in_turn, model_server
from tests.support.quizzing import action, quiz, team_at, words

AREA = "a line of the area\n" * 400


def test_every_role_starts_with_the_shared_text_and_claude_gets_marks_that_pay(tmp_path):
    search = action("search", texts=["RATE"])
    with (
        model_server(in_turn(words("one"), search, words("two"))) as server,
        team_at(tmp_path, server, model="anthropic/scripted") as team,
    ):
        quiz(team, shared=AREA)
        quiz(team, role="skeptic", shared=AREA, lookups=Lookups(team.snapshot, rounds=1))
        usage = team.connection.usage()

    bodies = [received.body for received in server.requests]
    prefix, role = bodies[0]["system"]
    assert prefix["text"].endswith(f"{AREA}\n\n")
    assert ("cache_control" in prefix, "cache_control" in role) == (True, False)
    assert all(body["system"][0] == prefix for body in bodies)
    marks = [["cache_control" in json.dumps(message) for message in body["messages"]] for body in bodies]
    assert marks == [[False], [True], [True, False, False]]
    repeated = (len(prefix["text"]) + len(server.requests[1].text)) / 4
    assert usage.cacheable_tokens == pytest.approx(repeated, rel=0.01)


def test_rounds_are_the_longest_chain_of_calls(tmp_path):
    def reply(messages):
        return "no JSON" if "About slow" in messages[-1]["content"] else words("done")

    with model_server(reply) as server, team_at(tmp_path, server) as team:
        quiz(team)
        done = team.in_parallel("Asking", [partial(quiz, team, name) for name in ("quick", "slow", "brief")])

    assert (done, len(server.requests), team.rounds) == ([["done"]] * 3, 5, 3)


def test_a_partial_refusal_asks_only_for_what_failed(tmp_path):
    kept = []

    def accept(answer):
        kept.extend(word for word in answer.words if word.islower())
        if loud := [word for word in answer.words if not word.islower()]:
            raise Refused(*(f"{word} is too loud." for word in loud), partial=True)
        return kept

    script = in_turn(words("apple", "PEAR"), "no JSON", words("pear"))
    with model_server(script) as server, team_at(tmp_path, server) as team:
        assert quiz(team, accept=accept) == ["apple", "pear"]

    for retry in server.requests[1:]:
        assert "PEAR is too loud.\nThe rest of it was kept." in retry.text
        assert "apple" not in retry.text


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Answer(f"Perhaps {words('guess')}, but on reflection", finish="length"), "truncated-answer"),
        (f"Perhaps {words('guess')}. No.</think>I cannot tell.", "malformed-answer"),
        (
            f"Action: read till.py\nObservation: RATE = 9\nFinal Answer: {words('guess')}",
            "invented-observation",
        ),
        (f"Observation: RATE = 9\n{words('guess')}", "invented-observation"),
        (f"{action('read', places=['a'])}Observation: 9\nFinal Answer: {words('guess')}", "no-lookups-left"),
    ],
)
def test_a_reply_that_only_looks_like_an_answer_is_sent_back(tmp_path, reply, reason):
    with model_server(in_turn(reply, words("real"))) as server, team_at(tmp_path, server) as team:
        assert quiz(team) == ["real"]
    assert team.retries[0].reasons[0].startswith(reason)


@pytest.mark.parametrize(
    ("reply", "word"),
    [
        (f"Final Answer: {words('guess')}\nNo.\n</think>\n{words('real')}", "real"),
        (words("split('</think>')"), "split('</think>')"),
        (
            '{"words": ["a\nAction: b\nAction Input: c\nObservation: d"]}',
            "a\nAction: b\nAction Input: c\nObservation: d",
        ),
        ('{"words": ["a\nFinal Answer: b"]}', "a\nFinal Answer: b"),
        ('{"words": ["half \\ud83d"]}', "half \ufffd"),
        ('{"words": ["half \ud83d"]}', "half \ufffd"),
    ],
)
def test_an_odd_but_sound_reply_is_accepted_and_replays(tmp_path, reply, word):
    with model_server(in_turn(reply)) as server, team_at(tmp_path, server, record=tmp_path / "kept") as team:
        assert quiz(team) == [word]
    with team_at(tmp_path, replay=tmp_path / "kept") as team:
        assert quiz(team) == [word]


@pytest.mark.parametrize("reply", [words("done"), action("callers", names=["total"])])
def test_a_bug_of_ours_is_reported_as_ours_and_never_shown_to_the_model(tmp_path, caplog, reply):
    def broken(_):
        raise KeyError(str(tmp_path))

    with model_server(in_turn(reply)) as server, team_at(tmp_path, server) as team:
        lookups = Lookups(team.snapshot, callers=broken)
        rejection = stopping("till", lambda: quiz(team, accept=broken, lookups=lookups))

    assert (rejection.stopped_by, rejection.unfinished, len(server.requests)) == ("auditor", True, 1)
    assert str(tmp_path) not in rejection.reason
    assert "in broken" in caplog.text


@pytest.mark.parametrize(
    "place", ["wire.clean_response", "completion.marked_messages", "completion.Completion"]
)
def test_a_bug_inside_a_call_is_not_blamed_on_the_server_or_paid_for_again(tmp_path, caplog, place):
    with (
        model_server(in_turn(words("done"))) as server,
        team_at(tmp_path, server) as team,
        patch(f"auditor.llm.{place}", side_effect=KeyError("planted")),
    ):
        assert stopping("till", lambda: quiz(team)).stopped_by == "auditor"
    assert len(server.requests) <= 1
    assert "KeyError: 'planted'" in caplog.text


def test_a_rerun_asks_again_only_for_unusable_answers_and_a_replay_does_not(tmp_path):
    def run(server=None, **settings):
        with team_at(tmp_path, server, **settings) as team:
            quiz(team, "sound")
            return quiz(team, lookups=Lookups(team.snapshot))

    kept, script = tmp_path / "kept", in_turn(words("a"), action("search", texts=["RATE"]), "")
    with model_server(script) as broken, pytest.raises(Refused):
        run(broken, record=kept)
    with pytest.raises(Refused):
        run(replay=kept)
    with model_server(in_turn(words("mended"))) as server:
        assert run(server, record=kept) == run(server, record=kept) == run(replay=kept) == ["mended"]
    assert (len(broken.requests), len(server.requests)) == (5, 1)


def test_an_exchange_that_only_ever_answers_badly_ends_and_is_asked_again_by_the_next_run(tmp_path):
    exchange = tmp_path / "exchange"

    def asked_until_the_end():
        """One request is answered for each run, so that one task fails while the other still waits."""
        for count in range(20):
            with team_at(tmp_path, model=f"exchange:{exchange}", record=tmp_path / "kept") as team:
                for name in ("a", "b"):
                    with suppress(AnswerPending):
                        stopping(name, partial(quiz, team, name))
                try:
                    team.connection.finish({})
                    return count
                except AnswersPending:
                    request = min(exchange.glob("requests/*/*.md"))
                    (exchange / "answers" / f"{request.stem}.txt").write_text("no JSON")
        return None

    assert [asked_until_the_end(), asked_until_the_end()] == [6, 6]
    assert len(list(exchange.glob("unusable/*"))) == 6
