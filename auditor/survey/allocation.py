"""Sparing the garbage collector's time while a whole source is held in memory."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_cycle_collection() -> Iterator[None]:
    """For work that keeps nearly all that it allocates, which the collector would scan again and again."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            if not gc.get_freeze_count():  # this ages all objects at once, which spares them the first scan
                gc.freeze()
                gc.unfreeze()
            gc.enable()
