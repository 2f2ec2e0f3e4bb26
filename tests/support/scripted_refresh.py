"""A script that plays the crew's model in a refresh of the small agent."""

import re

from tests.support.scripted_crew import Script, reviews

CONFIRMED = {"ruling": "confirmed", "cause": "none", "reason": "It does not matter."}
NOTHING = {"leads": [], "routes": []}


def _asked(prompt):
    return re.findall(r"^(?:## )?(EPI-[\w-]+) \(\w+\)$", prompt.rpartition("Current Task:")[2], re.MULTILINE)


def rulings(given=None):
    """A classifier that gives each record the ruling for its ID, and confirms the others."""
    return lambda prompt: {
        "rulings": [{"item": key, **(given or {}).get(key, CONFIRMED)} for key in _asked(prompt)]
    }


def origins(origin):
    return lambda prompt: {
        "origins": [{"item": key, "origin": origin, "reason": f"It is {origin}."} for key in _asked(prompt)]
    }


def reconclusion(prompt):
    """Keeps what is not stale, and writes one paragraph in place of what is."""
    kept = re.findall(r"^(\[P\d+\]) (?!\(stale\))", prompt, re.MULTILINE)
    ids = re.findall(r"^(EPI-(?:RTE|FND)-[\w-]+): ", prompt, re.MULTILINE)
    return {
        "paragraphs": kept + [f"A failed summary is dropped ({ids[0]})."] * ("(stale)" in prompt or not kept)
    }


class RefreshScript(Script):
    OPENINGS = {
        **Script.OPENINGS,
        "reread": "Read what changed",
        "rule": "Rule on each record",
        "contest": "Test each ruling",
        "amend": "Amend each ruling",
        "recontest": "Check the amended rulings",
        "verify": "Verify each fix",
        "date": "Say of each finding",
        "reconclude": "Bring the conclusion",
    }

    def __init__(self, **answers):
        usual = {
            "reread": NOTHING,
            "rule": rulings(),
            "date": origins("introduced"),
            "reconclude": reconclusion,
        }
        super().__init__(
            **{**usual, **dict.fromkeys(("contest", "recontest", "verify"), reviews()), **answers}
        )
