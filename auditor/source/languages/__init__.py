"""The languages that have a grammar. Each is a row here and a query file beside this one.

A query names what it finds with these captures:

    @function, @class, @constant   a definition, with its @name and, for a method declared apart, its @owner
    @scope                         qualifies the definitions inside it with its @name, but defines nothing
    @base                          a type that the enclosing class or scope extends or implements
    @call                          the expression that is called
    @import                        the path of an imported module
    @comment                       a comment or a docstring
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


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: tuple[str, ...]
    load: Callable[[], object]
    query_files: tuple[str, ...]


_TYPESCRIPT = ("ecmascript", "typescript")
LANGUAGES = (
    Language("python", (".py", ".pyi"), tree_sitter_python.language, ("python",)),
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
    return tree_sitter.Query(grammar(language), "\n".join(texts))
