"""The options of the commands that use a model."""

import os
import shlex
import sys
from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from auditor.cli.settings import FILE_VARIABLE, KINDS, from_project, variable
from auditor.records.run import LEAST, ModelSettings

MODEL_PANEL = "Model"


def setting(key: str, text: str, panel: str | None = MODEL_PANEL, **details: Any) -> Any:
    """An option that a variable or `[tool.auditor]` can also give."""
    details.setdefault("min", LEAST.get(key.replace("-", "_")))
    return typer.Option(
        help=text, envvar=variable(key), callback=from_project, rich_help_panel=panel, **details
    )


def _folder(text: str) -> Any:
    return typer.Option(metavar="DIR", help=text, rich_help_panel=MODEL_PANEL)


_OPTIONS: dict[str, Any] = {
    "model": setting("model", "'command:PROGRAM ARGS', a LiteLLM name, exchange:DIR or local[:MODEL]."),
    "skeptic_model": setting("skeptic-model", "Another model for the skeptic."),
    "base_url": setting("base-url", "The model's server, such as llama.cpp, Ollama or vLLM."),
    "record": _folder("Save each answer here; resume what is there."),
    "replay": _folder("Take every answer from this recording."),
    "max_cost": setting("max-cost", "Stop at this cost, with a partial report.", metavar="USD"),
    "jobs": setting("jobs", "How many calls run at once."),
    "context_window": setting("context-window", "The model's window, if LiteLLM lacks it.", metavar="TOKENS"),
    "answered_by": setting(
        "answered-by", "Who answers a command or the exchange; the report names it.", metavar="NAME"
    ),
    "timeout": setting("timeout", "The longest that one call may take.", metavar="SECONDS"),
}


def _command_line() -> str:
    """This run as a line that works in another shell: from its folder, and with its variables."""
    script = Path(sys.argv[0])
    program = (
        [str(script.absolute())] if script.stem == "auditor" else [sys.executable, "-P", "-m", "auditor"]
    )
    names = (*map(variable, KINDS), FILE_VARIABLE, "AUDITOR_CACHE_DIR")
    given = "".join(f"{name}={shlex.quote(os.environ[name])} " for name in names if os.environ.get(name))
    return f"cd {shlex.quote(str(Path.cwd()))} && {given}{shlex.join([*program, *sys.argv[1:]])}"


def with_model() -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command the model's options, which it receives as its one parameter `settings`."""
    added = [
        Parameter(
            name, Parameter.KEYWORD_ONLY, default=it.default, annotation=Annotated[it.annotation, option]
        )
        for name, option in _OPTIONS.items()
        if (it := ModelSettings.model_fields[name])
    ]

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(**given: Any) -> None:
            settings = ModelSettings(
                rerun=_command_line(), **{each.name: given.pop(each.name) for each in added}
            )
            command(settings=settings, **given)

        own = [each for each in signature(command).parameters.values() if each.name != "settings"]
        vars(run)["__signature__"] = Signature([*own, *added])
        return run

    return decorate
