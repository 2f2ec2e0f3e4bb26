"""Putting the open points as few enough questions: one by one where that fits, and else as lists."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from auditor.review.agenda.points import Point, Topic
from auditor.review.decisions import Choice, Decision

MOST_QUESTIONS = 25
_NEWS = (Topic.REWORDED, Topic.OTHERS, Topic.ROUTES, Topic.FINDINGS)
_DISPUTES = (Topic.STALE, Topic.MISSED, Topic.CONTRADICTED, Topic.REOPENED)
# Which topics become lists, of what length, until the questions are few enough.
_STEPS = [(topic, size) for topics in (_NEWS, _DISPUTES) for size in (10, 25) for topic in topics]


@dataclass(frozen=True)
class Question:
    topic: Topic
    points: list[Point]


def questions(decided: Mapping[Point, Decision]) -> list[Question]:
    waiting: dict[Topic, list[Point]] = {topic: [] for topic in Topic}
    for point, decision in decided.items():
        if decision.decision is Choice.OPEN:
            waiting[Topic.REOPENED if decision.reopened else point.topic].append(point)
    sizes = dict.fromkeys(Topic, 1)
    for topic, size in _STEPS:
        if sum(ceil(len(waiting[each]) / sizes[each]) for each in Topic) > MOST_QUESTIONS:
            sizes[topic] = size
    return [
        Question(topic, points[start : start + sizes[topic]])
        for topic, points in waiting.items()
        for start in range(0, len(points), sizes[topic])
    ]
