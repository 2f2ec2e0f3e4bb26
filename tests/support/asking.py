"""Asking a model through a real connection, without a crew."""

from concurrent.futures import ThreadPoolExecutor

from auditor.llm.connection import connect
from auditor.llm.request import Request, Unanswered
from auditor.records.run import ModelSettings
from auditor.records.source import SourceIdentity

SOURCE = SourceIdentity(kind="folder", name="notes", origin="notes", boundary="sha256:1111")
WIRE_FORMATS = ["openai/scripted", "anthropic/scripted", "ollama/scripted"]


def question(text="What does save() check?", step="note-saving/reader/1", role="reader"):
    return Request(
        step, role, [{"role": "system", "content": "You read code."}, {"role": "user", "content": text}]
    )


def questions(count):
    return [question(f"Question {number}", f"route-{number}/reader/1") for number in range(count)]


def echo(messages):
    return f"Answer to the {messages[-1]['content'][::-1]}"


def connection_to(server=None, source=SOURCE, options=None, **settings):
    scripted = {"model": "openai/scripted", "base_url": server.url} if server else {}
    return connect(ModelSettings(**{**scripted, **settings}), source, options=options or {})


def ask_all(connection, requests, jobs=1):
    """Each request's text, or the `Unanswered` that it raised."""

    def outcome(request):
        try:
            return connection.ask(request).text
        except Unanswered as error:
            return error

    with ThreadPoolExecutor(jobs) as pool:
        return list(pool.map(outcome, requests))


def run(server, requests, jobs=1, **settings):
    with connection_to(server, **settings) as connection:
        outcomes = ask_all(connection, requests, jobs)
        connection.finish({"report.json": "{}\n"})
        return outcomes


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
