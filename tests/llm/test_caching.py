from hypothesis import given
from hypothesis import strategies as st

from auditor.llm.caching import marked_messages, repeated_characters
from auditor.llm.request import Request


@given(st.lists(st.text("ab", max_size=6)))
def test_the_repeated_input_is_what_each_text_shares_with_an_earlier_one_in_any_order(texts):
    starts = [text[: last + 1] for text in texts for last in range(len(text))]
    assert repeated_characters(texts) == len(starts) - len(set(starts))


def test_no_mark_goes_on_a_short_prefix_or_to_a_model_that_needs_none():
    messages = [{"role": "system", "content": "x" * 9_000}]
    for length, model in [(2_000, "anthropic/claude"), (8_000, "openai/gpt-4o")]:
        assert marked_messages(Request("a", "reader", messages, prefix_length=length), model) == messages
