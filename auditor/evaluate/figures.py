"""Scores as named figures, which is how they are printed and stored."""

from datetime import date

from auditor.evaluate.scores import DraftScore, Figure, Result, SurveyScore


def survey_result(score: SurveyScore, day: date) -> Result:
    found = Figure(name="Key routes reached", count=len(score.found), total=len(score.found + score.missed))
    return Result(
        title=f"Survey recall on {score.key}",
        date=day,
        method=f"The survey's candidates in rank order, up to {score.budget_lines:,} lines.",
        figures=[found],
        lists={"Missed": score.missed},
    )


def draft_result(score: DraftScore, day: date) -> Result:
    figures = []
    for name, recall in (("own routes", score.own), ("whole key", score.whole)):
        figures += [
            Figure(name=f"Found, {name}", count=len(recall.pairs), total=recall.total),
            Figure(name=f"Route function agrees, {name}", count=recall.agreeing, total=len(recall.pairs)),
        ]
    routes = score.accepted + len(score.not_accepted)
    figures.append(Figure(name="Draft routes that pass the check", count=score.accepted, total=routes))
    figures += [Figure(name=f"Stopped by the {stage}", count=count) for stage, count in score.stopped.items()]
    if score.sent_back is not None:
        figures.append(Figure(name="Answers that the checker sent back", count=score.sent_back))
    author = f" The draft is by {score.model}." if score.model else ""
    return Result(
        title=f"Draft recall on {score.key}",
        date=day,
        method=f"A key route is found when a draft route of its own quotes the same function.{author}",
        figures=figures,
        lists={
            "Missed": score.whole.missed,
            "Another route function": score.whole.other_function,
            "Left out, as anchored only in prose, tests or CI files": score.left_out,
            "Draft routes that fail the check": score.not_accepted,
            "Draft routes that the key lacks": list(score.beyond_key),
        },
    )
