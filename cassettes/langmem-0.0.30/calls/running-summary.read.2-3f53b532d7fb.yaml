interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6d66021c9a0bf5a378cff81b502779e259e38b2ad34c670104358a66620f6ad3
  response:
    body:
      string: |
        {
         "id": "exchange",
         "object": "chat.completion",
         "created": 0,
         "model": "exchange",
         "choices": [
          {
           "index": 0,
           "finish_reason": "stop",
           "message": {
            "role": "assistant",
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"summarize_messages / asummarize_messages: called directly or by SummarizationNode, which reads context['running_summary']. model and max_tokens are required. max_tokens_before_summary defaults to max_tokens, max_summary_tokens to 256, and counting is approximate. max_summary_tokens >= max_tokens raises ValueError.\",\n  \"_preprocess_messages: sets aside a leading system message and resumes after last_summarized_message_id, or from the start if that id is absent. A scanned message with no id or an already summarized id raises ValueError. These checks use ids only, so edits to earlier messages go unnoticed.\",\n  \"_preprocess_messages: the cutoff is the first message where cumulative new tokens reach the threshold and the remainder fits max_tokens minus the summary budget and system message. It can include the newest message. If the last selected message is an AI tool call, its matching tool results are added. With no cutoff there is no model call, and any existing summary is reused.\",\n  \"_adjust_messages_before_summarization: if the batch exceeds max_tokens minus the previous summary's tokens, it is trimmed to its latest part, starting on a human message and allowing partial messages. The oldest content is dropped without warning. This can happen under defaults, as the trigger equals max_tokens. If trimming leaves nothing, it warns and uses the whole batch.\",\n  \"_prepare_input_to_summarization_model: the model sees the trimmed batch and a request to create a summary, or the previous summary and a request to extend it. It does not see the leading system message, the messages after the cutoff or the originals behind the previous summary. The default prompts do not ask it to keep attribution or uncertainty.\",\n  \"summarize_messages / asummarize_messages: the response's content becomes the summary and replaces the previous one. The code shown has no check of faithfulness, emptiness or length; max_summary_tokens is not passed to the model and the output is not recounted. Model errors propagate. Any error in a summary is input to the next extension.\",\n  \"summarize_messages / asummarize_messages: summarized_message_ids and last_summarized_message_id come from the untrimmed batch. Messages that the model never saw are thus recorded as summarized and left out of the returned messages. RunningSummary keeps only the text and ids, with no mark of trimming and no earlier version.\",\n  \"_prepare_summarization_result: by default the summary is returned as a system message, 'Summary of the conversation so far: ...', before the remaining messages, with no caveat that it is model-written or partial. With no summary, the messages come back unchanged. If the input has no messages beyond the system message, summarize_messages returns early without inserting the summary.\",\n  \"_prepare_summarization_result: the original system message is dropped whole if the previous summary is a substring of its content, including any other instructions in it. An empty previous summary always matches string content.\",\n  \"SummarizationNode._prepare_state_update: saves the running summary in context and by default writes to 'summarized_messages', leaving 'messages' intact. If the input and output keys are equal and a summary exists, it emits RemoveMessage(REMOVE_ALL_MESSAGES), so the originals, including those trimmed unseen, are replaced in state.\",\n  \"Not seen (summarize_messages, SummarizationNode): the internals of trim_messages and the token counter, the graph's reducer and checkpoints, the consuming model (shown only in a docstring example), and any real summary, so what is preserved is unknown.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9237,
          "completion_tokens": 932,
          "total_tokens": 10169,
          "estimated": true
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 600ed1dbb624
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 26123 characters, digest 7de6dd7f
  - assistant, 7314 characters, digest 38f4b94a
  - user, 155 characters, digest 7f6c37ae
  step: running-summary/read/2
version: 1
