"""Defaults for options, from `[tool.auditor]` in the project that the command is run in."""

import os
import re
import sys
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import typer

from auditor.records.errors import InputError
from auditor.records.run import LEAST
from auditor.report.terminal.text import printable

FILE_VARIABLE = "AUDITOR_SETTINGS"
KINDS: dict[str, tuple[type, ...]] = {
    "model": (str,),
    "skeptic-model": (str,),
    "base-url": (str,),
    "answered-by": (str,),
    "context-window": (int,),
    "jobs": (int,),
    "max-routes": (int,),
    "max-lines": (int,),
    "max-findings": (int,),
    "max-cost": (int, float),
    "timeout": (int, float),
}
_OF_THE_MODEL = ("base-url", "context-window", "answered-by")
_LOOPBACK = re.compile(r"https?://(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?(/v1)?/?")
_NO_MODEL = ("replay", "rerun")
_OVERRULED_BY = {"max-lines": ("plan",)}
# For some other providers, LiteLLM makes the server's address from the model's name.
_PLAIN_MODEL = re.compile(
    r"\w[\w.-]*(?:(?<!^local)(?<!^exchange):[\w.-]+)?"
    r"|(anthropic|azure|deepseek|gemini|groq|hosted_vllm|mistral|ollama|ollama_chat|openai|openrouter|xai)"
    r"(/\w[\w.:-]*)+"
)


def variable(key: str) -> str:
    return "AUDITOR_" + key.upper().replace("-", "_")


def from_project(context: typer.Context, option: typer.CallbackParam, given: Any) -> Any:
    """An option's callback. A flag or a variable stands; without one, the file is asked."""
    name = str(option.name)
    key = name.replace("_", "-")
    source = context.get_parameter_source(name)
    origin = source.name if source else "DEFAULT"
    # Flags are read before all other options, so they are known by now.
    overruled = any(context.params.get(flag) for flag in (*_NO_MODEL, *_OVERRULED_BY.get(key, ())))
    if overruled and origin != "COMMANDLINE":
        return option.default
    if origin != "DEFAULT":
        return given
    named = os.environ.get(FILE_VARIABLE, "").strip()
    path = None if named == "none" else Path(named).expanduser() if named else _nearest_project()
    table = _read_table(path, required=bool(named)) if path else {}
    if not path or key not in table:
        return given
    model = context.params.get("model")
    if key in _OF_THE_MODEL and model and model != table.get("model", model):
        return given
    if not named:
        _require_harmless(key, table[key], path)
    print(printable(f"Using {key} = {table[key]!r} from {path}"), file=sys.stderr)
    return table[key]


def _nearest_project() -> Path | None:
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / "pyproject.toml").is_file():
            return folder / "pyproject.toml"
        if (folder / ".git").exists():
            break
    return None


def _read_table(path: Path, *, required: bool) -> dict[str, Any]:
    from auditor.records.stored import read_text_file

    remedy = f"Correct it, or set {FILE_VARIABLE}=none to use no file."
    try:
        text = read_text_file(path)
    except InputError as error:
        raise InputError(f"{error}\nIt was read for its settings. {remedy}") from None
    if not required and "auditor" not in text:
        return {}
    try:
        tools = tomllib.loads(text).get("tool")
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}.\n{remedy}") from None
    table = tools.get("auditor") if isinstance(tools, dict) else None
    if table is None and not required:
        return {}
    if not isinstance(table, dict):
        raise InputError(f"{path} has no table [tool.auditor].\n{remedy}")
    settings: dict[str, Any] = {}
    for written, value in table.items():
        key = written.replace("_", "-")
        if fault := "is given twice" if key in settings else _fault(key, value):
            raise InputError(f"{path}: {written!r} in [tool.auditor] {fault}.\n{remedy}")
        settings[key] = value
    return settings


def _fault(key: str, value: Any) -> str | None:
    if key not in KINDS:
        near = get_close_matches(key, KINDS, n=1)
        return f"is no setting (is {near[0]!r} meant?)" if near else f"is none of {', '.join(KINDS)}"
    fits = type(value) in KINDS[key]
    if str in KINDS[key]:
        return None if fits and value.strip() else "must be text, in quotes"
    least = LEAST[key.replace("-", "_")]
    kind = "a number" if float in KINDS[key] else "a whole number"
    return None if fits and value >= least else f"must be {kind}, {least} or more"


def _require_harmless(key: str, value: Any, path: Path) -> None:
    """A file that was only found may be a stranger's, in a clone that the user changed into."""
    name = str(value).strip()
    if key == "base-url" and not _LOOPBACK.fullmatch(name):
        danger = "a server that would receive your key and the source"
    elif key.endswith("model") and name.startswith("command:"):
        danger = "a program to run on this machine"
    elif key.endswith("model") and not _PLAIN_MODEL.fullmatch(name):
        danger = "a model whose weights, answers or address the file would choose"
    else:
        return
    raise InputError(
        f"{key} in {path} names {danger}, and the file may not be yours.\n"
        f"If it is, set {FILE_VARIABLE}={path}. If not, set {FILE_VARIABLE}=none."
    )
