"""The options of the commands that use a model."""

from pathlib import Path
from typing import Annotated, Any

import typer

from auditor.cli.settings import from_project, variable

_PANEL = "Model"


def setting(key: str, text: str, panel: str | None = _PANEL, **details: Any) -> Any:
    """An option that a variable or `[tool.auditor]` can also give."""
    return typer.Option(
        help=text, envvar=variable(key), callback=from_project, rich_help_panel=panel, **details
    )


Model = Annotated[str | None, setting("model", "A LiteLLM model name, local[:MODEL], or exchange:DIR.")]
SkepticModel = Annotated[str | None, setting("skeptic-model", "Another model for the skeptic.")]
BaseUrl = Annotated[str | None, setting("base-url", "The model's server, such as llama.cpp, Ollama or vLLM.")]
Record = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Save each answer here; resume what is there.", rich_help_panel=_PANEL),
]
Replay = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Take every answer from this recording.", rich_help_panel=_PANEL),
]
MaxCost = Annotated[
    float | None, setting("max-cost", "Stop at this cost, with a partial report.", metavar="USD", min=0)
]
Jobs = Annotated[int, setting("jobs", "How many calls run at once.", min=1)]
ContextWindow = Annotated[
    int | None, setting("context-window", "The model's window, if LiteLLM lacks it.", metavar="TOKENS", min=1)
]
AnsweredBy = Annotated[str | None, setting("answered-by", "Who answers the exchange; the report names it.")]
