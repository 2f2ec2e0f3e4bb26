"""Everything that an audit may read, best first."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate

from auditor.records.plan import SourceFile, Survey
from auditor.source.prompt_files import addresses_reader
from auditor.source.roles import file_role, is_prose
from auditor.source.snapshot import Snapshot
from auditor.source.words import stems
from auditor.survey import vocabulary as words
from auditor.survey.areas.ties import find_loaders, used_files
from auditor.survey.claims import is_front_page
from auditor.survey.focus import focused_files
from auditor.survey.liveness.system import liveness_of

_LARGEST_PROMPT = 300_000  # characters; anything larger is data
_LARGEST_LOADED = 60_000
_LARGEST_SETTINGS = 20_000
_LARGEST_MANIFEST = 2_500
_MOST_FROM_A_FOLDER = 50  # more files than this are a corpus
_INHERITED = 0.25  # of a file's worth, by the files that it uses

_CODE_SUFFIX = re.compile(r"\.(py|ipynb|[cm]?[jt]sx?|go|rs|java|kt|cs|rb|php|swift|sh)$")
_ASSET = re.compile(
    r"(^|/)(static|assets|public|www|dist)/(.*/)?[^/]*\.[cm]?js$|\.(css|scss|less|svg|html?(\.\w+)?|d\.ts|pyi)$"
)
_PAPERWORK = re.compile(
    r"(?i)(^|/)(licen[cs]e|copying|notice|change(log|s)|authors|contributing|code_of_conduct|readme)[^/]*$"
    r"|\.(dist|egg)-info/"
)
_TOOLING = re.compile(
    r"(^|/)(\.|(docker-)?compose|mkdocs|codecov|environment\.|pnpm-|[jt]sconfig|tox\.|setup\.cfg|mypy|ruff|pytest"
    r"|renovate|biome|openapi|Cargo\.toml|pyproject\.toml|package\.json)"
)
_SETTINGS = re.compile(
    r"(?i)\.(ya?ml|toml|ini|cfg|conf|properties)$|(config|settings|agent|task|crew|graph|flow|polic)[^.]*\.json[c5]?$"
)
_KNOWLEDGE = re.compile(r"(?i)(^|/)(knowledge(_base)?|kb|polic(y|ies)|rules|skills|agents|playbooks?)/")
_MANIFESTS = ("pyproject.toml", "package.json")


def readable_files(snapshot: Snapshot, survey: Survey) -> list[SourceFile]:
    """Code, prompts, settings, what the code loads and the README, within the survey's focus."""
    focused = focused_files(snapshot, survey.focus)
    paths = [path for path in snapshot.files if path in focused and snapshot.text(path).strip()]
    code = _code(paths, bool(survey.focus))
    loaders = find_loaders(snapshot, list(dict.fromkeys([*code, *_code(snapshot.files, False)])))
    others = [
        path for path in sorted(set(paths) - set(code)) if _is_material(snapshot, path, path in loaders)
    ]
    in_folder = Counter(map(posixpath.dirname, others))
    others = [
        path
        for path in others
        if in_folder[posixpath.dirname(path)] <= _MOST_FROM_A_FOLDER or file_role(path) == "prompt"
    ]
    worth = _worth(snapshot, survey, code, loaders)
    ranked = sorted([*code, *others], key=lambda path: (-worth[path], path))
    lengths = {path: len(snapshot.lines(path)) for path in ranked}
    # A README says what is promised, which is worth less than the code that is most at stake.
    total = sum(lengths.values())
    place = sum(before < total / 5 for before in accumulate(lengths.values(), initial=0))
    ranked[place:place] = [path for path in _front_pages(paths) if path not in lengths]
    folders = sorted((each.name for each in survey.subsystems), key=len, reverse=True)
    return [
        SourceFile(
            path=path,
            lines=len(snapshot.lines(path)),
            subsystem=next((name for name in folders if path.startswith(f"{name}/")), "."),
        )
        for path in ranked
    ]


def _code(paths: Sequence[str], chosen: bool) -> list[str]:
    """Examples count when they are all there is, and tests when the user has chosen nothing else."""
    found: list[str] = []
    for role in ("code", "example", *(("test", "vendored") if chosen else ())):
        found += [
            path
            for path in paths
            if file_role(path) == role
            and not _ASSET.search(path)
            and (role == "code" or _CODE_SUFFIX.search(path))
        ]
        if any(posixpath.basename(path) not in ("setup.py", "__init__.py") for path in found):
            break
    return found


def _is_material(snapshot: Snapshot, path: str, loaded: bool) -> bool:
    """Whether a file that is no code steers the system."""
    role, text = file_role(path), snapshot.text(path)
    if role in ("code", "test", "vendored") or _ASSET.search(path) or _PAPERWORK.search(path):
        return False
    if role == "prompt":
        return len(text) <= _LARGEST_PROMPT
    if _TOOLING.search(path) and not (loaded and is_prose(path)):
        return path in _MANIFESTS and len(text) <= _LARGEST_MANIFEST
    if role == "config" and addresses_reader(text):
        return len(text) <= _LARGEST_PROMPT
    in_docs = bool(re.search(r"(^|/)(docs?|documentation)/", path))
    if loaded or (role != "example" and not in_docs and _KNOWLEDGE.search(path)):
        return len(text) <= (_LARGEST_LOADED if is_prose(path) else _LARGEST_SETTINGS)
    return role == "config" and bool(_SETTINGS.search(path)) and len(text) <= _LARGEST_SETTINGS


def _front_pages(paths: Sequence[str]) -> list[str]:
    pages = [path for path in paths if is_front_page(path) and file_role(path) == "docs"]
    readmes = [path for path in pages if posixpath.basename(path).upper().startswith("README")]
    # Of translations, the one with the shortest name is the original.
    return [min(readmes, key=len)] if readmes else pages


def _worth(
    snapshot: Snapshot, survey: Survey, code: Sequence[str], loaders: Mapping[str, list[str]]
) -> dict[str, float]:
    own: dict[str, float] = defaultdict(float)
    counted: Counter[str] = Counter()
    for candidate in survey.candidates:
        path = candidate.spans[0].path
        counted[path] += 1
        own[path] += candidate.score / counted[path]
    worth = own.copy()
    with liveness_of(snapshot) as system:
        for path in code:
            for used in used_files(system.graph, path):
                if words.PLUMBING.isdisjoint(stems(used) - stems("config settings")):
                    worth[used] = max(worth[used], own[used] + _INHERITED * min(own[path], 10))
    # A file that is named for checking or keeping matters even if it does nothing.
    for path in code:
        worth[path] += 3 * bool(stems(posixpath.basename(path)) & (words.JUDGING | words.REMEMBERING))
    for path, users in loaders.items():
        share = 1 if addresses_reader(snapshot.text(path)) or file_role(path) == "prompt" else _INHERITED
        worth[path] = max(worth[path], share * max(own[user] for user in users))
    for candidate in survey.candidates:
        for prompt in (span for span in candidate.context if span.role == "prompt"):
            worth[prompt.path] = max(worth[prompt.path], candidate.score)
    return worth
