"""A field's text as HTML: code in backticks, citations as links, and everything else as text."""

import os
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from markupsafe import Markup, escape

from auditor.records.text import LINK, code_spans, plain
from auditor.records.vocabulary import RECORD_ID
from auditor.report.escape import URL, is_safe_target

_REFERENCE = re.compile(f"{LINK.pattern}|(?P<url>{URL.pattern})|(?P<id>{RECORD_ID.pattern})")
_SENTENCE_END = re.compile(r"""(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\bcf)[.!?]["”’')]*(?= [^a-z])""")


def live_links(targets: Iterable[str], folder: Path | None) -> set[str]:
    """Web and mail addresses, and the files that a page in `folder` would find."""

    def leads_somewhere(target: str) -> bool:
        if target.startswith(("http:", "https:", "mailto:")):
            return True
        name = unquote(re.split("[#?]", target)[0])
        # Unlike Path.is_file, this takes a name that is too long for an absent file.
        return bool(folder and not name.startswith("/") and os.path.isfile(folder / name))  # noqa: PTH113

    return set(filter(leads_somewhere, targets))


def _without_code(text: str) -> str:
    """With code blanked out, nothing inside it is taken for a reference or a full stop."""
    masked = list(text)
    for start, end in code_spans(text):
        masked[start:end] = "`" * (end - start)
    return "".join(masked)


@dataclass(frozen=True)
class Target:
    """A place on the page."""

    fragment: str
    label: str

    def quote(self, number: int) -> str:
        """The fragment of one of a record's quotes. No ID holds an underscore."""
        return f"{self.fragment}_quote-{number}"

    def step(self, number: int) -> str:
        return f"{self.fragment}_step-{number}"


@dataclass(frozen=True)
class Prose:
    targets: Mapping[str, Target]  # by record ID
    links: Container[str] = ()  # any other link stays text, so that a model can add none
    absent: Container[str] = ()  # the report lists these too, but they would lead nowhere

    def __call__(self, text: str) -> Markup:
        return Markup().join(self._pieces(text))

    def with_lead(self, text: str) -> Markup:
        """A paragraph with its first sentence in bold."""
        end = _SENTENCE_END.search(LINK.sub(lambda link: "`" * len(link[0]), _without_code(text)))
        cut = end.end() if end else len(text)
        return Markup("<strong>{}</strong>{}").format(self(text[:cut]), self(text[cut:]))

    def _pieces(self, text: str) -> Iterator[str]:
        position = 0
        for match in _REFERENCE.finditer(_without_code(text)):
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
        if target in self.absent:
            return Markup('<span title="{} is not beside this page">{}</span>').format(
                target, self._with_code(label)
            )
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
