"""Asking the real crew one small task that belongs to no job."""

import json
from contextlib import contextmanager
from unittest.mock import patch

from pydantic import BaseModel

from auditor.crew.evidence import Evidence
from auditor.crew.prompts import definitions
from auditor.crew.team import Team
from auditor.source.spec import open_source
from tests.support.asking import connection_to
from tests.support.trees import write_tree

SHOP = {
    "shop/till.py": "RATE = 3\n\n\nclass Till:\n    def total(self, count):\n        return count * RATE\n",
    "shop/stock.py": "".join(f"ITEM_{number} = 'shelf {number}'\n" for number in range(60)),
    "docs/till.md": "RATE is the price of an item.\n",
}
TASKS = {
    role: {"agent": role, "description": "evidence.j2", "expected_output": "Your words."}
    for role in ("reader", "skeptic")
}


class Words(BaseModel):
    words: list[str]


def words(*said):
    return json.dumps({"words": said})


def action(tool, **arguments):
    return f"Action: {tool}\nAction Input: {json.dumps(arguments)}\n"


@contextmanager
def team_at(folder, server=None, **settings):
    snapshot = open_source(write_tree(folder / "source", SHOP))
    with connection_to(server, **settings) as connection, patch.dict(definitions("tasks.yaml"), TASKS):
        yield Team(connection, snapshot)


def quiz(team, subject="till", role="reader", accept=lambda answer: answer.words, **options):
    evidence = Evidence(searches=(f"About {subject}.",))
    return team.ask(role, subject, {"evidence": evidence}, Words, accept, **options)
