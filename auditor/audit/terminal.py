"""An estimate as the terminal shows it."""

from auditor.audit.estimate import Estimate
from auditor.records.source import say_masked, say_skipped
from auditor.records.text import counted
from auditor.report.terminal.run import labelled


def estimate_text(estimate: Estimate, max_cost: float | None) -> str:
    cost = estimate.cost_usd
    if cost is None:
        price = f"not known: {estimate.model} has no list price" if estimate.model else "pass --model for it"
    else:
        price = f"about ${cost:,.2f} with {estimate.model}, at list prices" if cost else "nothing"
    read, written = round(estimate.input_tokens, -3), round(estimate.output_tokens, -3)
    areas, cacheable = counted(estimate.areas, "area"), round(estimate.cacheable_tokens, -3)
    stops = max_cost is not None and (cost or 0) > max_cost
    lines = {
        "Reads": f"{estimate.lines_read:,} of {counted(estimate.lines, 'line')}, in {areas}",
        "Writes": f"up to {counted(estimate.findings, 'finding')} and {counted(estimate.routes, 'route')}",
        "Skipped": say_skipped(estimate.skipped),
        "Masked": say_masked(estimate.masked),
        "Calls": f"about {estimate.calls:,}",
        "Tokens": f"about {read:,} in, of which {cacheable:,} can be cached, and {written:,} out",
        "Cost": price,
        "Limit": f"--max-cost {max_cost:g} will probably cover only the best areas" if stops else "",
        "Not in it": "a model's hidden reasoning, and calls that are already recorded",
    }
    return labelled(f"Estimate for an audit of {estimate.system}. No model was called.", lines)
