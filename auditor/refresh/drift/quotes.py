"""Following one quote from the old release into the new."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from auditor.records.base import Lines, overlap
from auditor.records.plan import Span
from auditor.records.report import Anchor
from auditor.refresh.drift.hunks import corresponding
from auditor.refresh.drift.releases import Release, Releases, span_of
from auditor.refresh.types import Change, Drift, QuoteDrift
from auditor.source.fingerprint import fingerprint
from auditor.source.quotes import find_quote, locate
from auditor.source.roles import file_role, is_prose
from auditor.source.syntax import Definition

# Neither holds what a formatter may add or drop. Parentheses are safe to skip only in code that is the same.
_TOKEN = re.compile(r"""\w+|[^\s\w,;"'\\]""")
_LOOSE_TOKEN = re.compile(r"""\w+|[^\s\w,;"'\\()]""")
_PASSAGE = 40  # lines on either side of a quote that stands in no definition


@dataclass(frozen=True)
class Followed:
    quote: QuoteDrift
    homes: list[Definition] = field(default_factory=list)  # in the old release
    changes: list[Change] = field(default_factory=list)
    code: list[Span] = field(default_factory=list)  # in the new release


def follow(anchor: Anchor, releases: Releases) -> Followed:
    old, new = releases.old, releases.new
    was = _located(anchor, old)
    if was is None:
        return Followed(QuoteDrift(drift=Drift.UNRESOLVED, new=_located(anchor, new)))
    homes = old.homes(was.path, was.lines)
    heirs = [heir for home in homes if (heir := releases.heir(home))]
    changes = [change for home in homes for change in releases.changes(home, "quoted")]
    before = _extent(homes) if homes else _whole(old, was.path)
    after = _extent(heirs) if heirs else None if homes else _whole(new, releases.file(was.path))

    now = was if releases.untouched(was.path) else None
    if not now and before and after:
        now = _within(anchor, was, before, after, releases, same=bool(homes) and not changes)
    strayed = not now
    now = now or _elsewhere(anchor, was, releases)
    if not now:
        successor = before and after and corresponding(was, before, old.snapshot, after, new.snapshot)
        code = [span_of(heir) for heir in heirs] or ([_passage(new, successor)] if successor else [])
        changes = changes or [
            Change(tie="quoted", old=_passage(old, was), new=successor and _passage(new, successor))
        ]
        return Followed(QuoteDrift(drift=Drift.GONE, old=was, successor=successor), homes, changes, code)

    new_homes = new.homes(now.path, now.lines)
    now = now.model_copy(update={"name": new_homes[0].name if new_homes else ""})
    if strayed and (homes or new_homes):
        arrived = (Change(tie="quoted", old=None, new=span_of(home)) for home in new_homes)
        changes += [each for each in arrived if each.new not in [change.new for change in changes]]
    if (not homes or old.is_commentary(was.path, was.lines)) and not changes:
        changes = _passage_changes(was, now, releases)
    moved = (now.path, now.name) != (was.path, was.name)
    drift = Drift.CHANGED if changes else Drift.MOVED if moved else Drift.UNCHANGED
    code = [span_of(home) for home in new_homes] or [_passage(new, now)]
    return Followed(QuoteDrift(drift=drift, old=was, new=now), homes, changes, code)


def _located(anchor: Anchor, release: Release) -> Span | None:
    found = locate(anchor, release.snapshot)
    if not (found.path and found.lines):
        return None
    homes = release.homes(found.path, found.lines)
    return Span(path=found.path, lines=found.lines, name=homes[0].name if homes else "")


def _within(
    anchor: Anchor, was: Span, before: Span, after: Span, releases: Releases, same: bool
) -> Span | None:
    """The quote in what became of its surroundings: verbatim, or else laid out anew."""
    old, new = releases.old, releases.new
    commentary = old.is_commentary(was.path, was.lines)
    earlier, found = (_occurrences(anchor, *side, commentary) for side in ((old, before), (new, after)))
    if not commentary and not is_prose(was.path) and (not found or (same and len(found) != len(earlier))):
        token = _LOOSE_TOKEN if same else _TOKEN
        wanted = token.findall(old.code(was.path, was.lines))
        earlier, found = (_runs(wanted, token, *side) for side in ((old, before), (new, after)))
    place = next((index for index, lines in enumerate(earlier) if overlap(lines, was.lines)), None)
    if place is not None and len(found) == len(earlier):
        return Span(path=after.path, lines=found[place])
    # A twin of the quote was added or removed, so only the diff can tell which one is ours.
    there = corresponding(was, before, old.snapshot, after, new.snapshot) if found else None
    ours = [lines for lines in found if there and overlap(lines, there.lines)] or (
        found if len(earlier) < 2 else []
    )
    return Span(path=after.path, lines=ours[0]) if ours else None


def _elsewhere(anchor: Anchor, was: Span, releases: Releases) -> Span | None:
    """The one place that has the quote now and did not before. An old twin is not what became of it."""
    commentary = releases.old.is_commentary(was.path, was.lines)
    fresh = []
    for path in releases.differing:
        whole = _whole(releases.new, path) if file_role(path) == file_role(was.path) else None
        for lines in _occurrences(anchor, releases.new, whole, commentary) if whole else ():
            homes = releases.new.homes(path, lines)
            origins = [span_of(origin) for home in homes if (origin := releases.backwards.heir(home))]
            places = origins if homes else [_whole(releases.old, releases.backwards.file(path))]
            if not any(place and _occurrences(anchor, releases.old, place, commentary) for place in places):
                fresh.append(Span(path=path, lines=lines))
    return fresh[0] if len(fresh) == 1 else None


def _occurrences(anchor: Anchor, release: Release, within: Span, commentary: bool) -> list[Lines]:
    """Code that was commented out is not the code that was quoted."""
    path = within.path
    found = find_quote(
        anchor.quote, release.snapshot.text(path), prose=is_prose(path), flattened="\n" not in anchor.quote
    )
    return [
        lines
        for lines in found
        if overlap(lines, within.lines) and release.is_commentary(path, lines) == commentary
    ]


def _runs(wanted: list[str], token: re.Pattern[str], release: Release, within: Span) -> list[Lines]:
    code = enumerate(release.code(within.path, within.lines).split("\n"), within.lines[0])
    numbered = [(word, number) for number, line in code for word in token.findall(line)]
    words = [word for word, _ in numbered]
    return [
        (numbered[start][1], numbered[start + len(wanted) - 1][1])
        for start, word in enumerate(words)
        if wanted and word == wanted[0] and words[start : start + len(wanted)] == wanted
    ]


def _passage_changes(was: Span, now: Span, releases: Releases) -> list[Change]:
    old, new = releases.old, releases.new
    if fingerprint(old.snapshot, was.path, was.lines) == fingerprint(new.snapshot, now.path, now.lines):
        return []
    return [Change(tie="quoted", old=_passage(old, was), new=_passage(new, now))]


def _passage(release: Release, span: Span) -> Span:
    """The lines with their definition or paragraph, or in other code with what stands around them."""
    if homes := release.homes(span.path, span.lines):
        return _extent(homes)
    text, in_code = release.snapshot.lines(span.path), release.syntax(span.path) is not None
    first, last = span.lines
    if in_code or is_prose(span.path) or file_role(span.path) == "code":
        while first > max(1, span.lines[0] - _PASSAGE) and (in_code or text[first - 2].strip()):
            first -= 1
        while last < min(len(text), span.lines[1] + _PASSAGE) and (in_code or text[last].strip()):
            last += 1
    return Span(path=span.path, lines=(first, last))


def _extent(definitions: Sequence[Definition]) -> Span:
    lines = [line for each in definitions if each.path == definitions[0].path for line in each.lines]
    return Span(path=definitions[0].path, lines=(min(lines), max(lines)), name=definitions[0].name)


def _whole(release: Release, path: str | None) -> Span | None:
    text = release.snapshot.text(path) if path else ""
    count = text.count("\n") + (not text.endswith("\n"))
    return Span(path=path, lines=(1, count)) if path and text else None
