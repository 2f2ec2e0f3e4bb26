"""Who uses a definition, in words for a model."""

import re
from collections.abc import Iterator, Sequence

from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition
from auditor.survey.liveness.guards import find_guards
from auditor.survey.liveness.mentions import Mention
from auditor.survey.liveness.references import Use
from auditor.survey.liveness.system import Liveness, liveness_of

ROOM = 2_500  # characters
_MOST_DEFINITIONS = 4
_MOST_NAMED = 5
_MOST_GUARDS = 3
_FORMS = ("call", "reference", "string", "type")
_NOTES = {"reference": "reference", "string": "named in text", "type": "type annotation"}


def describe_callers(snapshot: Snapshot, name: str) -> str:
    """Where a bare or qualified name is defined, whether it is live, and each use outside tests."""
    parts = re.findall(r"[\w$]+", name.partition("(")[0])
    if not parts:
        return "Give the name of a function, a class or a method, such as `save` or `Store.save`."
    with liveness_of(snapshot) as system:
        found = _definitions(system, parts)
        if not found:
            return _undefined(system, parts[-1][:80])
        shown, rest = found[:_MOST_DEFINITIONS], found[_MOST_DEFINITIONS:]
        others = ", ".join(f"{each.name} ({each.path}:{each.lines[0]})" for each in rest)
        tail = [_clipped(f"{len(rest)} more have this name; ask for one as Class.name: {others}", 400)]
        left = ROOM - len(tail[0]) * bool(rest)
        blocks: list[str] = []
        for each in shown:
            blocks.append(_described(system, each, left // (len(shown) - len(blocks)) - 2))
            left -= len(blocks[-1]) + 2
        return "\n\n".join(blocks + tail * bool(rest))


def liveness_at(snapshot: Snapshot, path: str, line: int) -> str:
    """A few lines on the definition around a line. Empty where the line lies in none."""
    with liveness_of(snapshot) as system:
        syntax = system.graph.syntaxes.get(path)
        found = syntax.definition_at(line) if syntax else None
        if found is None:
            return ""
        # Nobody names a closure or a constructor; what matters is whether its holder is used.
        while (holder := system.references.holder(found)) and (
            holder.kind == "function" or found.short_name.endswith("__") or found.short_name == "constructor"
        ):
            found = holder
        uses = _uses(system, found)
        places = list(dict.fromkeys(_place(system, use, brief=True) for use in uses))
        more = f"; and {len(places) - _MOST_NAMED} more" if places[_MOST_NAMED:] else ""
        used = f"Used by: {'; '.join(places[:_MOST_NAMED])}{more}." if uses else _unused(system, found)
        return "\n".join([*_heading(system, found), used])


def _definitions(system: Liveness, parts: Sequence[str]) -> list[Definition]:
    named = system.references.definitions.get(parts[-1], [])
    if parts[1:]:
        owners = [parts[-2], *system.graph.ancestors(parts[-2])]
        owned = ([each for each in named if each.owner.rpartition(".")[2] == owner] for owner in owners)
        in_module = [each for each in named if set(parts[:-1]) <= set(re.findall(r"\w+", each.path))]
        is_field = any(each.owner in owners for each in system.switches.named.get(parts[-1], ()))
        named = next(filter(None, owned), []) or in_module or ([] if is_field else named)
    # Of overloads, the last is the one that runs.
    distinct = {(each.path, each.name): each for each in named}.values()
    return sorted(distinct, key=lambda each: (bool(each.owner), bool(system.graph.overridden(each))))


def _described(system: Liveness, definition: Definition, room: int) -> str:
    lines = list(_heading(system, definition))
    uses = _uses(system, definition)
    if not uses:
        return _clipped("\n".join([*lines, _unused(system, definition)]), room)
    matching = sum(not use.resolved for use in uses)
    caveat = f", of which {matching} only match by name and may mean something else" if matching else ""
    return _listed(system, [*lines, f"Uses outside tests: {len(uses)}{caveat}."], uses, room)


def _undefined(system: Liveness, name: str) -> str:
    lines = [f"No function, class or constant outside tests is named `{name}`."]
    for each in system.switches.named.get(name, [])[:_MOST_NAMED]:
        lines.append(f"{each.sentence} ({each.path}:{each.line}){', and is deprecated' * each.deprecated}.")
    uses = _in_order([Use(each, True) for each in system.references.mentions(name) if each.form in _FORMS])
    lines.append(
        f"Lines that spell the name: {len(uses)}." if uses else "No code outside tests uses the name."
    )
    return _listed(system, lines, uses, ROOM)


def _heading(system: Liveness, definition: Definition) -> Iterator[str]:
    first, last = definition.lines
    _, exposure = system.exposure(definition)
    yield f"`{definition.name}` is defined at {definition.path}:{first}-{last}; {exposure}."
    mark = system.deprecation(definition)
    yield mark.text if mark else "It has no deprecation mark."


def _unused(system: Liveness, definition: Definition) -> str:
    return f"No code outside tests calls it or refers to it. {system.outside_caller(definition)}".rstrip()


def _uses(system: Liveness, definition: Definition) -> list[Use]:
    return _in_order(list(system.references.uses(definition)))


def _in_order(uses: list[Use]) -> list[Use]:
    """One for each line, the most telling first."""
    lines: dict[tuple[str, int], Use] = {}
    for use in sorted(
        uses, key=lambda use: (use.mention.form == "type", not use.resolved, _FORMS.index(use.mention.form))
    ):
        lines.setdefault((use.mention.path, use.mention.line), use)
    return list(lines.values())


def _listed(system: Liveness, lines: list[str], uses: Sequence[Use], room: int) -> str:
    """In full while there is room, and then by place alone."""
    said = _clipped("\n".join(lines), room - 20)
    for number, use in enumerate(uses):
        bare = f"\n- {use.mention.path}:{use.mention.line}{' (by name)' * (not use.resolved)}"
        full = f"\n- {_place(system, use)}: {_detail(system, use.mention)}"
        kept_back = min(room // 4, 50 * (len(uses) - number - 1))
        entry = full if len(said) + len(full) + kept_back <= room - 20 else bare
        if len(said) + len(entry) > room - 20:
            return f"{said}\n… and {len(uses) - number} more."
        said += entry
    return said


def _place(system: Liveness, use: Use, *, brief: bool = False) -> str:
    path, line = use.mention.path, use.mention.line
    syntax = system.graph.syntaxes.get(path)
    around = syntax.definition_at(line) if syntax else None
    notes = [
        _NOTES.get(use.mention.form, ""),
        "" if use.resolved or use.mention.form == "string" else "by name",
    ]
    if around:
        is_dead = system.is_unused(around) and not system.exposure(around)[0]
        notes += ["in deprecated code" * bool(system.deprecation(around)), "itself without callers" * is_dead]
    noted = f" [{', '.join(filter(None, notes))}]" if any(notes) else ""
    if brief and around:
        return f"{around.name} ({path}){noted}"
    return f"{path}:{line}{f' in {around.name}' if around else ''}{noted}"


def _detail(system: Liveness, mention: Mention) -> str:
    said = _clipped(system.snapshot.excerpt(mention.path, (mention.line, mention.line)).strip(), 110)
    syntax = system.graph.syntaxes.get(mention.path)
    if syntax is None or not (guards := find_guards(syntax, mention.offset)):
        return said
    around = syntax.definition_at(mention.line)
    tested = system.switches.tested_in(" ".join(guards), mention.path, around)
    defaults = list(dict.fromkeys(default.sentence for _, default in tested))[:2]
    shown = [_clipped(guard, 90) for guard in guards[:_MOST_GUARDS]] + ["…"] * (len(guards) > _MOST_GUARDS)
    return f"{said}\n  reached {'; '.join(shown)}" + (f" ({'; '.join(defaults)})" if defaults else "")


def _clipped(text: str, room: int) -> str:
    return text if len(text) <= room else text[: max(room - 1, 0)] + "…"
