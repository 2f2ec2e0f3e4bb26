"""Source text as highlighted lines."""

from functools import cache
from itertools import groupby
from textwrap import dedent
from typing import NamedTuple

from markupsafe import Markup, escape
from pygments.lexer import Lexer
from pygments.lexers import TextLexer, find_lexer_class_for_filename
from pygments.token import Token, _TokenType

from auditor.records.excerpt import Excerpt
from auditor.records.report import Anchor

_PROSE = (".md", ".mdx", ".rst", ".txt")
_LONGEST_CODE = 200
_CLASSES = {
    Token.Comment: "c",
    Token.String: "s",
    Token.Number: "n",
    Token.Keyword: "k",
    Token.Operator.Word: "k",
    Token.Name.Tag: "k",
    Token.Name.Function: "f",
    Token.Name.Class: "f",
    Token.Name.Decorator: "f",
    Token.Generic.Heading: "f",
    Token.Generic.Subheading: "f",
}


class Line(NamedTuple):
    number: int | None
    html: Markup
    quoted: bool = False


def context_lines(excerpt: Excerpt) -> list[Line]:
    shown = _highlight([*excerpt.lead, *excerpt.lines], excerpt.path)[len(excerpt.lead) :]
    start, end = excerpt.quoted
    return [Line(at, html, start <= at <= end) for at, html in enumerate(shown, excerpt.first_line)]


def quote_lines(anchor: Anchor) -> list[Line]:
    return [Line(None, html) for html in _highlight(dedent(anchor.quote).split("\n"), anchor.path)]


def is_prose(anchor: Anchor) -> bool:
    """Such a quote is wrapped, where code is scrolled. A very long line is a prompt, as a rule."""
    return anchor.path.lower().endswith(_PROSE) or max(map(len, anchor.quote.split("\n"))) > _LONGEST_CODE


def python_lines(code: str) -> list[Line]:
    return [Line(at, html) for at, html in enumerate(_highlight(code.split("\n"), "probe.py"), 1)]


def _highlight(lines: list[str], path: str) -> list[Markup]:
    text = "\n".join(lines) + "\n"
    lexed = _lexer(path.rpartition("/")[2]).get_tokens_unprocessed(text)
    tokens = [(_class_of(kind), value) for _, kind, value in lexed]
    if "".join(value for _, value in tokens) != text:  # a few lexers drop or reorder text
        tokens = [("", text)]
    html = []
    for css, run in groupby(tokens, lambda token: token[0]):
        pieces = map(str, map(escape, "".join(value for _, value in run).split("\n")))
        html.append("\n".join(f'<span class="{css}">{it}</span>' if css and it else it for it in pieces))
    return [Markup(line) for line in "".join(html).split("\n")[:-1]]


@cache
def _class_of(kind: _TokenType) -> str:
    return _CLASSES.get(kind) or (_class_of(kind.parent) if kind.parent else "")


@cache
def _lexer(name: str) -> Lexer:
    lexer: Lexer = (find_lexer_class_for_filename(name) or TextLexer)()
    return lexer
