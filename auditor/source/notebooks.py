"""A Jupyter notebook as its editor shows it: the cells in order, without their outputs."""

import json
import re

_HEADING = re.compile(rb"# %% cell \d+(?: \[(.*)\])?")
_ATTACHED = re.compile(r"(?<=;base64,)[A-Za-z0-9+/=]{100,}")
# Any other cell magic, such as %%bash, makes the whole cell something else than Python.
_PYTHON_CELL = re.compile(rb"%%(time|timeit|capture|prun|python3?|(write)?file\s.*\.py)\b")
_MAGIC = re.compile(rb"([ \t]*(?:[\w, ]+=[ \t]*)?)(%%?[A-Za-z]\w|![^=]|\?\??\w|[\w.]+\?\??$)")


def is_notebook(path: str) -> bool:
    return path[-6:].lower() == ".ipynb"


def cells_text(stored: str) -> str | None:
    """Each cell under a heading line of its own. None if the text is no notebook."""
    try:
        notebook = json.loads(stored)
        kernel = (notebook.get("metadata") or {}).get("kernelspec") or {}
        language = str(kernel.get("language") or "python").lower()
        # Format 3 has its cells in worksheets, and calls their code "input".
        cells = [cell for sheet in notebook.get("worksheets") or [notebook] for cell in sheet["cells"]]
        text = "\n".join(_cell(number, cell, language) for number, cell in enumerate(cells, 1))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return text.encode(errors="replace").decode()  # JSON can spell half a surrogate pair


def _cell(number: int, cell: dict[str, str], language: str) -> str:
    kind = language if cell["cell_type"] == "code" else cell["cell_type"]
    label = "" if kind.startswith("python") else f" [{' '.join(kind.split())}]"
    source = "".join(cell.get("source") or cell.get("input") or "").replace("\r\n", "\n")
    return f"# %% cell {number}{label}\n{_ATTACHED.sub('…', source).rstrip()}\n"


def as_shown(quote: str) -> str:
    """A quote of a notebook's JSON, as reports of version 0.1.0 have them, in the words of its cell."""
    strings = (re.sub(r'^\s*"|(?<!\\)",?\s*$', "", line) for line in quote.split("\n"))
    try:
        return "".join(json.loads(f'"{each}"') for each in strings).removesuffix("\n")
    except ValueError:
        return quote


def as_python(cells: bytes) -> bytes:
    """The cells for the parser: what is not Python becomes a comment, and every offset stays."""
    lines = cells.split(b"\n")
    foreign = at_top = continued = False
    for number, line in enumerate(lines):
        if heading := _HEADING.fullmatch(line):
            foreign, at_top, continued = bool(heading[1]), True, False
            continue
        if at_top and line.strip():
            foreign = foreign or (line.startswith(b"%%") and not _PYTHON_CELL.match(line))
            at_top = False
        if foreign or continued:
            lines[number] = b"#" * len(line)
            continued = continued and line.endswith(b"\\")
        elif (magic := _MAGIC.match(line)) and b'"""' not in line and b"'''" not in line:
            # A value stands in for it, since it may be all that a block or an assignment has.
            lines[number] = (magic[1] + b"0").ljust(len(line), b"#")
            continued = line.endswith(b"\\")
    return b"\n".join(lines)
