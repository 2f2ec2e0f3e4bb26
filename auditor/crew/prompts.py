"""Loading the crew's definitions from crews/, and rendering the templates in prompts/."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import jinja2
import yaml

from auditor.records.vocabulary import Force, Relation, RouteFunction


def _fenced(text: str) -> str:
    """Keep audited text from closing the tag that marks it as data."""
    return re.sub(r"</(?=source>)", r"<\\/", text)


templates = jinja2.Environment(
    loader=jinja2.FunctionLoader(lambda name: (files("auditor.prompts") / name).read_text("utf-8")),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
templates.filters["fenced"] = _fenced
templates.globals.update(RouteFunction=RouteFunction, Relation=Relation, Force=Force)


def render(template: str, **variables: Any) -> str:
    return templates.get_template(template).render(variables).strip()


@cache
def definitions(name: str) -> dict[str, dict[str, Any]]:
    loaded: dict[str, dict[str, Any]] = yaml.safe_load((files("auditor.crews") / name).read_text("utf-8"))
    return loaded
