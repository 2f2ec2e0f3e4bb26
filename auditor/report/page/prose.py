"""A field's text as HTML: code in backticks, citations as links, and everything else as text."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

from markupsafe import Markup, escape

from auditor.records.text import LINK, code_spans, plain
from auditor.records.vocabulary import RECORD_ID
from auditor.report.escape import URL, is_safe_target

_REFERENCE = re.compile(f"{LINK.pattern}|(?P<url>{URL.pattern})|(?P<id>{RECORD_ID.pattern})")


@dataclass(frozen=True)
class Target:
    """A place on the page."""

    fragment: str
    label: str


@dataclass(frozen=True)
class Prose:
    targets: Mapping[str, Target]  # by record ID
    links: Container[str] = ()  # any other link stays text, so that a model can add none

    def __call__(self, text: str) -> Markup:
        return Markup().join(self._pieces(text))

    def _pieces(self, text: str) -> Iterator[str]:
        spans = dict(code_spans(text))
        # With code blanked out, nothing inside it is taken for a reference.
        masked = list(text)
        for start, end in spans.items():
            masked[start:end] = "`" * (end - start)
        position = 0
        for match in _REFERENCE.finditer("".join(masked)):
            yield self._with_code(text[position : match.start()])
            yield self._reference(match, text)
            position = match.end()
        yield self._with_code(text[position:])

    def _reference(self, match: re.Match[str], text: str) -> Markup:
        if match["id"]:
            return self._citation(match["id"])
        target = match["url"] or match["target"]
        label = match["url"] or text[slice(*match.span("label"))]
        if target in self.links and is_safe_target(target):
            return Markup('<a href="{}" rel="noreferrer">{}</a>').format(target, self._with_code(label))
        return self._with_code(text[slice(*match.span())])

    def _citation(self, cited: str) -> Markup:
        if target := self.targets.get(cited):
            link = Markup('<a class="cite" href="#{}" title="{}">{}</a>')
            return link.format(target.fragment, plain(target.label), cited)
        return Markup('<span class="cite" title="Not a record of this page">{}</span>').format(cited)

    def _with_code(self, text: str) -> Markup:
        pieces, position = [], 0
        for start, end in code_spans(text):
            code = text[start:end].strip("`").strip()
            shown = self._citation(code) if code in self.targets else Markup("<code>{}</code>").format(code)
            pieces += [escape(text[position:start]), shown]
            position = end
        return Markup().join([*pieces, escape(text[position:])])
