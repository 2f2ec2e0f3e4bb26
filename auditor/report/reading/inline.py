"""A stretch of Markdown as a field's text. The inverse of `escape`."""

import html
import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field

from auditor.records.document import Flaw
from auditor.records.text import one_line
from auditor.records.vocabulary import RECORD_ID
from auditor.report.escape import URL, is_safe_target
from auditor.report.template import ID_LIKE

_TOKEN = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])|(?P<code>`+)|(?P<entity>&#?\w{1,32};)|(?P<space><br ?/?>|\\\n)"
    r"|\[(?P<label>[^\[\]]*+)\]\((?P<target>[^\s()\[\]]*+)(?P<title>\s++\"[^\"\[]*+\")?\)"
    rf"|<(?P<autolink>https?://[^\s<>]++)>|(?P<url>{URL.pattern})|(?P<emphasis>\*+|_+)"
)


@dataclass
class InlineReader:
    """Notes the links that it meets, and those that are broken."""

    flattened: bool
    flaws: list[Flaw]
    links: set[str] = field(default_factory=set)
    cited_files: dict[str, str] = field(default_factory=dict)

    def text(self, raw: str, line: int) -> str:
        return one_line(raw if self.flattened else self._unescape(raw, line))

    def _unescape(self, raw: str, line: int) -> str:
        backticks = defaultdict(list)
        for run in re.finditer("`+", raw):
            backticks[len(run[0])].append(run.start())
        pieces: list[str] = []
        openers: dict[str, int] = {}
        position = counted = 0
        while token := _TOKEN.search(raw, position):
            pieces.append(raw[position : token.start()])
            position, piece = token.end(), token[0]
            if token["code"]:
                closers = backticks[len(piece)]
                if (closer := bisect_left(closers, position)) < len(closers):
                    position = closers[closer] + len(piece)
                    piece = raw[token.start() : position]
            elif token["emphasis"]:
                # Double underscores are far more often a name than emphasis.
                if piece in openers and piece != "__" and _closes(token):
                    pieces[openers.pop(piece)] = piece = ""
                elif _opens(token):
                    openers[piece] = len(pieces)
            elif token["target"] is not None:
                line, counted = line + raw.count("\n", counted, token.start()), token.start()
                piece = self._link(self._unescape(token["label"], line), token["target"], line)
                piece += token["title"] or ""
            elif url := token["autolink"] or token["url"]:
                self.links.add(piece := url)
            else:
                piece = token["escaped"] or (" " if token["space"] else html.unescape(piece))
            pieces.append(piece)
        return "".join(pieces) + raw[position:]

    def _link(self, label: str, target: str, line: int) -> str:
        name = label.strip().strip("`")
        file, _, fragment = target.partition("#")
        if ID_LIKE.fullmatch(name) and (fragment == name.lower() or "://" not in file):
            if fragment != name.lower():
                message = f"The citation of {name} links to {target or 'nothing'}, not to #{name.lower()}."
                self.flaws.append(Flaw("broken-link", message, line))
            elif is_safe_target(file):
                self.cited_files.setdefault(name, file)
            return name
        linked = fragment[: fragment.find("-") + 4].upper() + fragment[fragment.find("-") + 4 :]
        if RECORD_ID.fullmatch(linked) and "://" not in file:
            message = f'The link "{name}" leads to {linked}, so its text must be that ID.'
            self.flaws.append(Flaw("broken-link", message, line))
            return f"{label} ({linked})"
        if is_safe_target(target):
            self.links.add(target)
        return f"[{label}]({target})"


def _neighbours(token: re.Match[str]) -> tuple[str, str]:
    start, end = token.span()
    return token.string[start - 1] if start else " ", token.string[end : end + 1] or " "


def _opens(token: re.Match[str]) -> bool:
    before, after = _neighbours(token)
    return (before.isspace() or before in "(\"'") and not after.isspace() and after not in "./"


def _closes(token: re.Match[str]) -> bool:
    before, after = _neighbours(token)
    return not before.isspace() and before != "/" and (after.isspace() or after in ".,;:!?)\"'")
