interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/65ba924f016e244b7880ec985798fe775f0f067b7b46f43e59f5f9c8ac82ae15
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"get_llm_response: runs the proactive check when the executor's respect_context_window is true. Agent and LiteAgent default to True; AgentExecutor's own field defaults to False, and no executor means no check. _prepare_llm_call yields the executor's messages, which are compacted in place after the before-call hooks have run.\",\n\"is_context_window_overflowing_threshold: triggers when the token count of messages, tools and response model exceeds get_context_window_size() (85% of the raw window according to the docstring). _summarize_context_before_llm_call skips when the only non-system message is one user message.\",\n\"handle_context_length: the reactive path summarizes if respect_context_window is true and otherwise raises SystemExit. It has no single-message skip and does not catch summarization errors.\",\n\"summarize_messages: does nothing without non-system messages. Otherwise it summarizes all of them, including the task and the latest turn; no recent messages are kept verbatim.\",\n\"_chunk_messages and _split_message_to_fit: pack messages greedily to the window and cut oversized ones by character count without overlap, which can separate a claim from its caveat or a call from its result. They raise if the prompt or a part cannot fit.\",\n\"build_summary_prompt and messages_content_text: the same LLM sees one chunk as text labelled by role and tool name. It is not shown system messages, other chunks, files, images, call IDs or tool-call arguments; call names appear only when content is None. The prompt asks for task, state, discoveries, next steps and specifics, but not for sources or uncertainty.\",\n\"_summarize_chunks: runs up to four calls at once, keeping order. It takes the first <summary> block, or the whole reply if there is none. An empty reply, a refusal or None (as 'None') is accepted.\",\n\"summarize_messages: concatenates the summaries without reconciling them. The code shown does not compare them with the original, or check that they are non-empty or fit the window. Verbose token counts are only displayed. What the summaries preserve is unknown.\",\n\"summarize_messages: replaces history with the system messages plus one user-role message, labelled a summary and telling the model to continue. User-attached files are merged onto it, later keys winning. Tool output and assistant claims lose their message roles, and no copy of the originals is kept here. The next llm.call uses it, and later compaction can summarize it again.\",\n\"_proactively_summarize_context: history is cleared only after all chunks return, so a summarization exception leaves it intact and emits a failure event. HookAborted and LLMCallBlockedError propagate; other errors, including preflight ones, are logged at debug level and the call proceeds with the original request, despite its size.\",\n\"Not seen: how the agent's setting reaches the executor, callers of handle_context_length, provider token counting, window sizes and overrides, event listeners, and any actual summaries.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9033,
          "completion_tokens": 773,
          "total_tokens": 9806,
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
  checksum: 0e08e2dc5cf3
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22400 characters, digest 40c9c34a
  - assistant, 2356 characters, digest 5aee40f7
  - user, 155 characters, digest 7f6c37ae
  - assistant, 7712 characters, digest 5063c3c3
  - user, 155 characters, digest 7f6c37ae
  step: summarize-context/read/3
version: 1
