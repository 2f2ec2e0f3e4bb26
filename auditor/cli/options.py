"""The options of the commands that use a model."""

from pathlib import Path
from typing import Annotated

import typer

_PANEL = "Model"

Model = Annotated[
    str | None, typer.Option(help="A LiteLLM model name, or exchange:DIR.", rich_help_panel=_PANEL)
]
SkepticModel = Annotated[
    str | None, typer.Option(help="Another model for the skeptic.", rich_help_panel=_PANEL)
]
BaseUrl = Annotated[
    str | None,
    typer.Option(help="The model's server, such as llama.cpp, Ollama or vLLM.", rich_help_panel=_PANEL),
]
Record = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Save each answer here; resume what is there.", rich_help_panel=_PANEL),
]
Replay = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Take every answer from this recording.", rich_help_panel=_PANEL),
]
MaxCost = Annotated[
    float | None,
    typer.Option(
        metavar="USD", min=0, help="Stop at this cost, with a partial report.", rich_help_panel=_PANEL
    ),
]
Jobs = Annotated[int, typer.Option(min=1, help="How many calls run at once.", rich_help_panel=_PANEL)]
ContextWindow = Annotated[
    int | None,
    typer.Option(
        metavar="TOKENS", min=1, help="The model's window, if LiteLLM lacks it.", rich_help_panel=_PANEL
    ),
]
AnsweredBy = Annotated[
    str | None, typer.Option(help="Who answers the exchange; the report names it.", rich_help_panel=_PANEL)
]
