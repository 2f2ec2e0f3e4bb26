"""A recording on disk: its manifest, its cassettes and the files kept with them."""

import functools
import logging
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from vcr.cassette import Cassette

from auditor.llm.cassette import RecordedCall, cassette_file
from auditor.llm.lock import exclusive
from auditor.llm.request import SHORT_DIGEST, BudgetSpent, CallFailed, Request, Unanswered, digest, file_stem
from auditor.llm.spares import index_spares
from auditor.records.errors import InputError, ReplayError
from auditor.records.files import write_file, write_files
from auditor.records.recording import LostStep, Manifest
from auditor.records.run import ModelSettings
from auditor.records.source import SourceIdentity
from auditor.records.stored import load_json

MANIFEST = "manifest.json"
CALLS = "calls"
UNUSED = "unused"
SHAPING_REQUESTS = ("epistemic-auditor", "crewai", "crewai-tools", "litellm")

_CASSETTE_NAME = re.compile(rf"(.+)-[0-9a-f]{{{SHORT_DIGEST}}}\.yaml")
_HALF_WRITTEN = ".*." + "[0-9a-f]" * 32 + ".tmp"

Finder = Callable[[str], RecordedCall | None]  # from the digest of a request's body

log = logging.getLogger(__name__)


@functools.cache
def current_versions() -> dict[str, str]:
    return {name: version(name) for name in (*SHAPING_REQUESTS, "vcrpy")}


class Recording:
    """A recording that is only read."""

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder = folder
        self.manifest = manifest
        self._cassettes: dict[str, list[Path]] = defaultdict(list)
        for path in sorted((folder / CALLS).glob("*.yaml")):
            if named := _CASSETTE_NAME.fullmatch(path.name):
                self._cassettes[named[1]].append(path)

    @property
    def changed_versions(self) -> list[str]:
        then, now = self.manifest.versions, current_versions()
        return [
            f"{name} {then.get(name)} (now {now[name]})"
            for name in SHAPING_REQUESTS
            if then.get(name) != now[name]
        ]

    def finder(self, request: Request) -> Finder | None:
        """None if nothing here can answer it. A step that was lost may still have an older run's cassette."""
        calls = {call.sent.uri: call for call in self._calls(request.step)}
        return calls.get if calls and not self._loss(request) else None

    def _loss(self, request: Request) -> Unanswered | None:
        for lost in self.manifest.lost:
            if (lost.step, lost.fingerprint) == (request.step, request.fingerprint):
                return BudgetSpent(lost.reason) if lost.cause == "budget" else CallFailed(lost.reason)
        return None

    def _calls(self, step: str) -> list[RecordedCall]:
        found = (self._read(path) for path in self._cassettes.get(file_stem(step), ()))
        return [call for call in found if call and call.step == step]

    def _read(self, path: Path) -> RecordedCall | None:
        return RecordedCall(path)

    def stored(self, name: str) -> Path | None:
        if name not in self.manifest.files:
            return None
        if not (self.folder / name).is_file():
            raise ReplayError(
                f"The recording {self.folder} is damaged: {name} is missing. Restore it, or record again."
            )
        return self.folder / name

    def miss(self, request: Request) -> Unanswered | ReplayError:
        """Why this request cannot be replayed."""
        if loss := self._loss(request):
            return loss
        missing = self.manifest.calls - sum(map(len, self._cassettes.values()))
        if calls := self._calls(request.step):
            cause = f"its request has changed: {calls[0].difference(request)}"
        elif not self.manifest.finished:
            cause = "the recording was stopped before this step"
        elif missing > 0:
            cause = f"the recording is damaged, with {missing} of its {self.manifest.calls} cassettes missing"
        else:
            cause = "the recorded run never asked it"
        made = f"It was recorded with {', '.join(self.changed_versions)}. " if self.changed_versions else ""
        return ReplayError(
            f"Cannot replay step {request.step} from {self.folder}: {cause}.\n"
            f"{made}Run with --record and a model to ask only what is missing."
        )


class Recorder(Recording):
    """A recording that this run adds to. An earlier one stays as it is until there is something to save."""

    def __init__(self, folder: Path, manifest: Manifest, model: str | None) -> None:
        super().__init__(folder, manifest)
        self._default = _is_default(folder, manifest, model)
        self._spares = index_spares(
            [(folder, manifest), *(_siblings(folder, model) if self._default else ())]
        )
        self._lock = threading.RLock()
        self._begun = False
        self._asked: dict[str, Path] = {}  # by step

    def _read(self, path: Path) -> RecordedCall | None:
        try:
            return RecordedCall(path)
        except ReplayError:
            log.warning("The cassette %s is damaged, so its call is asked again.", path)
            return None

    def stored(self, name: str) -> Path | None:
        path = self.folder / name
        return path if name in self.manifest.files and path.is_file() else None

    def finder(self, request: Request) -> Finder | None:
        own = super().finder(request)

        def find(uri: str) -> RecordedCall | None:
            if own and (call := own(uri)):
                return call
            with suppress(KeyError, ReplayError):
                return RecordedCall(self._spares[uri])
            return None

        return find if own or self._spares else None

    def is_to_ask_again(self, call: RecordedCall) -> bool:
        return call.path.parent == self.folder / CALLS and call.path.name in self.manifest.to_ask_again

    def played(self, request: Request, call: RecordedCall, cassette: Cassette) -> None:
        """A spare is copied to this step, since a replay looks nowhere else."""
        if (call.path.parent, call.step) == (self.folder / CALLS, request.step):
            self._asked[request.step] = call.path
        else:
            self.save(request, cassette)

    def save(self, request: Request, cassette: Cassette) -> None:
        name, text = cassette_file(request, cassette)
        with self._lock:
            if not self._begun:
                self._update({})
        write_file(self.folder / CALLS / name, text)
        self._asked[request.step] = self.folder / CALLS / name
        self._unmark(name)

    def forget(self, call: RecordedCall) -> None:
        call.path.unlink(missing_ok=True)
        self._unmark(call.path.name)

    def _unmark(self, name: str) -> None:
        with self._lock:
            marks = {key: getattr(self.manifest, key) for key in ("unusable", "to_ask_again")}
            if any(name in names for names in marks.values()):
                self._update({}, **{key: sorted({*names} - {name}) for key, names in marks.items()})

    def wait(self) -> None:
        with self._lock:
            if self.manifest.unusable:
                self._update({}, waiting=True)

    def reject(self, steps: Iterable[str]) -> None:
        with self._lock:
            names = {self._asked[step].name for step in steps}
            self._update({}, unusable=sorted({*self.manifest.unusable, *names}))

    def lose(self, request: Request, error: CallFailed | BudgetSpent) -> None:
        step = LostStep(
            step=request.step,
            fingerprint=request.fingerprint,
            cause="budget" if isinstance(error, BudgetSpent) else "failure",
            reason=str(error),
        )
        with self._lock:
            self._update({}, lost=sorted([*self.manifest.lost, step], key=lambda lost: lost.step))

    def keep(self, files: Mapping[str, str]) -> None:
        with self._lock:
            if new := {name: text for name, text in files.items() if not self._holds(name, text)}:
                self._update(new)

    def finish(self, files: Mapping[str, str]) -> None:
        with self._lock:
            self._update(files, finished=True, calls=len(self._asked))
            unasked = {path for paths in self._cassettes.values() for path in paths} - {*self._asked.values()}
            # A recording that the user named is for sharing, so its calls are those of one run.
            for path in () if self._default else unasked:
                (self.folder / UNUSED).mkdir(exist_ok=True)
                with suppress(FileNotFoundError):
                    path.replace(self.folder / UNUSED / path.name)
            for path in (*self.folder.glob(_HALF_WRITTEN), *(self.folder / CALLS).glob(_HALF_WRITTEN)):
                path.unlink(missing_ok=True)

    def _holds(self, name: str, text: str) -> bool:
        path = self.stored(name)
        return path is not None and path.read_bytes() == text.encode(errors="backslashreplace")

    def _update(self, files: Mapping[str, str], **changes: Any) -> None:
        manifest = self.manifest.model_copy(
            update={**changes, "files": sorted({*self.manifest.files, *files})}
        )
        named = {self.folder / name: text for name, text in files.items()}
        if named and not (self.folder / MANIFEST).exists():
            self._update({})  # or a kill could leave files in a folder that nothing marks as a recording
        write_files({**named, self.folder / MANIFEST: manifest.model_dump_json(indent=2) + "\n"})
        self.manifest, self._begun = manifest, True


def open_replay(folder: Path, source: SourceIdentity, job: str) -> Recording:
    if not (folder / MANIFEST).is_file():
        cause = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise ReplayError(f"Cannot replay {folder}: {cause}. Give the folder that --record wrote.")
    manifest = _read_manifest(folder)
    if manifest.source.boundary != source.boundary:
        raise ReplayError(
            f"{folder} is a recording of {_named(manifest.source)}, but the source is {_named(source)}.\n"
            "Give the recorded source, or record this one with --record and a model."
        )
    if manifest.job != job:
        raise ReplayError(
            f"{folder} is a recording of `auditor {manifest.job}`. Replay it with that command."
        )
    return Recording(folder, manifest)


@contextmanager
def open_recorder(folder: Path, manifest: Manifest, model: str | None) -> Iterator[Recorder]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot record into {folder}: {error.strerror}. Name another folder.") from error
    with exclusive(folder):
        if (folder / MANIFEST).exists():
            manifest = _resumed(folder, _read_manifest(folder), manifest)
        elif any(not path.name.startswith(".") for path in folder.iterdir()):
            raise InputError(f"{folder} holds files and is no recording. Record into a new or empty folder.")
        yield Recorder(folder, manifest, model)


def resume_folder(parent: Path, settings: ModelSettings, source: SourceIdentity, job: str = "audit") -> Path:
    """Where to record when the user names no folder: one for each job, source and model, so none clash."""
    return parent / _default_name(job, source, settings.model)


def _default_name(job: str, source: SourceIdentity, model: str | None) -> str:
    return f"{job}-{digest([source.boundary, model])[:SHORT_DIGEST]}"


def _is_default(folder: Path, manifest: Manifest, model: str | None) -> bool:
    return folder.name == _default_name(manifest.job, manifest.source, model)


def _siblings(folder: Path, model: str | None) -> Iterator[tuple[Path, Manifest]]:
    """The same model's default recordings of other jobs, and of other states of the source."""
    for path in sorted(folder.parent.glob(f"*/{MANIFEST}")):
        with suppress(ReplayError):
            if path.parent != folder and _is_default(
                path.parent, other := _read_manifest(path.parent), model
            ):
                yield path.parent, other


def _resumed(folder: Path, old: Manifest, new: Manifest) -> Manifest:
    if old.source.boundary != new.source.boundary:
        other = f"of {_named(old.source)}, not of {_named(new.source)}"
    elif old.job != new.job:
        other = f"of `auditor {old.job}`"
    elif old.answerer.model != new.answerer.model:
        other = f"answered by {old.answerer.model}"
    else:
        same_run = old.options == new.options
        carried = {"date": old.date, "answered_by": new.answered_by or old.answered_by}
        unusable = old.unusable if old.waiting else []
        marks = {
            "unusable": unusable,
            "to_ask_again": sorted({*old.to_ask_again, *old.unusable} - {*unusable}),
        }
        return new.model_copy(update={**carried, **marks, "files": old.files if same_run else []})
    if any((folder / CALLS).glob("*.yaml")):
        raise InputError(
            f"{folder} holds a recording {other}.\nRecord into another folder, or delete this one."
        )
    return new


def _read_manifest(folder: Path) -> Manifest:
    try:
        return load_json(folder / MANIFEST, Manifest, "recording manifest")
    except InputError as error:
        raise ReplayError(str(error)) from error


def _named(source: SourceIdentity) -> str:
    return f"{source.origin} ({source.boundary})"
