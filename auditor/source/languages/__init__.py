"""The languages that have a grammar. Each is a row here and a query file beside this one.

A query names what it finds with these captures:

    @function, @class, @constant   a definition, with its @name and, for a method declared apart, its @owner
    @scope                         qualifies the definitions inside it with its @name, but defines nothing
    @base                          a type that the enclosing class or scope extends or implements
    @call                          the expression that is called
    @import                        the path of an imported module
    @comment                       a comment or a docstring

A row in dialects.py adds a pattern for each construct that the facts read. They share the query, because
walking a tree costs far more than matching one more pattern on the way.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from posixpath import splitext

import tree_sitter
import tree_sitter_go
import tree_sitter_javascript
import tree_sitter_python
import tree_sitter_rust
import tree_sitter_typescript

from auditor.source.languages.dialects import DIALECTS

CONSTRUCT = "construct."  # begins the name of a dialect's capture


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: tuple[str, ...]
    load: Callable[[], object]
    query_files: tuple[str, ...]


_TYPESCRIPT = ("ecmascript", "typescript")
LANGUAGES = (
    Language("python", (".py", ".pyi", ".ipynb"), tree_sitter_python.language, ("python",)),
    Language("typescript", (".ts", ".mts", ".cts"), tree_sitter_typescript.language_typescript, _TYPESCRIPT),
    Language("typescript", (".tsx",), tree_sitter_typescript.language_tsx, _TYPESCRIPT),
    Language(
        "javascript",
        (".js", ".jsx", ".mjs", ".cjs"),
        tree_sitter_javascript.language,
        ("ecmascript", "javascript"),
    ),
    Language("go", (".go",), tree_sitter_go.language, ("go",)),
    Language("rust", (".rs",), tree_sitter_rust.language, ("rust",)),
)
_BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}


def language_of(path: str) -> Language | None:
    return _BY_SUFFIX.get(splitext(path)[1].lower())


@cache
def grammar(language: Language) -> tree_sitter.Language:
    return tree_sitter.Language(language.load())


@cache
def outline_query(language: Language) -> tree_sitter.Query:
    texts = (files(__name__).joinpath(f"{name}.scm").read_text("utf-8") for name in language.query_files)
    constructs = DIALECTS[language.name].constructs if language.name in DIALECTS else {}
    patterns = (
        f"({kind}) @{CONSTRUCT}{name}"
        for name, kinds in constructs.items()
        for kind in kinds
        if grammar(language).id_for_node_kind(kind, True)
    )
    return tree_sitter.Query(grammar(language), "\n".join((*texts, *patterns)))
