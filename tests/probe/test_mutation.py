"""A probe must notice a change to its lines. One of an omission can, and a vacuous one cannot."""

import pytest

from auditor.probe.sandbox.bench import open_bench
from auditor.probe.sandbox.lines import statements
from auditor.probe.types import Aim
from auditor.records.report import Anchor
from auditor.source.spec import open_source
from tests.support.probed import needs_sandbox
from tests.support.trees import write_tree

pytestmark = needs_sandbox

NOTES = """\
import dataclasses
import functools
import logging


@dataclasses.dataclass(frozen=True, slots=True)
class Note:
    text: str
    author: str | None = None


def keep(store, text):
    store.append(text)  # unchecked


def validate(text):
    if text is None:  # only none
        raise ValueError


def approve(text):
    return True  # always


def approve_strictly(text):
    return bool(text)


def verify(text):
    pass  # nothing


def export(row):
    return {"text": row["text"]}  # dropped key


def pick(row):
    wanted = ["text"]  # short list
    return {key: row[key] for key in wanted if key in row}


def edit(note, text):
    return Note(text=text) if text else note  # dropped field


def cite(text):
    if not text:
        return ""
    return f"{text} ({origin})"  # undefined


def save_all(write, texts):
    for text in texts:
        try:
            write(text)
        except OSError:
            logging.debug("lost")  # swallowed
    return "saved"


def purge(store, owner):
    if not owner:
        return
    store.clear()  # everyone's


async def shorten(text):
    def cut():
        return text[:3]  # cut

    return cut()


@functools.cache
def rate(reply):
    try:
        return {"stars": int(reply)}  # rated
    except ValueError:
        return {"stars": 5}  # default
"""

SETUP = """\
import asyncio, sys
import notes

def failure(work):
    try:
        work()
    except Exception as error:
        return type(error).__name__

def after(work, store, *given):
    work(store, *given)
    return store

def full(text):
    raise OSError

def saving(write):
    written = []
    return [notes.save_all(write or written.append, ["a"]), written]

def fresh():
    del sys.modules["notes"]
    return __import__("notes")

ROW = {"text": "a", "author": "ann"}
NOTE = notes.Note("a", "ann")
"""

SOUND = {
    "unchecked": ("after(notes.keep, [], '')", [""], "after(notes.keep, [], 'a')", ["a"]),
    "only none": (
        "failure(lambda: notes.validate(''))",
        None,
        "failure(lambda: notes.validate(None))",
        "ValueError",
    ),
    "always": ("notes.approve('')", True, "notes.approve_strictly('')", False),
    "nothing": (
        "failure(lambda: notes.verify(None))",
        None,
        "failure(lambda: notes.validate(None))",
        "ValueError",
    ),
    "dropped key": ("'author' in notes.export(ROW)", False, "'text' in notes.export(ROW)", True),
    "short list": ("notes.pick(ROW).get('author')", None, "notes.pick(ROW).get('text')", "a"),
    "dropped field": ("notes.edit(NOTE, 'b').author", None, "notes.edit(NOTE, '').author", "ann"),
    "undefined": ("failure(lambda: notes.cite('a'))", "NameError", "failure(lambda: notes.cite(''))", None),
    "swallowed": ("saving(full)", ["saved", []], "saving(None)", ["saved", ["a"]]),
    "everyone's": ("after(notes.purge, [1], 'ann')", [], "after(notes.purge, [1], '')", [1]),
    "cut": ("len(asyncio.run(notes.shorten('abcdef')))", 3, "len(asyncio.run(notes.shorten('ab')))", 2),
    "default": ("notes.rate('?')['stars'] > 4", True, "notes.rate('1')['stars'] > 4", False),
    "rated": ("fresh().rate('1')", {"stars": 1}, "fresh().rate('2')", {"stars": 2}),
}


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notes")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUDITOR_CACHE_DIR", str(folder / "cache"))
        snapshot = open_source(write_tree(folder / "source", {"notes.py": NOTES}))
        with open_bench(snapshot, []) as bench:

            def run(mark, probe, predicted, control, control_predicted, above=0):
                last = NOTES[: NOTES.index(f"# {mark}\n")].count("\n") + 1
                lines = last - above, last
                anchor = Anchor(path="notes.py", quote=snapshot.excerpt("notes.py", lines), lines=lines)
                function = statements(snapshot, "notes.py", lines)[0].function
                return bench.run(
                    Aim(record="EPI-FND-a", statement="", conditions="", anchor=anchor, function=function),
                    f"{SETUP}\nPREDICTED = {predicted!r}\nCONTROL_PREDICTED = {control_predicted!r}\n"
                    f"def probe(): return {probe}\ndef control(): return {control}",
                )

            yield run


@pytest.mark.parametrize("mark", SOUND)
def test_a_sound_probe_is_confirmed(trial, mark):
    found = trial(mark, *SOUND[mark])

    assert found.outcome == "confirmed", found.reason


@pytest.mark.parametrize(
    "seen",
    ["isinstance({}, dict)", "{} is not None", "bool({})", "'stars' in {}", "type({}['stars']) is int"],
)
def test_a_probe_that_sees_only_the_shape_is_not(trial, seen):
    probe, control = seen.format("notes.rate('?')"), "notes.rate('1')['stars'] > 4"

    assert trial("default", probe, True, control, False, above=2).fault == "insensitive"
