import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from auditor.audit.answers import RouteDraft
from auditor.crew.answers import SkepticReview
from auditor.crew.protocol import shield, unshield
from auditor.crew.replies import Refused, parse_answer, without_thinking
from tests.support.scripted_crew import route_draft

ANSWER = '{"notes": ["uses {braces}"], "material": true}'


class Notes(BaseModel):
    notes: list[str] = Field(description="a note")
    material: bool


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{ANSWER}\n```",
        f'Here it is, with {{x}} and {{"an": "aside"}}:\n{ANSWER}\nDone.',
        f'<think>{{"notes": ["a first try"], "material": false}}</think>\n{ANSWER}',
        f'A broken {{"start": then the answer {ANSWER}',
    ],
)
def test_the_answer_is_found_among_other_text(text):
    assert parse_answer(without_thinking(text), Notes) == Notes(notes=["uses {braces}"], material=True)


def test_a_part_of_a_broken_answer_is_not_taken_for_the_whole():
    text = '{"objections": [oops {"reason": "inner", "verdict": "upheld"}], "verdict": "rejected"'

    with pytest.raises(Refused, match="invalid or unfinished"):
        parse_answer(text, SkepticReview)


@pytest.mark.parametrize(
    "text", ["<a phrase: what one may believe after this step>", "What one may believe after this step."]
)
def test_a_hint_copied_from_the_outline_is_no_answer(text):
    draft = route_draft(item="note-saving")
    draft["rows"] = [{**draft["rows"][0], "warrant": text}]

    with pytest.raises(Refused, match=r"copied-hint: rows\.0\.warrant "):
        parse_answer(json.dumps(draft), RouteDraft)


@pytest.mark.parametrize("text", ["<answer>", "<>", "a note on the cache"])
def test_text_that_only_looks_like_a_hint_passes(text):
    assert parse_answer(json.dumps({"notes": [text], "material": True}), Notes).notes == [text]


@given(st.lists(st.sampled_from(["{tools}", "{tool_names}", "Final Answer:", "`", "\ufdd0", "{", " "])))
def test_shielding_hides_reserved_strings_and_loses_nothing(parts):
    text = "".join(parts)

    assert unshield(shield(text)) == text
    assert not any(
        reserved in shield(text) for reserved in ("{tools}", "{tool_names}", "Final Answer:", "```")
    )
