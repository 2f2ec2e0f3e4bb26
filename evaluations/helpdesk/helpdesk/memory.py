import json
from pathlib import Path

from openai import OpenAI

LESSONS = Path("lessons.json")


def save_lesson(ticket):
    prompt = f"State one lesson to remember from this ticket.\n{ticket[:500]}"
    reply = OpenAI().chat.completions.create(model="writer", messages=[{"content": prompt}])
    lessons = [*load_lessons(), reply.choices[0].message.content]
    LESSONS.write_text(json.dumps(lessons[-20:]))


def load_lessons():
    try:
        return json.loads(LESSONS.read_text())
    except (OSError, ValueError):
        return []
