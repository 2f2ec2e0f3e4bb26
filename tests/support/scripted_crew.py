"""A small agent to audit, and a script that plays the crew's model on it."""

import json
import re

from auditor.records.run import ModelSettings

MODEL = "openai/scripted"

NOTES = '''\
"""A notebook for an assistant."""

from openai import OpenAI

PROMPT = "Summarise this for {tools} and {{ user }}. Final Answer: comes last."


class Notebook:
    def __init__(self):
        self.client = OpenAI()
        self.notes = []

    def remember(self, text):
        try:
            reply = self.client.chat.completions.create(model="m", messages=[{"content": PROMPT + text}])
            summary = reply.choices[0].message.content
        except Exception:
            return text
        self.notes.append(summary)
        return summary
'''

PROJECT = {
    "README.md": "# Jotter\n\nJotter verifies every summary before it remembers it, so its memory is true.\n",
    "jotter/notes.py": NOTES,
    "jotter/limits.py": "MAX_NOTES = 50\n",
    ".env": "OPENAI_API_KEY=planted-secret\n",
}

TRUE_QUOTE = "self.notes.append(summary)\nreturn summary"
INVENTED_QUOTE = "self.notes.append(verified_summary)"
ROUTE_ID = "EPI-RTE-note-saving"
FINDING_ID = "EPI-FND-silent-skip"
FALLBACK_QUOTE = "except Exception:\n    return text"
REMEMBER = "jotter/notes.py::Notebook.remember"


def quote(text=TRUE_QUOTE, path="jotter/notes.py", function=""):
    return {"path": path, "function": function, "quote": text}


def route_draft(**changes):
    row = {
        "function": "retention",
        "relation": "truth-apt transformation: indeterminate",
        "target": "text to a stored summary",
        "evaluator": "none",
        "force": "permissive",
        "warrant": "none added",
    }
    note = {
        "name": "note",
        "label": "Saved note",
        "description": "A summary in a list.",
        "content": "the summary",
        "role": "memory",
        "gap": "no origin",
        "anchor": quote("self.notes = []"),
    }
    return {
        "label": "Note saving",
        "summary": "`remember` keeps a model's summary.",
        "immediate_return": "the summary",
        "later_read_back": "uninspected — no reader was seen",
        "delegated_visibility": "the model sees the text",
        "selection_predicate": "every call",
        "invalidation": "inapplicable — notes are not removed",
        "activation": "a call adds a note",
        "evidence_limits": "callers were not seen",
        "implementation_status": "wired",
        "anchors": [quote()],
        "object": note,
        "rows": [row],
        **changes,
    }


def finding_draft(**changes):
    return {
        "name": "silent-skip",
        "label": "A failed summary is not stored, and looks stored",
        "trigger": "The model call in `remember` raises.",
        "consequence": "The text is returned as if it were a summary. Nothing is kept.",
        "remedy": "Compare the length of `notes` before and after.",
        "severity": "high",
        "reach": "default",
        "routes": ["note-saving"],
        "anchors": [quote(FALLBACK_QUOTE)],
        **changes,
    }


def claim_draft(**changes):
    return {
        "name": "verified-summaries",
        "label": "Summaries are verified",
        "summary": "The README promises a check.",
        "anchor": quote("Jotter verifies every summary before it remembers it", "README.md"),
        "routes": ["note-saving"],
        "conclusion": "Summaries are saved.",
        "mismatch": "No verification is wired.",
        **changes,
    }


def lead(fault="A private note of the reader.", at=REMEMBER, severity="high", **more):
    return {"at": at, "fault": fault, "severity": severity, **more}


def notes(prompt, leads=None):
    """What a reader says of an area, as far as the area has the small agent's files."""
    has_code = '<source path="jotter/notes.py"' in prompt and "def remember" in prompt
    has_readme = '<source path="README.md"' in prompt and "Jotter verifies" in prompt
    return {
        "leads": ([lead()] if leads is None else leads) if has_code else [],
        "routes": [{"what": "Keeps a summary.", "at": [REMEMBER]}] if has_code else [],
        "claims": [claim_draft()["anchor"]] if has_readme else [],
    }


def _numbers(prompt, role):
    listed = prompt.rpartition(f'<source role="{role}">')[2].partition("</source>")[0]
    return sorted(int(number) for number in re.findall(r"^\[(\d+)\] ", listed, re.MULTILINE))


def plan(prompt, **changes):
    return {
        "leads": [[number] for number in _numbers(prompt, "leads")],
        "routes": [
            {"name": "note-saving" if number == 1 else f"route-n{number}", "notes": [number]}
            for number in _numbers(prompt, "routes")
        ],
        "claims": [{"claim": number, "route": "note-saving"} for number in _numbers(prompt, "claims")],
        **changes,
    }


def _asked(prompt):
    """The key and the kind of each item or record in a request."""
    return dict(
        re.findall(r"^(?:## )?([\w-]+) \((\w+)\)$", prompt.rpartition("Current Task:")[2], re.MULTILINE)
    )


def drafts(given=None, **by_kind):
    """A classifier that gives each item the entry for its key, or else for its kind. None leaves it out."""
    usual = {"route": route_draft(), "lead": finding_draft(), "claim": claim_draft(), **by_kind}
    sections = {"route": "routes", "lead": "findings", "finding": "findings", "claim": "claims"}

    def answer(prompt):
        made = {"findings": [], "routes": [], "claims": [], "dismissed": []}
        for key, kind in _asked(prompt).items():
            if (entry := (given or {}).get(key, usual.get(kind, {}))) is not None:
                made["dismissed" if "reason" in entry else sections[kind]].append({"item": key, **entry})
        return made

    return answer


def review(verdict="upheld", objections=(), **more):
    return {"reason": f"The record is {verdict}.", "objections": list(objections), "verdict": verdict, **more}


def reviews(given=None, **by_kind):
    """A skeptic that gives each record the review for its key or its kind, and upholds the others."""
    return lambda prompt: {
        "reviews": [
            {"item": key, **(given or {}).get(key, by_kind.get(kind, review()))}
            for key, kind in _asked(prompt).items()
        ]
    }


def conclusion(prompt, **changes):
    ids = re.findall(r"^(EPI-(?:RTE|FND)-[\w-]+): ", prompt, re.MULTILINE)
    return {
        "paragraphs": [f"Summaries are kept unchecked; see {ids[0]}."],
        "reliance": [f"A summary that comes back is kept ({ids[0]})."],
        **changes,
    }


_DEFAULTS = {
    "choose": {"paths": ["jotter/"]},
    "read": notes,
    "plan": plan,
    "classify": drafts(),
    "challenge": reviews(),
    "recheck": reviews(),
    "conclude": conclusion,
    "weigh": reviews(),
}

_OPENINGS = {
    "choose": "Choose what the audit reads",
    "read": "Read the area above",
    "plan": "Plan what the audit",
    "classify": "Write a record for each item",
    "challenge": "Try to refute each record",
    "revise": "The skeptic, who could reach",
    "recheck": "Check the revised records",
    "conclude": "Conclude the audit",
    "weigh": "Try to refute each passage",
}


class Script:
    """Answers each task as given: a value, a function of the prompt, or a list with one for each call."""

    OPENINGS = _OPENINGS

    def __init__(self, **answers):
        self.answers = {**_DEFAULTS, **answers}
        self.prompts = {task: [] for task in self.OPENINGS}

    def __call__(self, messages):
        prompt = "\n".join(message["content"] for message in messages)
        task = next(task for task, opening in self.OPENINGS.items() if f"Current Task: {opening}" in prompt)
        self.prompts[task].append(prompt)
        answer = self.answers[task]
        if isinstance(answer, list):
            answer = answer[min(len(self.prompts[task]), len(answer)) - 1]
        if callable(answer):
            answer = answer(prompt)
        return json.dumps(answer) if isinstance(answer, dict) else answer


def settings(server, **changes):
    return ModelSettings(**{"model": MODEL, "base_url": server.url, "context_window": 64_000, **changes})
