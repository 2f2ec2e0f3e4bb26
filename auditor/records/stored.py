"""Reading the files that users keep and edit: reports, plans, decisions and manifests."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from auditor.records.encoding import decode
from auditor.records.errors import InputError

M = TypeVar("M", bound=BaseModel)

MAX_STORED_BYTES = 64 * 2**20
_CONFLICT_START, _CONFLICT_END = (re.compile(f"^{mark * 7} ", re.MULTILINE) for mark in "<>")


def read_text_file(path: Path) -> str:
    """The file's text, in whichever encoding an editor saved it, with "\\n" line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_STORED_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"Cannot read {path}: there is no such file. Check the path.") from None
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else error.strerror
        raise InputError(f"Cannot read {path}: {cause}. Name a file that you can read.") from error
    if len(data) > MAX_STORED_BYTES:
        raise InputError(
            f"Cannot read {path}: it is over the limit of {MAX_STORED_BYTES >> 20} MB. Check the path."
        )
    text = decode(data)
    if text is None:
        raise InputError(f"Cannot read {path}: it is not a text file. Save it as plain text in UTF-8.")
    return text


def load_json(path: Path, model: type[M], what: str) -> M:
    """Read a stored `model`. `what` is its name in messages, such as "plan"."""
    return parse_json(read_text_file(path), path, model, what)


def parse_json(text: str, path: Path, model: type[M], what: str) -> M:
    """As `load_json`, for text that was already read from `path`."""
    refusal = f"Cannot read the {what} in {path}"
    remedy = f"Correct that, or write the {what} again."
    refuse_conflict(text, path)
    if not text.strip():
        raise InputError(f"{refusal}: the file is empty. Restore it, or write the {what} again.")
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        fault = "it is cut short" if error.pos >= len(text.rstrip()) else error.msg.removesuffix(" at")
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{refusal}: it is not valid JSON ({fault} at {where}). {remedy}") from None
    except RecursionError:
        raise InputError(f"{refusal}: it is nested too deeply. {remedy}") from None
    except ValueError as error:
        raise InputError(f"{refusal}: {error}. {remedy}") from None
    if not isinstance(data, dict):
        raise InputError(f"{refusal}: it holds no JSON object. Check that this is the right file.")
    _refuse_newer_version(data, model, refusal)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{refusal}: {_first_fault(error)}. {remedy}") from None


def refuse_conflict(text: str, path: Path) -> None:
    """Git's markers would be read as prose and a quote, with both versions kept."""
    if (start := _CONFLICT_START.search(text)) and _CONFLICT_END.search(text, start.end()):
        line = text.count("\n", 0, start.start()) + 1
        raise InputError(
            f"Cannot read {path}: line {line} starts a merge conflict. Resolve it, then run again."
        )


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"the field {name!r} is given twice in one object")
        fields[name] = value
    return fields


def _refuse_newer_version(data: dict[str, Any], model: type[BaseModel], refusal: str) -> None:
    field = model.model_fields.get("format_version")
    stored = data.get("format_version")
    if field and isinstance(field.default, int) and isinstance(stored, int) and stored > field.default:
        raise InputError(
            f"{refusal}: it has format version {stored}, newer than this auditor's {field.default}. "
            "Upgrade epistemic-auditor."
        )


def _first_fault(error: ValidationError) -> str:
    # A misspelt field is both unknown and missing, and the unknown name is the one to search for.
    first, *others = sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in first["loc"])
    field = "".join(steps).removeprefix(".")
    plain = {"missing": "this field is missing", "extra_forbidden": "there is no such field"}
    fault = plain.get(first["type"], first["msg"].removeprefix("Value error, "))
    more = f" (and {len(others)} more)" if others else ""
    return f"`{field}`: {fault}{more}" if field else f"{fault}{more}"
