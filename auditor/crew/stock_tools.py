"""The two classes that we take from crewai-tools, without the seconds that importing all its tools takes."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec, module_from_spec

_PACKAGE = "crewai_tools"


@contextmanager
def _without_package_code() -> Iterator[None]:
    """Skip the two `__init__` files that import every tool. A later import of the package starts afresh."""
    if _PACKAGE in sys.modules:
        yield
        return
    try:
        for name in (_PACKAGE, f"{_PACKAGE}.tools"):
            if spec := find_spec(name):
                sys.modules[name] = module_from_spec(spec)
        yield
    finally:
        for name in [name for name in sys.modules if name.partition(".")[0] == _PACKAGE]:
            del sys.modules[name]


with _without_package_code():
    from crewai_tools.tools.directory_read_tool.directory_read_tool import DirectoryReadTool
    from crewai_tools.tools.file_read_tool.file_read_tool import FileReadTool

__all__ = ["DirectoryReadTool", "FileReadTool"]
