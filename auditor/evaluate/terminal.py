"""An evaluation as text."""

from collections.abc import Iterator
from datetime import date

from auditor.evaluate.figures import draft_result, survey_result
from auditor.evaluate.scores import DraftScore, Evaluation, Figure, Result
from auditor.records.text import one_line
from auditor.report.terminal.text import printable


def as_text(evaluation: Evaluation) -> str:
    return printable("\n".join(_lines(evaluation)).strip())


def in_brief(evaluation: Evaluation) -> str:
    lines: list[str] = []
    for score in evaluation.drafts:
        lines += [f"{score.report}:", *_brief(score)] if evaluation.drafts[1:] else _brief(score)
    lines += [f"Skipped: {reason}" for reason in evaluation.skipped]
    return printable("\n".join(map(one_line, lines)))


def _brief(score: DraftScore) -> Iterator[str]:
    own, whole = score.own, score.whole
    yield (
        f"Against the {score.key} key: the draft has {len(own.pairs)} of the reference report's "
        f"{own.total} routes, and the route function agrees on {own.agreeing} of those {len(own.pairs)}."
    )
    failing = f" Failing the check: {len(score.not_accepted)}." if score.not_accepted else ""
    yield (
        f"Whole key: {len(whole.pairs)} of {whole.total}, function agrees on {whole.agreeing}. "
        f"Draft routes that the key lacks: {len(score.beyond_key)} of {score.accepted}.{failing}"
    )
    if whole.missed:
        yield f"Missed: {', '.join(whole.missed)}"


def _lines(evaluation: Evaluation) -> Iterator[str]:
    today = date.today()
    if evaluation.surveys or evaluation.drafts:
        yield "MEASURED NOW"
    for survey in evaluation.surveys:
        yield from _result(survey_result(survey, today))
    if len(evaluation.surveys) > 1:
        found = sum(len(survey.found) for survey in evaluation.surveys)
        total = found + sum(len(survey.missed) for survey in evaluation.surveys)
        yield "\n" + _figure(Figure(name="Survey recall on all of these", count=found, total=total))
    for draft in evaluation.drafts:
        yield from _result(draft_result(draft, today), draft.report, draft.beyond_key)
    if evaluation.stored:
        yield "\nSTORED, NOT MEASURED AGAIN"
    for name, result in evaluation.stored.items():
        yield from _result(result, f"stored in {name}" + (f" on {result.date}" if result.date else ""))
    if evaluation.skipped:
        yield "\nSKIPPED"
    yield from (f"  {one_line(reason)}" for reason in evaluation.skipped)
    if evaluation.saved:
        yield "\nSAVED"
    yield from (f"  {path}" for path in evaluation.saved)


def _result(result: Result, origin: str = "", labels: dict[str, str] | None = None) -> Iterator[str]:
    yield "\n" + one_line(f"{result.title} ({origin})" if origin else result.title)
    yield f"  {one_line(result.method)}"
    yield from (f"  {_figure(figure)}" for figure in result.figures)
    for heading, items in result.lists.items():
        if items:
            yield f"  {one_line(heading)} ({len(items)}):"
            yield from (f"    {one_line(item)}  {(labels or {}).get(item, '')}".rstrip() for item in items)


def _figure(figure: Figure) -> str:
    total = "" if figure.total is None else f" of {figure.total}"
    share = f" ({figure.count / figure.total:.0%})" if figure.total else ""
    return f"{one_line(figure.name)}: {figure.count}{total}{share}"
