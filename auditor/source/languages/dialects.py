"""How each language spells what the facts look for: node types of its grammar, and their field names."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Dialect:
    functions: tuple[str, ...]
    records: tuple[str, ...]  # what declares fields
    fields: tuple[str, ...]
    calls: tuple[str, ...]
    member: tuple[str, str, str]  # node type, object field, name field
    assignments: Mapping[str, tuple[str, str]]  # node type: target field, value field
    loops: Mapping[str, tuple[str, str]]  # node type: variable field, collection field
    handlers: tuple[str, ...] = ()  # clauses that run on a failure
    slices: tuple[str, ...] = ()
    literals: tuple[str, ...] = ()  # records that are written out field by field
    receiver: str = ""  # empty where each method names its own
    errors_are_values: bool = False  # so returning an error passes it on
    last_expression_returns: bool = False
    fields_come_from: str = ""  # the constructor whose parameters are the fields, if a class has it
    cutting_methods: Mapping[str, str] = field(default_factory=dict)  # name: its arguments, see truncation.py

    @property
    def constructs(self) -> dict[str, Iterable[str]]:
        """The node types that are collected from each file, under the names that the facts ask for."""
        return {
            "function": self.functions,
            "record": self.records,
            "call": self.calls,
            "assignment": self.assignments,
            "loop": self.loops,
            "handler": self.handlers,
            "slice": self.slices,
            "literal": self.literals,
            "branch": BRANCHES,
            "return": RETURNS,
            "raise": RAISES,
        }


_ECMASCRIPT = Dialect(
    functions=(
        "function_declaration",
        "function_expression",
        "generator_function",
        "generator_function_declaration",
        "arrow_function",
        "method_definition",
    ),
    records=("class_declaration", "interface_declaration", "type_alias_declaration"),
    fields=("property_signature", "public_field_definition", "field_definition"),
    calls=("call_expression", "new_expression"),
    member=("member_expression", "object", "property"),
    assignments={
        "variable_declarator": ("name", "value"),
        "assignment_expression": ("left", "right"),
        "augmented_assignment_expression": ("left", "right"),
    },
    loops={"for_in_statement": ("left", "right")},
    handlers=("catch_clause",),
    literals=("object",),
    receiver="this",
    cutting_methods={"slice": "range", "substring": "range", "substr": "range"},
)

DIALECTS = {
    "python": Dialect(
        functions=("function_definition", "lambda"),
        records=("class_definition",),
        fields=("assignment",),
        calls=("call",),
        member=("attribute", "object", "attribute"),
        assignments={"assignment": ("left", "right"), "augmented_assignment": ("left", "right")},
        loops={"for_statement": ("left", "right"), "for_in_clause": ("left", "right")},
        handlers=("except_clause",),
        slices=("slice",),
        receiver="self",
        fields_come_from="__init__",
    ),
    "typescript": _ECMASCRIPT,
    "javascript": _ECMASCRIPT,
    "go": Dialect(
        functions=("function_declaration", "method_declaration", "func_literal"),
        records=("type_spec",),
        fields=("field_declaration",),
        calls=("call_expression",),
        member=("selector_expression", "operand", "field"),
        assignments={
            "short_var_declaration": ("left", "right"),
            "assignment_statement": ("left", "right"),
            "var_spec": ("name", "value"),
        },
        loops={"range_clause": ("left", "right")},
        slices=("slice_expression",),
        literals=("composite_literal",),
        errors_are_values=True,
    ),
    "rust": Dialect(
        functions=("function_item", "closure_expression"),
        records=("struct_item",),
        fields=("field_declaration",),
        calls=("call_expression", "macro_invocation"),
        member=("field_expression", "value", "field"),
        assignments={
            "let_declaration": ("pattern", "value"),
            "assignment_expression": ("left", "right"),
            "compound_assignment_expr": ("left", "right"),
        },
        loops={"for_expression": ("pattern", "value")},
        handlers=("match_arm",),
        slices=("range_expression",),
        literals=("struct_expression",),
        receiver="self",
        errors_are_values=True,
        last_expression_returns=True,
        cutting_methods={"take": "count", "truncate": "count"},
    ),
}

# The grammars agree on these names, or at least never give one two meanings.
BRANCHES = ("if_statement", "if_expression")
RETURNS = ("return_statement", "return_expression")
RAISES = ("raise_statement", "throw_statement")
SKIPS = ("continue_statement", "continue_expression")
BREAKS = ("break_statement", "break_expression")
BLOCKS = ("block", "statement_block", "statement_list", "module", "program", "source_file")
COMMENTS = ("comment", "line_comment", "block_comment")
NAMES = ("identifier", "self", "this", "shorthand_property_identifier")
STRINGS = (
    "string",
    "concatenated_string",
    "template_string",
    "string_literal",
    "interpreted_string_literal",
    "raw_string_literal",
)
STRING_PARTS = (
    "string_content",
    "string_fragment",
    "interpreted_string_literal_content",
    "raw_string_literal_content",
)
SEQUENCES = ("list", "array", "array_expression")
TUPLES = ("tuple", "expression_list", "tuple_expression")
# Each of these stands for its first child.
WRAPPERS = (
    "expression_statement",
    "parenthesized_expression",
    "await",
    "await_expression",
    "as_expression",
    "satisfies_expression",
    "non_null_expression",
    "reference_expression",
    "literal_element",
    "else_clause",
)
