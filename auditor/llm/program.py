"""A model that is a program on this machine: the request is its input, and its output the answer."""

import os
import re
import secrets
import shlex
import shutil
import subprocess
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from auditor.llm.halt import StopSwitch
from auditor.llm.relay import TASK, conversation
from auditor.llm.request import OVERFLOW, REFUSAL, TOO_LONG, CallFailed, Request, digest
from auditor.llm.warden import guarded
from auditor.records.errors import InputError, ModelError

COMMAND = "command:"
MOST_OUTPUT = 8 * 2**20
PAUSE = 1.0  # before the second and last attempt
_RESUME = "Finished calls are recorded, so the same command goes on from there."
_LONGEST_NOTICE = 500
_LAST_LINES = 40
_LIMIT = re.compile(
    r"(usage|rate|session|weekly|daily|hour|spend(ing)?).limit|(hit|reached) your( \w+)? limit"
    r"|quota|resource.exhausted|credit balance|out of (credits|extra usage)|too many requests",
    re.I,
)
_NOTICE = re.compile(r"not logged in|/login|invalid api key|^(api )?error\b", re.I)
_REFUSED = re.compile(r"usage polic|content (policy|filter)", re.I)


@dataclass(frozen=True)
class _Exit:
    status: int
    output: str
    errors: str
    prompt: str

    @property
    def is_answer(self) -> bool:
        """Some programs print a notice in place of the answer, and exit 0. Our answers hold JSON."""
        before_json = self.output.partition("{")[0] if len(self.output) < _LONGEST_NOTICE else ""
        signs = (_NOTICE,) if "{" in self.output else (_NOTICE, _LIMIT, TOO_LONG)
        return self.status == 0 and bool(self.output) and not any(sign.search(before_json) for sign in signs)

    @property
    def last_words(self) -> str:
        """Without an echo of the request, and without the frames of a Node.js stack."""
        ends = []
        for text in (self.errors, self.output):
            lines = (line.strip() for line in text.splitlines()[-_LAST_LINES:])
            own = [line for line in lines if line not in self.prompt and not line.startswith("at ")]
            ends.append(" ".join(own)[-_LONGEST_NOTICE:])
        return " ".join(ends).strip()


class AssistantCommand:
    def __init__(self, model: str) -> None:
        self._words = _split(model.strip().removeprefix(COMMAND))
        self.name = Path(self._words[0]).name
        # Tells two commands apart in a recording. It is too short to give away a key among the arguments.
        self.tag = digest([self.name, *self._words[1:]])[:6]
        # Audited code cannot guess it, and requests that start alike still do, for a provider's cache.
        self._mark = secrets.token_hex(6)

    def command(self) -> list[str]:
        """As it is run. It runs in another folder, so the files that it names get their whole paths."""
        found = shutil.which(_at_home(self._words[0]))
        if not found:
            raise ModelError(
                f"Cannot run {self._words[0]}: there is no such program, or it is not executable.\n"
                "Install it, or give its path after command:."
            )
        return [str(Path(found).absolute()), *map(_anchored, self._words[1:])]

    def answer(self, request: Request, timeout: float, halt: StopSwitch) -> str:
        prompt = f"{TASK} Use no tools of your own.\n\n{conversation(request, self._mark)}"
        for last in (False, True):
            ended = self._run(prompt, timeout, halt)
            if ended.is_answer:
                return ended.output
            words = ended.last_words
            if _LIMIT.search(words):
                raise self._failure("reached a usage limit", ended)
            if TOO_LONG.search(words) or _REFUSED.search(words):
                raise CallFailed(OVERFLOW if TOO_LONG.search(words) else REFUSAL)
            if not last:
                halt.sleep(PAUSE)
        raise self._failure(f"failed with status {ended.status}" if ended.status else "gave no answer", ended)

    def _run(self, prompt: str, timeout: float, halt: StopSwitch) -> _Exit:
        halt.check()
        data = prompt.encode(errors="replace")
        with (
            tempfile.TemporaryDirectory(prefix="auditor-", ignore_cleanup_errors=True) as folder,
            tempfile.TemporaryFile() as output,
            tempfile.TemporaryFile() as errors,
        ):
            # Leaving this block closes the warden's input, which ends the program.
            with subprocess.Popen(
                guarded(self.command(), len(data)),
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=errors,
                cwd=folder,
                env={**os.environ, "PWD": folder, "OLDPWD": folder},
            ) as process:
                assert process.stdin
                with suppress(BrokenPipeError):
                    process.stdin.write(data)
                    process.stdin.flush()
                overrun = _wait(process, timeout, halt, (output, errors))
            ended = _Exit(process.returncode, _text(output), _text(errors), prompt)
        if overrun:
            raise self._failure(overrun, ended)
        return ended

    def _failure(self, what: str, ended: _Exit) -> ModelError:
        words = ended.last_words
        return ModelError(f"{self.name} {what}. It said{f': {words}' if words else ' nothing.'}\n{_RESUME}")


def _wait(
    process: subprocess.Popen[bytes], timeout: float, halt: StopSwitch, files: tuple[IO[bytes], ...]
) -> str:
    """Why the program must be ended, if it does not end by itself."""
    deadline = time.monotonic() + timeout
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.1)
        if any(os.fstat(file.fileno()).st_size > MOST_OUTPUT for file in files):
            return f"printed over {MOST_OUTPUT >> 20} MB"
        if process.returncode is not None:
            return ""
        halt.check()
        if time.monotonic() > deadline:
            return f"timed out after {timeout:g} s (see --timeout)"


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MOST_OUTPUT).decode("utf-8-sig", errors="replace").replace("\r\n", "\n").strip()


def _split(line: str) -> list[str]:
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if os.name == "nt":
        lexer.escape = ""  # it is the separator of paths
    try:
        words = list(lexer)
    except ValueError as error:
        raise InputError(f"Cannot read the words after command: ({error}). Check their quotes.") from None
    if not words or not words[0]:
        raise InputError("command: needs a program. Name one, as in --model 'command:llm'.")
    if re.match(r"\w+=", words[0]):
        raise InputError("command: uses no shell. Set variables before `auditor`, and the program gets them.")
    return words


def _at_home(word: str) -> str:
    return str(Path.home() / word[2:]) if word.startswith("~/") else word


def _anchored(word: str) -> str:
    """A bare word such as `exec` stays one, even beside a file of that name."""
    if joined := re.fullmatch(r"(--?[\w-]+=)(.+)", word):
        return joined[1] + _anchored(joined[2])
    path = Path(_at_home(word))
    with suppress(OSError):  # too long for a name
        if re.search(r"[./\\]", word) and path.is_file():
            return str(path.absolute())
    return _at_home(word)
