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


def quote(text=TRUE_QUOTE, path="jotter/notes.py"):
    return {"path": path, "quote": text}


def route_draft(**changes):
    row = {
        "function": "retention",
        "object": "note",
        "relation": "truth-apt transformation: indeterminate",
        "target": "text to a stored summary",
        "evaluator": "none",
        "timing": "on each call",
        "result": "a stored note",
        "force": "permissive",
        "force_detail": "any summary is kept",
        "epistemic_authority": "none added",
        "operational_authority": "adds a note",
        "authority_path": "model → list → caller",
        "gap": "no check",
    }
    note = {
        "name": "note",
        "label": "notes",
        "description": "A summary in a list.",
        "content": "the summary",
        "role": "memory",
        "gap": "no origin",
        "anchor": quote("self.notes = []"),
    }
    return {
        "label": "Note saving",
        "summary": ["`remember` keeps a model's summary."],
        "immediate_return": "the summary",
        "later_read_back": "uninspected — no reader was seen",
        "delegated_visibility": "the model sees the text",
        "selection_predicate": "every call",
        "invalidation": "inapplicable — notes are not removed",
        "activation": "a call adds a note",
        "evidence_limits": "callers were not seen",
        "implementation_status": "wired",
        "anchors": [quote()],
        "objects": [note],
        "rows": [row],
        **changes,
    }


def review(prompt, verdict="upheld", objections=(), facts="stated"):
    listed = prompt.partition("## Facts that static analysis")[2].partition("\n# ")[0]
    numbers = re.findall(r"^(\d+)\. ", listed, re.MULTILINE)
    return {
        "facts": [{"fact": int(number), "status": facts} for number in numbers],
        "objections": list(objections),
        "verdict": verdict,
        "reason": f"The record is {verdict}.",
    }


def _plan(prompt):
    entry = re.search(r"^\[(\d+)\] jotter/notes.py .*remember", prompt, re.MULTILINE)[1]
    passage = re.search(r"^\[(\d+)\] README.md", prompt, re.MULTILINE)
    return {
        "routes": [{"name": "note-saving", "entries": [int(entry)], "question": "What is kept?"}],
        "claims": [{"passage": int(passage[1]), "routes": ["note-saving"]}] if passage else [],
    }


_CLAIM = {
    "name": "verified-summaries",
    "label": "Summaries are verified",
    "summary": f"The README promises a check, and {ROUTE_ID} has none.",
    "anchor": quote("Jotter verifies every summary before it remembers it", "README.md"),
    "operation": "verification before saving",
    "routes": [ROUTE_ID],
    "conclusion": "Summaries are saved.",
    "mismatch": "No verification is wired.",
}

_DEFAULTS = {
    "plan": _plan,
    "read": {"notes": ["A private note of the reader."], "material": True},
    "classify": route_draft(),
    "challenge": review,
    "claim": _CLAIM,
    "conclude": {"paragraphs": [f"Summaries are kept unchecked; see {ROUTE_ID}."]},
    "challenge_closing": review,
}

_OPENINGS = {
    "plan": "Plan the audit",
    "read": "Read the code below",
    "classify": "Write the record of one route",
    "challenge": "Try to refute the route record",
    "challenge_closing": "Try to refute",
    "revise": "The skeptic has objected",
    "claim": "The passage below",
    "conclude": "Write the conclusion",
}


class Script:
    """Answers each task as given: a value, a function of the prompt, or a list with one for each call."""

    def __init__(self, **answers):
        self.answers = {**_DEFAULTS, **answers}
        self.prompts = {task: [] for task in _OPENINGS}

    def __call__(self, messages):
        prompt = "\n".join(message["content"] for message in messages)
        task = next(task for task, opening in _OPENINGS.items() if f"Current Task: {opening}" in prompt)
        self.prompts[task].append(prompt)
        answer = self.answers[task]
        if isinstance(answer, list):
            answer = answer[min(len(self.prompts[task]), len(answer)) - 1]
        if callable(answer):
            answer = answer(prompt)
        return json.dumps(answer) if isinstance(answer, dict) else answer


def settings(server, **changes):
    return ModelSettings(**{"model": MODEL, "base_url": server.url, "context_window": 64_000, **changes})
