"""Filling a template, and sealing the page so that only its own style and script can run."""

import base64
import hashlib
import re
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from auditor.records.report import labels
from auditor.records.text import counted, plain
from auditor.report import template, wording
from auditor.report.page.code import context_lines, is_prose, python_lines, quote_lines
from auditor.report.page.filters import filtered

# These would be invisible, or would reorder the text around them.
_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_STYLES = ("page.css", "records.css", "findings.css", "figures.css", "diff.css")
_SCRIPTS = ("search.js", "filters.js", "history.js", "controls.js")


def render(name: str, **values: object) -> str:
    style, script, theme = "".join(map(_asset, _STYLES)), "".join(map(_asset, _SCRIPTS)), _asset("theme.js")
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(theme)} {_digest(script)}; "
        "base-uri 'none'; form-action 'none'"
    )
    parts = {"style": style, "theme": theme, "script": script, "policy": policy}
    sealed = {part: Markup(text) for part, text in parts.items()}
    page = _environment().get_template(name).render(**sealed, **values)
    return _UNSEEN.sub(lambda match: f"⟨U+{ord(match[0]):04X}⟩", page)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("auditor.report.page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        plain=plain,
        labels=lambda model: labels(type(model)),
        counted=counted,
        grouped="{:,}".format,
        sentence=lambda text: text[:1].upper() + text[1:],
        context_lines=context_lines,
        python_lines=python_lines,
        quote_lines=quote_lines,
        breakable=lambda path: Markup("/<wbr>").join(path.split("/")),
        place=wording.place,
        reach=wording.reach,
    )
    environment.tests["prose"] = is_prose
    environment.globals.update(template=template, filtered=filtered)
    return environment


def _asset(name: str) -> str:
    return (files("auditor.report.page") / "assets" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
