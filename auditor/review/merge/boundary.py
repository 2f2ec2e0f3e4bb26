"""What a merged report says of itself: who wrote what, what was read, and what was left unfinished."""

import re
from collections.abc import Iterator, Sequence

from auditor.records.coverage import PART, SKIPPED
from auditor.records.report import CoverageRow, Report
from auditor.records.vocabulary import RECORD_ID, SAYS_PARTIAL, cited_ids
from auditor.review.decisions import Choice
from auditor.review.merge.selection import Selection
from auditor.review.merge.trace import ACCOUNT, account, findings_note, rejections

_PARTIAL = "This report is partial: the draft that it draws on left work unfinished."
_CREDIT = re.compile(r"^From the (?:draft|earlier report)(?: \([^()]*\))?: ")
_EARLIER = "(From an earlier report.)"
_JUST_READ = re.compile(rf"Read; {RECORD_ID.pattern}\.(?: {re.escape(_EARLIER)})?")
# An audit's counts, in its first paragraphs and in its rows. What a reviewer has added to them stays.
_COUNTS = re.compile(
    r"A static survey of \d.*? no absence is claimed for it\."
    r"|The crew read \d.*? are not counted\.|The readers' leads gave .*? Unchecked: [\d,]+\."
    r"| ?The audit was limited to paths that match .*?\.(?= |$)| ?Masked as possible secrets: \S+ values?\."
    r"| ?The rest is unread, apart from lookups, and no absence is claimed for it\."
    r"|\d[\d,]* files? and [\d,]+ lines? surveyed\..*? unread\.(?: For want of a .*? search\.)?"
    r"|\d[\d,]* of [\d,]+ lines read\.(?: Not read: .*?`\.)?"
)


def first_section(merged: Report, chosen: Selection, reference: Report) -> Report:
    """`merged` has its records already, and otherwise the first section of `reference`."""
    draft = chosen.draft
    # The draft's account of its reading then stands in for the earlier one.
    recounted = bool(chosen.taken) and any(row.operation == PART for row in draft.coverage)
    parts: dict[str, object] = {"rejections": rejections(chosen, recounted=recounted)}
    if chosen.taken or not reference.boundary:
        parts |= {"boundary": chosen.snapshot.identity.boundary, "source": chosen.snapshot.identity}
    decided = {each.decision for each in chosen.decided.values()}
    is_changed = chosen.taken or chosen.dropped or reference != chosen.reference or Choice.EDIT in decided
    if not is_changed and parts["rejections"] == reference.rejections:
        return merged.model_copy(update={**parts, "run_id": reference.run_id or draft.run_id})
    partial = [_PARTIAL] if chosen.taken and draft.partial else []
    earlier, conclusion = merged.scope, merged.conclusion
    if recounted:
        earlier = [_COUNTS.sub("", text).strip() for text in earlier if not SAYS_PARTIAL.search(text)]
        conclusion = [text for text in conclusion if cited_ids(text) or not SAYS_PARTIAL.match(text)]
    parts |= {
        "run_id": _run_id(chosen),
        "scope": list(dict.fromkeys([*partial, account(chosen), *_accounts(chosen, earlier)])),
        "coverage": list(_coverage(chosen, reference, recounted)),
        "conclusion": list(dict.fromkeys(partial + conclusion)),
        "findings_intro": findings_note(chosen, merged.findings_intro),
    }
    return merged.model_copy(update=parts)


def restated(row: CoverageRow, faults: Sequence[str]) -> CoverageRow:
    """A row that no longer gives as the source's those files which the source lacks, and says so."""
    absent = [path for fault in faults for path in re.findall(r"^The source has no file (.+)\.$", fault)]
    cells = row.model_dump()
    for path in absent:
        folder, _, name = path.rpartition("/")
        spelled = re.compile(rf"`?{re.escape(path)}`?")
        said = f"{name} in {folder} (not in this source)"
        cells = {key: said.join(spelled.split(text)) for key, text in cells.items()}
    return CoverageRow(**cells)


def _run_id(chosen: Selection) -> str:
    """The draft's, whose run has the calls behind what was taken. Never the reference's."""
    earlier = chosen.reference.run_id
    name = (chosen.draft.run_id if chosen.taken else "") or earlier or chosen.draft.run_id
    if not name or name != earlier:
        return name
    stem, _, number = name.rpartition("-")
    return f"{stem}-{int(number) + 1:02}" if number.isdecimal() else f"{name}-02"


def _accounts(chosen: Selection, earlier: Sequence[str]) -> Iterator[str]:
    """Each report's own first paragraphs, under its name, since they are true of that report alone."""
    if not chosen.taken:
        yield from earlier
        return
    drafted = list(map(chosen.from_draft.text, chosen.draft.scope))
    for text in drafted:
        yield text if text in earlier or _is_dated(text) else _credited(text, "draft", chosen.draft)
    for text in earlier:
        if _CREDIT.sub("", f"{text} ").strip() not in ("", *drafted):
            yield text if _is_dated(text) else _credited(text, "earlier report", chosen.reference)


def _is_dated(text: str) -> bool:
    return bool(_CREDIT.match(text)) or text.startswith(ACCOUNT)


def _credited(text: str, role: str, report: Report) -> str:
    return f"From the {role}{f' ({report.run_id})' if report.run_id else ''}: {text}"


def _coverage(chosen: Selection, reference: Report, recounted: bool) -> Iterator[CoverageRow]:
    """The rows of the records that stand, and every row of the draft about what it did not read."""
    drafted = [
        chosen.from_draft.applied(row)
        for row in (chosen.draft.coverage if chosen.taken else ())
        if not (differing := chosen.disputed.intersection(cited_ids(row.coverage))) or differing & chosen.new
    ]
    covered = set(cited_ids(" ".join(row.coverage for row in drafted)))
    is_other_source = bool(chosen.taken) and reference.boundary != chosen.snapshot.identity.boundary
    remarks: dict[str, str] = {}
    outdated: list[str] = []
    for old in reference.coverage:
        row, cited = chosen.from_reference.applied(old), set(cited_ids(old.coverage))
        heirs = chosen.from_reference.ids(old.coverage)
        if recounted and row.operation in (PART, SKIPPED):
            remarks[row.paths] = _COUNTS.sub("", row.coverage).strip() if row.operation == PART else ""
        elif row in drafted or (_JUST_READ.fullmatch(row.coverage) and covered.issuperset(heirs)):
            continue
        elif cited and cited <= chosen.gone and covered.issuperset(heirs):
            outdated += [old.operation] * (not _JUST_READ.fullmatch(old.coverage))
        elif is_other_source and _EARLIER not in row.coverage:
            yield row.model_copy(update={"coverage": f"{row.coverage} {_EARLIER}"})
        else:
            yield row
    if outdated:
        chosen.notices.append(f"Coverage rows that went with their records: {'; '.join(outdated)}.")
    for row in drafted:
        remark = remarks.get(row.paths, "") if row.operation == PART else ""
        yield (
            row if remark in row.coverage else row.model_copy(update={"coverage": f"{row.coverage} {remark}"})
        )
