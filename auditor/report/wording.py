"""How the summary, the terminal and SARIF speak of findings."""

from collections import Counter
from collections.abc import Sequence

from auditor.records.report import Finding
from auditor.records.text import counted, one_line
from auditor.records.vocabulary import Reach, Severity

_REACH: dict[str, str] = {Reach.DEFAULT: "in normal use", Reach.DEPRECATED: "in deprecated code"}


def reach(value: str) -> str:
    return _REACH.get(value, value)


def grade(finding: Finding) -> str:
    """Such as "high, on by default, reproduced"."""
    parts = (finding.severity, reach(finding.reach), "reproduced" * finding.reproduced)
    return ", ".join(filter(None, parts))


def place(finding: Finding) -> str:
    """The path and line of its first quote."""
    anchor = next((each for each in finding.anchors if each.path), None)
    if anchor is None:
        return ""
    return one_line(f"{anchor.path}:{anchor.lines[0]}" if anchor.lines else anchor.path)


def tally(findings: Sequence[Finding]) -> str:
    """Such as "3 findings (1 high, 2 low)"."""
    counts = Counter(finding.severity for finding in findings)
    known = ", ".join(f"{counts[severity]} {severity}" for severity in Severity if counts[severity])
    return counted(len(findings), "finding") + (f" ({known})" if known else "")


def sentences(*texts: str) -> str:
    """Fields in a row, each ending as a sentence does."""
    return " ".join(
        text if text.rstrip("\"”')").endswith(tuple(".!?…")) else f"{text}." for text in texts if text
    )


def clipped(text: str, most_words: int) -> str:
    """The text, or as many of its sentences as fit, or else of its words."""
    words = text.split()
    if len(words) <= most_words:
        return text
    ends = [
        end
        for end, word in enumerate(words[:most_words], 1)
        if word.endswith(".") and words[end][0].isupper()
    ]
    return " ".join(words[: ends[-1] if ends else most_words - 1]) + " …" * (
        not ends or ends[-1] < most_words
    )
