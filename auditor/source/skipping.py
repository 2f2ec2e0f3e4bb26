"""Which files are not worth reading, which must not be read, and the limits of a source."""

import re
from enum import StrEnum

from auditor.records.errors import SourceError
from auditor.source.notebooks import is_notebook
from auditor.source.roles import file_role, is_prose

MAX_FILE_BYTES = 2 * 2**20
MAX_NOTEBOOK_BYTES = 64 * 2**20  # with its outputs; its cells are held to MAX_FILE_BYTES
MAX_DEPTH = 64
MAX_FILES = 100_000
MAX_TEXT_BYTES = 512 * 2**20
MAX_UNPACKED_BYTES = 2 * 2**30


class Skip(StrEnum):
    """Why a path is skipped, in the words of the coverage table."""

    BINARY = "binary file"
    TOO_LARGE = f"too large (over {MAX_FILE_BYTES >> 20} MB)"
    TOO_DEEP = f"nested too deeply (over {MAX_DEPTH} folders)"
    GENERATED = "generated file"
    MINIFIED = "minified file"
    BAD_NOTEBOOK = "not a valid notebook"
    LFS = "Git LFS pointer"
    SUBMODULE = "git submodule"
    SYMLINK = "symbolic link, not followed"
    SPECIAL = "not a regular file"
    UNREADABLE = "cannot be read"
    BAD_NAME = "unsafe or unprintable name"
    CLASH = "another file has the same path"
    SECRET = "may hold a secret"
    INSTALLED = "installed dependencies or tool state"


_INSTALLED_NAME = re.compile(
    r"\.(git|hg|svn|jj|venv|tox|nox|eggs|direnv|idea|hypothesis|ipynb_checkpoints|DS_Store|\w+_cache)"
    r"|node_modules|bower_components|site-packages|__pycache__|__pypackages__|__MACOSX|Thumbs\.db"
)
_SECRET_NAME = re.compile(
    r"\.env([._-].*|rc)?|.*\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate(\.backup)?)"
    r"|id_(rsa|dsa|ecdsa|ed25519)(_\w+)?|[._]netrc"
    r"|\.(npmrc|pypirc|pgpass|htpasswd|git-credentials|dev\.vars|secrets?|ssh|aws|gnupg|kube)"
    r"|(secrets?|credentials|client_secret.*|service[-_]account.*|api[-_]?keys?)\.(json|ya?ml|toml|ini|txt)",
    re.IGNORECASE,
)
_ENV_TEMPLATE = re.compile(r"\.env[._-](example|sample|template)")
_PRIVATE_KEY = re.compile(r"PRIVATE KEY(?: BLOCK)?-----.{0,200}?[A-Za-z0-9+/]{40}", re.DOTALL)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")

_GENERATED_PATH = re.compile(
    r"(\.lock|-lock\.(json|yaml)|\bnpm-shrinkwrap\.json|\bgo\.sum|_pb2(_grpc)?\.pyi?|\.pb\.(go|cc|h)"
    r"|\.(js|css|ts)\.map|\.generated\.\w+|\.dist-info/(RECORD|WHEEL))$"
)
_GENERATED_HEADER = re.compile(
    r"^[ \t]*(#|//|/?\*+|<!--|--|;|\"\"\")[ \t!]*"
    r"(.{0,80}@generated\b|.{0,80}generated\b.{0,120}do not (edit|modify)|do not edit\b.{0,80}generated"
    r"|this (file|code) (is|was|has been) (auto|automatically)[- ]?generated|auto-?generated (by|from|file))",
    re.IGNORECASE | re.MULTILINE,
)
_WEB_SUFFIXES = (".js", ".mjs", ".cjs", ".css")


def size_limit(path: str) -> int:
    return MAX_NOTEBOOK_BYTES if is_notebook(path) else MAX_FILE_BYTES


def skip_by_name(name: str) -> Skip | None:
    """Why a file or folder of this name is never opened."""
    if _INSTALLED_NAME.fullmatch(name):
        return Skip.INSTALLED
    if _SECRET_NAME.fullmatch(name) and not _ENV_TEMPLATE.fullmatch(name):
        return Skip.SECRET
    return Skip.BAD_NAME if _UNPRINTABLE.search(name) else None


def skip_by_text(path: str, text: str) -> Skip | None:
    if text.startswith("version https://git-lfs.github.com/spec/"):
        return Skip.LFS
    if "PRIVATE KEY" in text and _PRIVATE_KEY.search(text):
        return Skip.SECRET
    if _GENERATED_PATH.search(path):
        return Skip.GENERATED
    if is_prose(path) or file_role(path) == "prompt":
        return None
    if _GENERATED_HEADER.search("\n".join(text[:1500].split("\n")[:10])):
        return Skip.GENERATED
    return Skip.MINIFIED if _is_minified(path, text) else None


def skip_notebook(cells: str | None) -> Skip | None:
    if cells is None:
        return Skip.BAD_NOTEBOOK
    return Skip.TOO_LARGE if len(cells) > MAX_FILE_BYTES else None


def _is_minified(path: str, text: str) -> bool:
    if path.endswith(tuple(f".min{suffix}" for suffix in _WEB_SUFFIXES)):
        return True
    line_length = len(text) / (text.count("\n") + 1)
    # A long prompt in a string makes long lines too, but it is rich in spaces.
    dense = text.count(" ") < len(text) / 10
    return line_length > 10_000 or (dense and line_length > (300 if path.endswith(_WEB_SUFFIXES) else 1000))


def printable(path: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", path)


def oversized(limit: str) -> SourceError:
    return SourceError(
        f"The source is over the limit of {limit}. Audit a local copy of just the folder that matters."
    )
