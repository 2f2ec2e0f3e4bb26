"""The template's controlled values and record IDs. Schemas, prompts, readers and writers derive from here."""

import re
from enum import StrEnum

REPORT_TYPE = "agentic-system-analyses/types/agentic-system-epistemic-report.md"
NO_ROUTE = "no route found within boundary"
SEE_RECORD = "see record"


class RouteFunction(StrEnum):
    TRANSFORMATION = "content transformation"
    CHECK = "check/evidence production"
    DISPOSITION = "disposition/acceptance"
    RETENTION = "retention"
    INTEGRATION = "lifecycle integration"
    SELECTION = "operational admission/selection/consumption"
    ADAPTATION = "behavior/policy adaptation"
    LINEAGE = "lineage/freshness/recovery"


OTHER_FUNCTION = "other — "  # followed by free text


class ArchitecturalStatus(StrEnum):
    IMPLEMENTED = "implemented"
    OBSERVED = "observed, implementation uninspected"
    DOCTRINE = "doctrine only"
    ABSENT = NO_ROUTE
    UNKNOWN = "not determinable"


class Relation(StrEnum):
    ACQUISITION = "truth-apt transformation: acquisition/import"
    RESHAPING = "truth-apt transformation: non-ampliative reshaping"
    DERIVATION = "truth-apt transformation: entailed derivation"
    CONJECTURE = "truth-apt transformation: ampliative conjecture"
    INDETERMINATE = "truth-apt transformation: indeterminate"
    POLICY = "non-truth-apt policy/content update"  # followed by ": " and free text
    UNCHANGED = "no content change"


class Force(StrEnum):
    ADVISORY = "advisory"
    RANKING = "ranking"
    PERMISSIVE = "permissive"
    ENFORCING = "enforcing"


class ConclusionStatus(StrEnum):
    ABSENT = "absent"
    INAPPLICABLE = "inapplicable"
    UNINSPECTED = "uninspected"
    CLAIMED = "claimed"
    AFFORDED = "afforded"
    WIRED = "wired"
    OBSERVED = "observed"
    CAUSAL = "causally supported"


class Severity(StrEnum):
    """How much a finding would hurt someone who relies on the system, the worst first."""

    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class Reach(StrEnum):
    """Who meets a finding, the most people first. Dead code gives no finding."""

    DEFAULT = "default"
    OPT_IN = "opt-in"
    DEPRECATED = "deprecated"


MOST_FINDING_WORDS = 80  # in its trigger, consequence, remedy and disclosure together

# How a paragraph of the scope or the conclusion says that work was left unfinished.
SAYS_PARTIAL = re.compile(r"\b(?:this|the) (?:report|audit|refresh) is partial\b", re.IGNORECASE)


class RecordKind(StrEnum):
    OBJECT = "OBJ"
    ROUTE = "RTE"
    CLAIM = "CLM"
    COMPONENT = "CMP"
    ABSENCE = "ABS"
    AUTHORITY_PATH = "BAP"
    FINDING = "FND"


OWN_PREFIX = "EPI"
SIBLING_PREFIXES = ("RT", "MEM", "WF")

NAME_PATTERN = r"[a-z][a-z0-9]*(?:-[a-z][a-z0-9]*){0,2}"
_PREFIXES = "|".join((OWN_PREFIX, *SIBLING_PREFIXES))
RECORD_ID = re.compile(rf"(?<![\w-])(?:{_PREFIXES})-(?:{'|'.join(RecordKind)})-{NAME_PATTERN}(?![\w-])")


def record_id(kind: RecordKind, name: str) -> str:
    return f"{OWN_PREFIX}-{kind}-{name}"


def cited_ids(text: str) -> list[str]:
    """The record IDs in a text, in order, each once."""
    return list(dict.fromkeys(RECORD_ID.findall(text)))
