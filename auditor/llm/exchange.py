"""A model made of files: requests are written to a folder, and someone's assistant answers them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from auditor.llm.instructions import instructions
from auditor.llm.relay import TASK, Relay, conversation
from auditor.llm.request import SHORT_DIGEST, AnswerPending, Request, digest, file_stem
from auditor.records.backups import save_file
from auditor.records.errors import AnswersPending, InputError
from auditor.records.files import write_file
from auditor.records.stored import read_text_file
from auditor.records.text import counted

INSTRUCTIONS = "INSTRUCTIONS.md"
_REQUEST_NAME = re.compile(rf".+-[0-9a-f]{{{SHORT_DIGEST}}}\.md")


class Exchange:
    def __init__(self, folder: Path, rerun: str | None) -> None:
        if folder.exists() and not folder.is_dir():
            raise InputError(f"The exchange {folder} is a file. Name a folder.")
        self.folder = folder
        self.waiting: dict[Path, int | None] = {}  # each request's file, and the rounds after it
        self.relay = Relay()
        self._rerun = rerun

    def answer(self, request: Request) -> str | None:
        path = self.folder / "answers" / f"{_name(request)}.txt"
        return (read_text_file(path).strip() or None) if path.exists() else None

    def collect(self, request: Request) -> None:
        """Hand this request's answer to the endpoint. If there is none yet, post the request."""
        answer = self.answer(request)
        if answer is None:
            self._post(request)
            raise AnswerPending("the answer is pending")
        self.relay.answers[request.step] = answer

    def set_aside(self, request: Request, unusable: str) -> None:
        """Make room for a new answer, unless someone has already written one."""
        if self.answer(request) == unusable:
            name = f"{_name(request)}.txt"
            write_file(
                self.folder / "unusable" / f"{digest(unusable)[:SHORT_DIGEST]}-{name}", unusable + "\n"
            )
            (self.folder / "answers" / name).unlink()

    def withdraw(self, request: Request) -> None:
        with suppress(OSError):
            self._request_path(request).unlink()

    def tidy(self) -> None:
        """Remove the requests that no longer wait. Answers are someone's work, and stay."""
        for path in self.folder.glob("requests/*/*.md"):
            if path not in self.waiting and _REQUEST_NAME.fullmatch(path.name):
                path.unlink(missing_ok=True)
        for role in self.folder.glob("requests/*"):
            with suppress(OSError):
                role.rmdir()

    def instruct(self) -> Path:
        save_file(self.folder / INSTRUCTIONS, instructions(self.folder.absolute(), self._rerun))
        return self.folder / INSTRUCTIONS

    def misnamed_answer(self) -> str:
        """A sentence on an answer that an editor saved under another ending, if there is one."""
        for request in sorted(self.waiting):
            for path in self.folder.glob(f"answers/{request.stem}*"):
                if path.name != f"{request.stem}.txt":
                    return f" Rename {path} to {request.stem}.txt."
        return ""

    def _request_path(self, request: Request) -> Path:
        return self.folder / "requests" / file_stem(request.role) / f"{_name(request)}.md"

    def _post(self, request: Request) -> None:
        path = self._request_path(request)
        self.waiting[path] = request.rounds_after
        write_file(path, _request_text(request))
        with suppress(OSError):
            (self.folder / "answers").mkdir(exist_ok=True)


def raise_if_waiting(exchanges: Iterable[Exchange]) -> None:
    exchanges = sorted(exchanges, key=lambda exchange: exchange.folder)
    for exchange in exchanges:
        exchange.tidy()
    waiting = [exchange for exchange in exchanges if exchange.waiting]
    if not waiting:
        return
    rounds = [number for exchange in waiting for number in exchange.waiting.values()]
    places = " and ".join(str(exchange.folder / "requests") for exchange in waiting)
    guides = " and ".join(str(exchange.instruct()) for exchange in waiting)
    misnamed = "".join(exchange.misnamed_answer() for exchange in waiting)
    raise AnswersPending(
        f"Waiting for {counted(len(rounds), 'answer')}. The requests are in {places}.{_outlook(rounds)}\n"
        f"Tell your assistant to follow {guides}, or answer them and run this again.{misnamed}"
    )


def _outlook(rounds: list[int | None]) -> str:
    most = max((number for number in rounds if number is not None), default=None)
    if most is None:
        return ""
    return (
        f" About {counted(most, 'more round')} will follow." if most else " This is probably the last round."
    )


def _name(request: Request) -> str:
    return f"{file_stem(request.step)}-{digest([request.step, request.messages])[:SHORT_DIGEST]}"


def _request_text(request: Request) -> str:
    parts = [
        f"# Request {request.step}",
        f"{TASK} Save the message as plain text in this file, "
        "whose path is relative to the one you are reading:",
        f"    ../../answers/{_name(request)}.txt",
        conversation(request, request.fingerprint),
    ]
    return "\n\n".join(parts)
