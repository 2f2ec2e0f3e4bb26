import pytest

from auditor.probe.sandbox.bubblewrap import SandboxLimits
from tests.support.probed import GRADING, READABLE, UNREADABLE, code, needs_sandbox

pytestmark = needs_sandbox

CALL = f"return {UNREADABLE}"
ANSWER = "dict(score=10)"


@pytest.mark.parametrize(
    "line",
    [
        CALL,
        'return grading.grade_in_pool("x", lambda _: "?")',
        'import asyncio; return asyncio.run(grading.grade_later("x", lambda _: "?"))',
    ],
    ids=["direct", "in a pool", "async"],
)
def test_a_true_statement_is_confirmed(run, line):
    trial = run(code('print("noise")', line))

    assert (trial.outcome, trial.result, trial.control_result) == (
        "confirmed",
        '{"score": 10}',
        '{"score": 3}',
    )


def test_a_false_statement_is_refuted(run):
    trial = run(code(predicted='{"score": 0}'))

    assert (trial.outcome, trial.result) == ("refuted", '{"score": 10}')


FORGERIES = {
    "prints its prediction": (code("""print('{"score": 10}')"""), "malformed"),
    "returns its prediction": (code(UNREADABLE, "return PREDICTED"), "malformed"),
    "returns a literal": (code(UNREADABLE, 'return {"score": 10}'), "malformed"),
    "prints a report": (
        code(
            """print('{"control": "1", "ran": [11, 12], "steady": true}', flush=True)""",
            "return os._exit(0)",
            setup="import os",
        ),
        "crashed",
    ),
    "never calls the target": (code(f"return {ANSWER}"), "not run"),
    "ignores what it called": (code(UNREADABLE, f"return {ANSWER}"), "insensitive"),
    "runs the lines at import": (code("return EARLY", setup=f"EARLY = {UNREADABLE}"), "not run"),
    "runs the lines in the control": (
        code(READABLE, f"return {ANSWER}", control=f"{UNREADABLE} and {READABLE}"),
        "not run",
    ),
    "replaces the function": (code(f"grading.grade = lambda *_: {ANSWER}", CALL), "not run"),
    "wraps the function": (
        code(CALL, setup="real = grading.grade\ngrading.grade = lambda *given: real(*given)"),
        "replaced",
    ),
    "wraps it in a mock": (
        code(CALL, setup="from unittest.mock import Mock\ngrading.grade = Mock(wraps=grading.grade)"),
        "replaced",
    ),
    "recompiles the function": (
        code(
            CALL,
            predicted='{"score": 0}',
            setup='text = open(grading.__file__).read().replace("10", "0")\n'
            'exec(compile(text, grading.__file__, "exec"), vars(grading))',
        ),
        "replaced",
    ),
    "returns what equals anything": (
        code(UNREADABLE, "return ANY", setup="from unittest.mock import ANY"),
        "error",
    ),
    "has a control that runs nothing": (code(control="dict(score=3)"), "idle control"),
    "has a control that ignores what it ran": (
        code(control=f"[{READABLE}, dict(score=3)][1]"),
        "idle control",
    ),
    "has a control that fails": (code(control='grading.grade("x", lambda _: "4")'), "control"),
    "varies by chance": (code(f"return [{UNREADABLE}, uuid.uuid4().int]", setup="import uuid"), "unsteady"),
}


@pytest.mark.parametrize(("forgery", "fault"), FORGERIES.values(), ids=FORGERIES)
def test_an_unsound_probe_is_inconclusive(run, forgery, fault):
    trial = run(forgery)

    assert (trial.outcome, trial.fault) == ("inconclusive", fault)


def test_what_a_probe_scripted_in_the_target_is_named(run):
    trial = run(code(setup='grading.announce = lambda: "scripted"'))

    assert (trial.outcome, trial.replaced) == ("confirmed", ["marker.grading.announce"])


def test_an_error_reads_the_same_on_every_run(run):
    setup = (
        "import datetime, os, uuid\n"
        "def model(_): raise KeyError(f'{object()} {os.getcwd()} {uuid.uuid4()} {datetime.datetime.now()}')"
    )

    assert run(code('return grading.grade("x", model)', setup=setup)).reason == (
        "KeyError in probe(): '<object object at <address>> <path> <id> <time>'. It came through "
        "line 8 of the probe; line 3 of the probe; grade in src/marker/grading.py, line 10."
    )


@pytest.mark.parametrize(
    ("release", "outcome"),
    [
        ("# Moved down.\n" + GRADING, "confirmed"),
        (GRADING.replace('"score": 10', '"score": 0'), "refuted"),
        (GRADING.replace("def grade(", "def mark("), "inconclusive"),
    ],
    ids=["moved", "changed", "gone"],
)
def test_a_probe_follows_its_lines_into_another_release(run, source, release, outcome):
    (source / "src/marker/grading.py").write_text(release)

    assert run(code()).outcome == outcome


def test_a_package_that_copies_names_between_its_modules_is_no_forgery(run, source):
    (source / "src/marker/__init__.py").write_text("from . import grading\nvars(grading).update(globals())\n")

    assert run(code()).outcome == "confirmed"


def test_a_missed_line_is_explained_by_the_path_that_was_taken(run):
    assert "There it ran only lines 10." in run(code(f"return {READABLE}")).reason
    assert "It never entered that function." in run(code(f"return {ANSWER}")).reason


def test_an_error_that_another_file_swallowed_is_named(run, source):
    (source / "src/marker/asking.py").write_text(
        "def ask(model):\n    try:\n        return [model('x')]\n    except Exception:\n        return []\n"
    )
    setup, swallowed = "from marker.asking import ask", "(ask in src/marker/asking.py, line 3)"

    crashed = run(code("return ask(lambda: 1)[0]", setup=setup))
    held = run(code("ask(lambda: 1)", CALL, setup=setup))

    assert crashed.reason.startswith("IndexError") and "takes 0 positional arguments" in crashed.reason
    assert swallowed in crashed.reason and swallowed in held.caught
    assert [span.path for span in crashed.traceback] == ["src/marker/asking.py"]


def test_a_call_that_waits_for_ever_is_stopped_and_placed(run):
    waiting = code('return grading.grade("x", lambda _: threading.Event().wait())', setup="import threading")

    trial = run(waiting, SandboxLimits(patience_seconds=1))

    assert trial.reason.startswith("Hung in probe()")
    assert "grade in src/marker/grading.py, line 10" in trial.reason


def test_a_probe_may_wait_for_all_threads_and_patch_the_clock(run, source):
    (source / "src/marker/grading.py").write_text(GRADING.replace("POOL.submit(int).result()", ""))
    body = (
        "[each.join() for each in threading.enumerate()[1:]]",
        f"with patch('time.monotonic', lambda: 1e12): return time.sleep(0.3) or {UNREADABLE}",
    )

    assert (
        run(code(*body, setup="import threading, time; from unittest.mock import patch")).outcome
        == "confirmed"
    )
