"""A probe's code: what can be told without running it, and its form as a pytest file."""

import ast
import json
from collections.abc import Iterator
from dataclasses import dataclass

CASES = {"probe": "PREDICTED", "control": "CONTROL_PREDICTED"}
LONGEST_RESULT = 1000


class MalformedProbe(Exception):
    """The message goes to the model, so its wording must stay still."""


@dataclass(frozen=True)
class Predictions:
    """Both as JSON, so that no object can claim to equal them."""

    probe: str
    control: str
    measured_alike: bool  # both cases return the same measurement, so a control may show that nothing happens


def read_predictions(code: str) -> Predictions:
    """What a well-formed probe predicts. It is read from the text, so no run can change it."""
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None) or 1
        raise MalformedProbe(f"The code is not valid Python, at line {line}.") from None
    probe, control = (_measurements(tree, case) for case in CASES)
    used = (node.id for case in tree.body if _is_probe_code(case) for node in _loaded_names(case))
    if set(used) & set(CASES.values()):
        raise MalformedProbe("The code reads its own predictions. Only the harness may compare them.")
    predicted, control_predicted = (_literal(tree, name) for name in CASES.values())
    predictions = Predictions(predicted, control_predicted, bool(probe) and probe == control)
    if predictions.probe == predictions.control:
        raise MalformedProbe("The two predictions are the same. The control must come out the other way.")
    return predictions


def _is_probe_code(node: ast.stmt) -> bool:
    return not (isinstance(node, ast.FunctionDef) and node.name in (f"test_{case}" for case in CASES))


def _loaded_names(parent: ast.AST) -> Iterator[ast.Name]:
    return (
        node for node in ast.walk(parent) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
    )


def _measurements(tree: ast.Module, name: str) -> set[str]:
    """What a case returns, less the arguments of the file's own functions. A lone name tells nothing."""
    found = [node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name == name]
    if len(found) != 1 or found[0].args.args:
        raise MalformedProbe(f"The code needs one plain top-level function {name}() with no parameters.")
    returned = [node.value for node in _own_nodes(found[0]) if isinstance(node, ast.Return) and node.value]
    if len(set(map(ast.unparse, returned))) < 2 and not any(any(_loaded_names(value)) for value in returned):
        raise MalformedProbe(f"{name}() returns nothing, or a constant. Return what the audited code gave.")
    own = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    return {
        ast.unparse(value.func if isinstance(value, ast.Call) and ast.unparse(value.func) in own else value)
        for value in returned
        if not isinstance(value, ast.Name)
    }


def _own_nodes(parent: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(parent):
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node
            yield from _own_nodes(node)


def _literal(tree: ast.Module, name: str) -> str:
    values = [
        node.value
        for node in tree.body
        if isinstance(node, ast.Assign) and [ast.unparse(target) for target in node.targets] == [name]
    ]
    try:
        (value,) = values
        text = json.dumps(ast.literal_eval(value), sort_keys=True)
    except (ValueError, TypeError):
        raise MalformedProbe(
            f"Set {name} once, at the top level, to a literal that JSON can hold, with no names or calls."
        ) from None
    if len(text) > LONGEST_RESULT:
        raise MalformedProbe(f"{name} is too long. Predict only what the statement is about.")
    return text
