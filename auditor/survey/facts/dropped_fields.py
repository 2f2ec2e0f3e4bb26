"""A record that is rebuilt or formatted without some of its fields."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.source.words import split
from auditor.survey import vocabulary as words
from auditor.survey.facts.code import Function
from auditor.survey.facts.nodes import ancestors, child, dotted, entry, holds, parts, text
from auditor.survey.facts.phrases import listing
from auditor.survey.facts.program import DataClass, Program

_ONE = re.compile(
    r"(?:Optional\[|&(?:'\w+ )?(?:mut )?|\*)?(?:\w+(?:\.|::))*(\w+)\]?(?: \| (?:None|null|undefined))?"
)
_MANY = re.compile(
    r"(?:list|List|Sequence|Iterable|&?Vec|Array|ReadonlyArray|&)[\[<](\w+)[\]>]|\[\]\*?(?:\w+\.)?(\w+)|"
    r"(?:readonly )?(\w+)\[\]"
)
_SET = re.compile(r"""(?:\.|\[["'])(\w+)(?:["']\])?\s*=(?!=)""")
# Types that hold settings or connections, and nothing that a model is told.
_SETTINGS = words.exactly("options config settings client model llm auth usage")
_PATH_END = re.compile(r"[^\w.]")
_DEFAULTS = re.compile(r"\.\.\w+::default\(\)")
_MOST_ALIKE = 50
_FIELD = re.compile(rb"(?:\.get\([\"']|\[[\"']|\s*[?!]?\.\s*)(\w+)(\s*=[^=>])?")


def find_dropped_fields(program: Program) -> Iterator[Fact]:
    for function in program.functions:
        rebuilt = list(_rebuilds(function, program))
        yield from rebuilt
        if not rebuilt and function.name:
            yield from _partial_reads(function, program)


def _rebuilds(function: Function, program: Program) -> Iterator[Fact]:
    for node, name in _constructions(function):
        record = program.record(function.file, function.owner if name in ("Self", "cls") else name)
        if record is None or len(record.fields) < 3 or split(record.name)[-1:] == ["event"]:
            continue
        items = parts(child(node, "arguments", "body") or node)
        if node.type == "new_expression" and [item.type for item in items] == ["object"]:
            items = parts(items[0])

        items = [item for item in items if not _DEFAULTS.fullmatch(text(item))]
        given = dict(filter(None, map(entry, items)))
        # A positional argument or a spread may supply any field.
        if len(given) < len(items):
            continue
        source, copied = _copied(given, record)
        if len(copied) < 2 or 3 * len(copied) < len(record.fields):
            continue
        later = _SET.findall(
            function.file.syntax.source[node.end_byte : function.end].decode(errors="replace")
        )
        missing = [key for key in record.fields if key not in given and key not in later]
        if missing and _may_hold(function, source, copied, missing, program):
            sentence = (
                f"{function.label} builds a new `{record.name}` from fields of `{source}`, "
                f"and does not pass {listing(missing, 'or')}."
            )
            yield function.file.fact(FactKind.DROPPED_FIELDS, node, sentence)


def _copied(given: dict[str, Node], record: DataClass) -> tuple[str, list[str]]:
    """The object from which most fields are copied under their own names, and those fields."""
    by_source = defaultdict(list)
    for key, value in given.items():
        path = _PATH_END.split(text(value).lstrip("&").replace("?.", "."), maxsplit=1)[0].split(".")
        if key in record.fields and key in path[1:]:
            source = ".".join(path[: path.index(key, 1)])
            by_source[source].append(key)
    return max(by_source.items(), key=lambda item: len(item[1]), default=("", []))


def _may_hold(
    function: Function, source: str, copied: list[str], missing: list[str], program: Program
) -> bool:
    """False if the source seems to be of another type, which never had the missing fields."""
    if declared := _type_of(function, source, program):
        return any(key in declared.fields for key in missing)
    rarest = min((program.records_with[key] for key in copied), key=len)
    alike = (record.fields for record in rarest[:_MOST_ALIKE] if all(key in record.fields for key in copied))
    return source != function.receiver and all(any(key in fields for key in missing) for fields in alike)


def _constructions(function: Function) -> Iterator[tuple[Node, str]]:
    """Each place that builds a value of a named type."""
    for call in function.calls:
        if (call.name[:1].isupper() or call.name == "cls") and call.receiver != "?":
            yield call.node, call.name
    for node in function.found["literal"]:
        if node.named_child_count > 1 and (named := _ONE.fullmatch(_literal_type(function, node))):
            yield node, named[1]


def _literal_type(function: Function, node: Node) -> str:
    if own := child(node, "type", "name"):
        return text(own)
    parent = node.parent
    if parent is None:
        return ""
    if parent.type in ("as_expression", "satisfies_expression"):
        return text(parts(parent)[-1])
    declared = (
        child(function.node, "return_type") if parent.type == "return_statement" else child(parent, "type")
    )
    return re.sub(r"^Promise<(.*)>$", r"\1", text(declared).lstrip(": "))


def _type_of(function: Function, name: str, program: Program) -> DataClass | None:
    if name == function.receiver:
        return program.record(function.file, function.owner)
    declared = _ONE.fullmatch(function.parameters.get(name, "").strip("\"'"))
    return program.record(function.file, declared[1]) if declared else None


def _partial_reads(function: Function, program: Program) -> Iterator[Fact]:
    """A formatter, or a function that writes a prompt, which reads only some fields of a record."""
    formats = words.is_formatter(function.name)
    if not formats and not any(
        words.is_model_call(call.receiver, call.name) for call in function.assessments
    ):
        return
    for name, record, scope in _subjects(function, program, formats):
        if not _SETTINGS.isdisjoint(split(record.name)[-1:]):
            continue
        read = _fields_read(function, name, record, scope)
        missing = [key for key in record.fields if key not in read]
        if missing and len(read) >= 2 and 4 * len(read) >= len(record.fields):
            whose = "its" if name == function.receiver else f"`{name}`, a value of type"
            sentence = (
                f"{function.label} reads {listing(key for key in record.fields if key in read)} of "
                f"{whose} `{record.name}`, but not {listing(missing, 'or')}."
            )
            yield function.file.fact(FactKind.DROPPED_FIELDS, scope, sentence)


def _subjects(function: Function, program: Program, formats: bool) -> Iterator[tuple[str, DataClass, Node]]:
    """The variables whose record type is declared, each with the code in which it has that type."""
    names = [function.receiver] if formats and function.owner and not function.parameters else []
    for name in (*names, *filter(function.is_input, function.parameters)):
        if record := _type_of(function, name, program):
            yield name, record, function.node
    for loop in function.found["loop"]:
        variable, collection = (child(loop, field) for field in function.dialect.loops[loop.type])
        source = re.sub(r"^&|\.iter\(\)$", "", text(collection))
        many = _MANY.fullmatch(function.parameters.get(source, ""))
        record = program.record(function.file, many[many.lastindex or 0]) if many else None
        if (
            record
            and variable
            and (name := dotted(variable) or text(variable).removeprefix("_, ")).isidentifier()
        ):
            whole = loop.parent if loop.type.endswith("_clause") else loop
            yield name, record, whole or loop


def _fields_read(function: Function, name: str, record: DataClass, scope: Node) -> set[str]:
    """Empty if the record is used whole, changed or used through a method: any field may then be read."""
    read = set()
    for use in function.uses(name):
        if _declares(function, use):
            continue
        if not holds(scope, use):
            return set()
        found = _FIELD.match(function.file.syntax.source, use.end_byte)
        if found is None or found[1].decode() not in record.fields or found[2]:
            return set()
        read.add(found[1].decode())
    return set() if function.mentions("super") else read


def _declares(function: Function, use: Node) -> bool:
    for _, node in zip(range(2), ancestors(use, function.node), strict=False):
        if node.type in function.dialect.loops:
            variable = child(node, function.dialect.loops[node.type][0])
            return variable is not None and variable.start_byte <= use.start_byte < variable.end_byte
    return False
