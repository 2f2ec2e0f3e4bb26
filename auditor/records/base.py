"""What all records have in common."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict


class Model(BaseModel):
    """A frozen value. A misspelt field in an edited file is an error, so that nothing is dropped silently."""

    # Validators are built on first use, which keeps the model-free commands quick to start.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def _ordered(lines: tuple[int, int]) -> tuple[int, int]:
    if not 1 <= lines[0] <= lines[1]:
        raise ValueError("lines are [first, last], counted from 1")
    return lines


Lines = Annotated[tuple[int, int], AfterValidator(_ordered)]


def overlap(a: Lines, b: Lines) -> bool:
    return a[0] <= b[1] and b[0] <= a[1]
