"""A system in few words: every file for the planner, and the brief that starts every area."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from auditor.records.plan import Candidate, SourceFile, Survey
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition
from auditor.survey.liveness.mentions import is_front
from auditor.survey.liveness.switches import Default
from auditor.survey.liveness.system import Liveness, liveness_of
from auditor.survey.signals import Signal

_WEIGHTS = {signal.label: signal.weight for signal in Signal}
_DEGREES = ((3, 5), (2, 3), (1, 2), (1, 1), (0, 1), (0, 0))  # signals and definitions of each file
_MANIFESTS = ("entry_points.txt", "pyproject.toml", "setup.cfg")
_SCRIPT = re.compile(r"""^\s*["']?([\w.-]+)["']?\s*=\s*["']?([\w.]+:[\w.]+)["']?\s*$""", re.MULTILINE)
_RUNS_ITSELF = re.compile(r"""^if __name__ == ["']__main__|^(?:func|(?:async )?fn) main\(""", re.MULTILINE)
_MOST_DEFAULTS = 24  # of one class


def file_outline(snapshot: Snapshot, survey: Survey, files: Sequence[SourceFile], room: int) -> str:
    """Every file on one line. With less room it says less of each, and at last names only folders."""
    candidates: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in survey.candidates:
        candidates[candidate.spans[0].path].append(candidate)
    with liveness_of(snapshot) as system:
        rows = [
            (
                file,
                rank,
                _signals(candidates[file.path]),
                _main_names(system, file.path, candidates[file.path]),
            )
            for rank, file in enumerate(files, 1)
        ]
        marks = {file.path: _deprecated_mark(system, file) for file in files}
    rows.sort(key=lambda row: row[0].path)
    for most_signals, most_names in _DEGREES:
        lines = (
            f"{file.path} ({file.lines} lines, rank {rank}){marks[file.path]}"
            + "".join(
                f" | {', '.join(said)}" for said in (signals[:most_signals], names[:most_names]) if said
            )
            for file, rank, signals, names in rows
        )
        if len(outline := "\n".join(lines)) <= room:
            return outline
    best = [
        f"{file.path} ({file.lines} lines, rank {rank}){marks[file.path]}"
        for rank, file in enumerate(files, 1)
    ]
    folders = _folders(files, room // 3)
    return _fitted([*folders.splitlines(), "The best-ranked files:", *best], room)


def brief(snapshot: Snapshot, files: Sequence[SourceFile], room: int) -> str:
    """Entry points, exports, defaults, what is deprecated, and an outline. `files` may be in any order."""
    files = sorted(files, key=lambda file: file.path)
    with liveness_of(snapshot) as system:
        paths = [file.path for file in files if file.path in system.graph.syntaxes]
        exported = _exported(system, paths)
        sections = (
            ("Entry points and exports", 0.15, [*_entry_points(snapshot, paths), *_exports(exported)]),
            ("Deprecated", 0.15, list(_deprecated(system, paths))),
            ("Defaults", 0.35, list(_defaults(system, paths, exported))),
        )
    said = ""
    allowed = 0.0
    for title, share, lines in sections:
        allowed += share * room  # what a section leaves over goes to the next
        if body := _fitted(lines, int(allowed) - len(said) - len(title) - 4):
            said += f"{title}:\n{body}\n\n"
    title = "Outline (lines):\n"
    outline = _folders(files, room - len(said) - len(title), with_names=True)
    return (said + title + outline if outline else said).strip()


def _signals(candidates: Sequence[Candidate]) -> list[str]:
    said = dict.fromkeys(signal for each in candidates[:3] for signal in each.signals if signal in _WEIGHTS)
    return sorted(said, key=lambda signal: -_WEIGHTS[signal])


def _main_names(system: Liveness, path: str, candidates: Sequence[Candidate]) -> list[str]:
    syntax = system.graph.syntaxes.get(path)
    top = [each for each in syntax.definitions if not each.owner and each.name[0] != "_"] if syntax else []
    longest = [each.name for each in sorted(top, key=lambda each: each.lines[0] - each.lines[1])]
    best = [each.spans[0].name.rpartition(".")[2] for each in candidates[:3] if each.spans[0].name]
    return list(dict.fromkeys([*longest[:1], *best, *longest]))


def _deprecated_mark(system: Liveness, file: SourceFile) -> str:
    marks = system.deprecations(file.path).values() if file.path in system.graph.syntaxes else ()
    return " DEPRECATED" if any(mark.lines[1] - mark.lines[0] + 1 > file.lines / 2 for mark in marks) else ""


def _entry_points(snapshot: Snapshot, paths: Sequence[str]) -> Iterator[str]:
    manifests = (
        path for path in snapshot.files if posixpath.basename(path) in _MANIFESTS and "template" not in path
    )
    texts = (snapshot.text(path) for path in manifests if file_role(path) == "config")
    commands = dict.fromkeys(f"{name} = {target}" for text in texts for name, target in _SCRIPT.findall(text))
    if commands:
        yield f"commands: {', '.join(list(commands)[:6])}"
    scripts = [path for path in paths if "template" not in path and _RUNS_ITSELF.search(snapshot.text(path))]
    if scripts:
        yield f"scripts: {', '.join(sorted(scripts, key=lambda path: path.count('/'))[:6])}"


def _exported(system: Liveness, paths: Sequence[str]) -> dict[Definition, str]:
    """The classes and functions that a package offers, each with its file, the shallowest first."""
    found = {
        each: exporter
        for path in paths
        for each in system.graph.syntaxes[path].definitions
        if not each.owner and each.kind != "constant" and each.name[0] != "_"
        if (exporter := system.references.exporter(each)) and (is_front(exporter) or path.endswith(".go"))
    }
    return dict(sorted(found.items(), key=lambda pair: (pair[1].count("/"), pair[1], pair[0].name)))


def _exports(exported: dict[Definition, str]) -> Iterator[str]:
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for each, exporter in exported.items():
        names[exporter][each.name] = None
    for number, (exporter, own) in enumerate(names.items()):
        most = 8 if number else 30
        yield f"{exporter}: {', '.join(list(own)[:most])}{', …' * (len(own) > most)}"


def _deprecated(system: Liveness, paths: Sequence[str]) -> Iterator[str]:
    marks = {path: found for path in paths if (found := system.deprecations(path))}
    for path in sorted(
        marks, key=lambda path: min(each.lines[0] - each.lines[1] for each in marks[path].values())
    ):
        yield f"{path}: {'the whole module' if '' in marks[path] else ', '.join(marks[path])}"


def _defaults(system: Liveness, paths: Sequence[str], exported: dict[Definition, str]) -> Iterator[str]:
    """By class: first those that users meet first, and that have most to switch."""
    depth = {(each.path, each.name): exporter.count("/") for each, exporter in exported.items()}
    shallowest = min(depth.values(), default=0)
    owned: dict[tuple[str, str], list[Default]] = defaultdict(list)
    wanted = set(paths)
    for each in system.switches.defaults:
        is_live = each.path in wanted and each.owner not in system.deprecations(each.path)
        if is_live and each.is_telling and (each.owner or each.is_switch or each.is_thematic):
            owned[each.path, each.owner].append(each)

    def weight(key: tuple[str, str]) -> float:
        own = sum(each.is_switch + 2 * each.is_thematic + 0.1 for each in owned[key])
        return own * (4 if depth.get(key) == shallowest else 1)

    for path, owner in sorted(owned, key=lambda key: -weight(key)):
        best = sorted(owned[path, owner], key=lambda each: (each.value == "None", not each.is_switch))
        said = (
            f"{each.name}={each.value}{' (deprecated)' * each.deprecated}" for each in best[:_MOST_DEFAULTS]
        )
        yield f"{owner or 'constants'} ({path}): {', '.join(said)}"


def _folders(files: Sequence[SourceFile], room: int, *, with_names: bool = False) -> str:
    """Folders with their lines and largest files, as deep and as full as fits."""
    deepest = max((file.path.count("/") for file in files), default=0)
    degrees = [(deepest, most) for most in (len(files), 12, 6)] if with_names else []
    degrees += [(depth, most) for depth in range(deepest, 0, -1) for most in ((5, 3) if with_names else (0,))]
    lines: list[str] = []
    for depth, most in [*degrees, (2, 0), (1, 0)]:
        members: dict[str, list[SourceFile]] = defaultdict(list)
        sizes: Counter[str] = Counter()
        for file in files:
            folder = "/".join(file.path.split("/")[:-1][:depth]) or "."
            members[folder].append(file)
            sizes[folder] += file.lines
        lines = []
        for folder, own in sorted(members.items()):
            largest = sorted(own, key=lambda file: -file.lines)[:most]
            names = " ".join(file.path.removeprefix(f"{folder}/") for file in largest)
            more = f" +{len(own) - most}" if most < len(own) else ""
            lines.append(f"{folder}/ ({sizes[folder]})" + (f": {names}{more}" if names else ""))
        if sum(len(line) + 1 for line in lines) <= room:
            break
    return _fitted(lines, room)


def _fitted(lines: Iterable[str], room: int) -> str:
    """The first lines, as far as they fit. An ellipsis says that there are more."""
    kept: list[str] = []
    for line in lines:
        if len(line) + 2 > room:
            start = line[: max(room - 2, 0)].rpartition(", ")[0]
            return "\n".join([*kept, f"{start} …".strip()]) if kept or start else ""
        kept.append(line)
        room -= len(line) + 1
    return "\n".join(kept)
