"""What a file is for, judged from its path alone."""

import re
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Literal

Role = Literal["code", "test", "example", "vendored", "docs", "prompt", "config", "other"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_CODE = _words(
    ".py .pyi .pyx .ipynb .js .jsx .mjs .cjs .ts .tsx .mts .cts .vue .svelte .go .rs .java .kt .kts .scala"
    " .groovy .cs .fs .c .h .cc .cpp .cxx .hpp .m .mm .swift .rb .php .pl .lua .r .jl .dart .ex .exs .erl"
    " .hs .ml .clj .el .lisp .zig .nim .sol .sql .sh .bash .zsh .fish .ps1 .bat"
)
_PROSE = _words(".md .mdx .mdc .markdown .rst .txt .text .adoc .asciidoc .org .tex")
_TEMPLATES = _words(".j2 .jinja .jinja2 .prompt .prompty .mustache .hbs .handlebars .liquid .tmpl .baml")
_DATA = _words(".json .jsonc .json5 .yaml .yml .toml .xml")
_SETTINGS = _DATA | _words(".ini .cfg .conf .properties .lock .mod .sum .tf")

_DOCUMENT_NAMES = _words("readme license licence copying notice changelog changes authors metadata pkg-info")
_INSTRUCTION_NAMES = _words("agents.md claude.md gemini.md skill.md copilot-instructions.md .cursorrules")
_SETTINGS_NAME = re.compile(
    r"\..*|makefile|justfile|dockerfile.*|(requirements|constraints).*\.(txt|in)"
    r"|(cmakelists|entry_points|top_level)\.txt"
)
_TEST_NAME = re.compile(r"test_.*|tests?\.\w+|conftest\.py|.*(_tests?|_spec|\.test|\.spec)\.\w+")
_CLASS_TEST_NAME = re.compile(r".*[a-z]Tests?\.(java|kt|cs|swift|scala|php)")
_PROMPT_WORD = re.compile(r"(?<![a-z])(prompts?|instructions?|personas?|few[-_]?shots?)(?![a-z])")

_VENDORED = _words("vendor vendored _vendor third_party third-party thirdparty node_modules site-packages")
_TESTS = _words("test tests __tests__ __mocks__ testdata fixtures e2e integration_tests unit_tests")
_EXAMPLES = _words(
    "example examples _examples sample samples demo demos cookbook cookbooks tutorial tutorials"
)
_DOCS = _words("doc docs documentation")


@lru_cache(maxsize=65536)
def file_role(path: str) -> Role:
    *folders, name = path.lower().split("/")
    suffix = PurePosixPath(name).suffix
    if _VENDORED.intersection(folders):
        return "vendored"
    if _TESTS.intersection(folders):
        return "test"
    if suffix in _CODE and (_TEST_NAME.fullmatch(name) or _CLASS_TEST_NAME.fullmatch(path)):
        return "test"
    # On the JVM, `com/example` is a package's name.
    if _EXAMPLES.intersection(folders) and not {"com", "org"}.intersection(folders):
        return "example"
    if suffix in _CODE:
        return "example" if folders and folders[0] in _DOCS else "code"
    if name.split(".")[0] in _DOCUMENT_NAMES and is_prose(path):
        return "docs"
    if _DOCS.intersection(folders):
        return "docs"
    if (suffix in _TEMPLATES and ".html." not in name) or name in _INSTRUCTION_NAMES:
        return "prompt"
    if suffix in _PROSE | _DATA and _PROMPT_WORD.search(path.lower()):
        return "prompt"
    if is_prose(path):
        return "docs"
    return "config" if suffix in _SETTINGS or _SETTINGS_NAME.fullmatch(name) else "other"


def is_prose(path: str) -> bool:
    """Whether the file is running text, so that a quote from it may be wrapped anew."""
    name = PurePosixPath(path.lower())
    return name.name in _DOCUMENT_NAMES or (name.suffix in _PROSE and not _SETTINGS_NAME.fullmatch(name.name))
