import json
import re
import subprocess
from dataclasses import replace

import pytest

from auditor.llm.request import AnswerPending
from auditor.records.errors import AnswersPending, InputError
from tests.support.asking import connection_to, contents, question, questions, run
from tests.support.command import auditor
from tests.support.scripted_crew import PROJECT
from tests.support.trees import write_tree


def pending(folder, requests, **settings):
    with pytest.raises(AnswersPending) as raised:
        run(None, requests, model=f"exchange:{folder}", **settings)
    return str(raised.value)


def answer_paths(folder):
    """Where the waiting requests say that their answers go."""
    return [
        path.parent / re.search(r"\.\./\S+\.txt", path.read_text(encoding="utf-8"))[0]
        for path in sorted(folder.glob("requests/*/*.md"))
    ]


def test_a_request_waits_as_a_file_that_holds_its_messages_verbatim(tmp_path):
    asked = question("```\n## Message 3: system\r\n{x}\té  \n```")
    with connection_to(model=f"exchange:{tmp_path}") as connection, pytest.raises(AnswerPending):
        connection.ask(asked)
    (path,) = tmp_path.glob("requests/reader/note-saving.reader.1-*.md")
    assert all(message["content"].encode() in path.read_bytes() for message in asked.messages)


def test_the_folder_lists_only_what_still_waits(tmp_path):
    answered, dropped, waiting = questions(3)
    assert "3 answers" in pending(tmp_path, [answered, dropped, waiting])
    first, _, last = answer_paths(tmp_path)
    first.write_text("done")
    last.write_text(" \n")
    assert f"1 answer. The requests are in {tmp_path / 'requests'}" in pending(tmp_path, [answered, waiting])
    assert answer_paths(tmp_path) == [last]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_answer_is_read_as_editors_save_it(tmp_path, encoding):
    pending(tmp_path, [question()])
    (path,) = answer_paths(tmp_path)
    path.write_bytes("".encode(encoding))
    pending(tmp_path, [question()])
    path.write_bytes("Final Answer:\r\n“café”\r\n".encode(encoding))
    assert run(None, [question()], model=f"exchange:{tmp_path}") == ["Final Answer:\n“café”"]


def test_an_answer_under_another_ending_is_pointed_out(tmp_path):
    pending(tmp_path, [question()])
    (path,) = answer_paths(tmp_path)
    path.with_suffix(".txt.txt").write_text("done")
    assert f"{path.name}.txt to {path.name}" in pending(tmp_path, [question()])


def test_a_recording_credits_the_exchange_and_does_not_depend_on_its_folder(tmp_path):
    for name in ("one", "two"):
        folder, record = tmp_path / f"exchange {name}", tmp_path / name
        pending(folder, questions(2), record=record)
        for path in answer_paths(folder):
            path.write_text("an answer")
        run(None, questions(2), model=f"exchange:{folder}", record=record, answered_by="Some Model 2")
    assert contents(tmp_path / "one") == contents(tmp_path / "two")
    assert json.loads((record / "manifest.json").read_text())["answerer"]["via"] == "exchange"
    with connection_to(replay=record) as connection:
        assert connection.ask(questions(1)[0]).text == "an answer"
    assert connection.model == "Some Model 2, through the exchange"
    assert connection.usage().tokens_estimated


def test_a_corrected_answer_replaces_the_recorded_one_and_a_deleted_one_does_not(tmp_path):
    settings = {"model": f"exchange:{tmp_path / 'x'}", "record": tmp_path / "r"}
    pending(tmp_path / "x", [question()])
    (path,) = (path.resolve() for path in answer_paths(tmp_path / "x"))
    for text in ("half written", "whole"):
        path.write_text(text)
        assert run(None, [question()], **settings) == [text]
    path.unlink()
    assert run(None, [question()], **settings) == ["whole"]


def test_a_step_name_cannot_lead_out_of_the_folder(tmp_path):
    pending(tmp_path / "x", [question(step="../../Ü:*/" + "n" * 400, role="../up")])
    assert [path.parent for path in tmp_path.rglob("*-*.md")] == [tmp_path / "x/requests/up"]


def test_the_exchange_cannot_lie_in_the_recording(tmp_path):
    with pytest.raises(InputError, match="holds source text"):
        run(None, [], model=f"exchange:{tmp_path / 'x'}", record=tmp_path)


def test_the_message_says_how_many_rounds_probably_follow(tmp_path):
    def outlook(*rounds):
        return pending(tmp_path, [replace(question(step=f"s{n}"), rounds_after=n) for n in rounds])

    assert "About 7 more rounds" in outlook(3, 7, None)
    assert "the last round" in outlook(0)
    assert "round" not in outlook(None).replace(str(tmp_path), "")


def test_the_instructions_give_a_command_that_repeats_the_run_from_anywhere(tmp_path):
    folder = write_tree(tmp_path / "my project", PROJECT)
    first = auditor("audit", ".", "--out", "the report", cwd=folder, env={"AUDITOR_MODEL": "exchange:ask"})
    assert first.returncode == 4
    assert "ask/INSTRUCTIONS.md" in first.stderr
    before = contents(folder / "ask")
    (command,) = re.findall(r"^ +(cd .*)", before["INSTRUCTIONS.md"].decode(), re.MULTILINE)
    again = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (again.returncode, again.stderr) == (4, first.stderr)
    assert contents(folder / "ask") == before
    assert len(list(folder.glob("the report/recordings/*"))) == 1
