"""The validators of the project that published the report format."""

from commonplace.lib.agentic_analysis import ledger, records
from commonplace.lib.quote_matching import parse_blockquotes, ranged_prose_anchors


def publisher_errors(markdown):
    return [
        *(citation.error for citation in parse_blockquotes(markdown) if citation.error),
        *ranged_prose_anchors(markdown),
        *ledger.epistemic_ledger_errors(markdown),
        *records.record_reference_errors(markdown),
        *records.route_field_errors(markdown),
        *records.conclusion_status_errors(markdown),
    ]
