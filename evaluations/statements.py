"""How many statements in accepted route records does the code support? A separate model grades a sample."""

import random
import re

from pydantic import BaseModel, Field

from auditor.crew.answers import RouteDraft
from auditor.crew.replies import Refused
from auditor.crew.team import Team
from auditor.evaluate.scores import Figure, Result
from auditor.records.report import Route, labels
from evaluations.trial import Accepted, ask, each, run_trial

SEED, SIZE = 1, 100
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z`])")
# These say what the record did not see or how it is classed, which the code cannot bear out.
_NOT_ABOUT_CODE = ("evidence_limits", "implementation_status", "operation_status")


class Grade(BaseModel):
    number: int
    reason: str = Field(description="one short sentence")
    supported: bool


class Grades(BaseModel):
    grades: list[Grade]


def statements(draft: RouteDraft) -> list[str]:
    fields = {
        label: getattr(draft, name) for name, label in labels(Route).items() if name not in _NOT_ABOUT_CODE
    }
    return [
        f"({label}) {sentence}"
        for label, text in {"Summary": " ".join(draft.summary), **fields}.items()
        if not text.startswith("uninspected")
        for sentence in _SENTENCE_END.split(text)
    ]


def trial(team: Team, routes: list[Accepted]) -> Result:
    population = [(route.name, text) for route in routes for text in statements(route.draft)]
    sample = random.Random(SEED).sample(population, min(SIZE, len(population)))

    def grade(route: Accepted) -> list[str]:
        texts = [text for name, text in sample if name == route.name]

        def unsupported(answer: Grades) -> list[str]:
            if sorted(item.number for item in answer.grades) != list(range(1, len(texts) + 1)):
                raise Refused("Grade each statement once.")
            return [
                f"{route.name}: {texts[item.number - 1]} Grader: {item.reason}"
                for item in answer.grades
                if not item.supported
            ]

        shown = {
            "evidence": route.evidence,
            "draft": route.draft.model_dump_json(indent=1),
            "statements": texts,
        }
        return ask(team, "grader", "grade", route.name, Grades, unsupported, **shown) if texts else []

    failed = [text for texts in each(grade, routes) for text in texts]
    team.connection.raise_if_pending()
    return Result(
        title="Statements that the code supports",
        date=team.connection.date,
        method=f"A seeded random sample of the {len(population)} sentences in the summaries and fields of "
        f"{len(routes)} accepted routes, graded against each route's evidence. Model-labelled by "
        f"{team.connection.model}.",
        figures=[Figure(name="Supported", count=len(sample) - len(failed), total=len(sample))],
        lists={"Unsupported": failed},
    )


if __name__ == "__main__":
    run_trial("statements", trial)
