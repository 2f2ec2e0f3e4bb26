"""An anchor as a blockquote with its attribution line, and back."""

import re
from urllib.parse import quote as percent_encode
from urllib.parse import unquote as percent_decode

from auditor.records.report import Anchor

_INDENT = "    "
_BREAKS = "\x0b\x0c\x1c-\x1e\x85\u2028\u2029"  # end a line for some readers, but not for git
# A quote takes no escapes, so one that would render as markup is indented into a code block.
_MARKUP = re.compile(
    rf"<[A-Za-z/!?]|<[^\s<>]*@|\]\(|://|www\.| --- `|[{_BREAKS}]|^[^\S\n]*\\*---"
    r"|^[ \t\d.)*+-]*+(?:[#>]|```|~~~|\[[^\[\]]*\]:)|^[ \t]*+[=-]++[ \t]*$",
    re.MULTILINE,
)
_DASHES = re.compile(rf"((?:^|(?<=[{_BREAKS}]))[^\S{_BREAKS}]*+)(\\*---)")

_RANGES = r"\d{1,9}(?:[-–]\d{1,9})?(?:, ?\d{1,9}(?:[-–]\d{1,9})?)*"
_WITH_RANGES = re.compile(rf"(?P<path>.*):(?P<ranges>{_RANGES})")
_IN_BACKTICKS = re.compile(r"`(?P<place>[^`]+)`(?:\s*@\s*(?:`(?P<revision>[^`]+)`|(?P<bare>[^\s`]+)))?")
_REPOSITORY = r"[\w.-]+/[\w.-]+"
_BLOB = re.compile(
    rf"(?:\[[^\[\]]*\]\(|[<`])?https?://github\.com/(?P<repository>{_REPOSITORY})/blob/(?P<revision>[^/\s]+)/"
    r"(?P<path>[^\s#?<>()`]*[^\s#?<>()`.,;])(?:\?[\w=&]*)?"
    r"(?:#L(?P<first>\d{1,9})(?:C\d+)?(?:-L(?P<last>\d{1,9})(?:C\d+)?)?)?[)>`]?"
)
_ENCODED = "file:"


def write_blockquote(anchor: Anchor) -> str:
    lines = anchor.quote.split("\n")
    if _MARKUP.search(anchor.quote):
        lines = [*(_INDENT + _shield(line) if line else "" for line in lines), ""]
    if attribution := write_attribution(anchor):
        lines.append(f"--- {attribution}")
    return "\n".join(f"> {line}" if line else ">" for line in lines)


def write_fence(code: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{code}\n{fence}"


def write_fenced_anchor(anchor: Anchor) -> str:
    """For evidence inside a record, where any blockquote would count as one of the record's anchors."""
    return write_fence(f"{anchor.quote}\n--- {write_attribution(anchor)}".rstrip(" "))


def read_fenced_anchor(code: str) -> Anchor:
    quote, _, last = code.rpartition("\n")
    anchor, remark = read_anchor(quote, last.removeprefix("---"))
    return anchor if last.startswith("---") and not remark else Anchor(path="", quote=code)


def _shield(line: str) -> str:
    """Keep every reader inside the quote, wherever it takes a line to start."""
    return re.sub(f"[{_BREAKS}]", r"\g<0>> ", _DASHES.sub(r"\1\\\2", line))


def _unshield(line: str) -> str:
    line = re.sub(f"([{_BREAKS}])> ", r"\1", line)
    return _DASHES.sub(lambda match: match[1] + match[2].removeprefix("\\"), line)


def read_quote(lines: list[str]) -> str:
    """The quote in a blockquote's lines, which come without their `> `."""
    if lines and not lines[-1].strip() and all(line.startswith(_INDENT) for line in lines if line.strip()):
        quote = "\n".join(_unshield(line.removeprefix(_INDENT)) for line in lines)
        if _MARKUP.search(quote):
            return quote
    return "\n".join(lines)


def write_attribution(anchor: Anchor) -> str:
    first, last = anchor.lines or (0, 0)
    if anchor.path and anchor.revision and re.fullmatch(_REPOSITORY, anchor.repository):
        fragment = f"#L{first}-L{last}" if anchor.lines else ""
        file = f"{percent_encode(anchor.revision, safe='')}/{percent_encode(anchor.path)}"
        return f"https://github.com/{anchor.repository}/blob/{file}{fragment}"
    if not (anchor.path or anchor.lines or anchor.revision):
        return ""
    lines = "" if not anchor.lines else f":{first}" if first == last else f":{first}-{last}"
    return f"`{_spell(anchor.path)}{lines}`" + (f" @ `{_spell(anchor.revision)}`" if anchor.revision else "")


def _spell(name: str) -> str:
    """A name as it stands or, if backticks cannot carry it, percent-encoded."""
    ambiguous = name.startswith((_ENCODED, "http:", "https:")) or _WITH_RANGES.fullmatch(name)
    if name and name.isprintable() and "`" not in name and not ambiguous:
        return name
    return _ENCODED + percent_encode(name, errors="replace").replace("-", "%2D") + "/"


def _unspell(name: str) -> str:
    return percent_decode(name[len(_ENCODED) : -1]) if re.fullmatch(f"{_ENCODED}.*/", name) else name


def read_anchor(quote: str, attribution: str) -> tuple[Anchor, str]:
    """The anchor, and any words that follow its attribution. Impossible lines stay part of the path."""
    attribution = attribution.strip()
    if blob := _BLOB.match(attribution):
        path = percent_decode(blob["path"])
        place = f"{path}:{blob['first']}-{blob['last'] or blob['first']}" if blob["first"] else path
        anchor = _at(quote, place, percent_decode(blob["revision"]), blob["repository"])
        return anchor, attribution[blob.end() :].lstrip(" .,;")
    if match := _IN_BACKTICKS.match(attribution):
        anchor = _at(quote, match["place"], _unspell(match["revision"] or match["bare"] or ""))
        return anchor, attribution[match.end() :].lstrip(" .,;")
    if match := _IN_BACKTICKS.search(attribution):
        return _at(quote, match["place"], match["revision"] or match["bare"] or ""), attribution
    place, _, revision = attribution.partition(" @ ")
    return _at(quote, place, revision), ""


def _at(quote: str, place: str, revision: str, repository: str = "") -> Anchor:
    lines = None
    if match := _WITH_RANGES.fullmatch(place):
        numbers = [int(number) for number in re.findall(r"\d+", match["ranges"])]
        if numbers[0] >= 1 and numbers == sorted(numbers):
            place, lines = match["path"], (numbers[0], numbers[-1])
    return Anchor(path=_unspell(place), quote=quote, lines=lines, revision=revision, repository=repository)
