interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8be95f0ecaa338bf0e9febafdb8c123c05786c342c2f64e1fc424d84ff654f2a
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"handle_context_length summarizes after a context-length error if respect_context_window is true, and otherwise raises SystemExit. The setting defaults to True on Agent and LiteAgent, and to False on the two executors' own fields. is_context_length_exceeded matches error phrases and excludes throttling. The CrewAgentExecutor handler shown re-raises litellm errors before this test.\",\n\"SummarizeMessages.summarize raises without a model and does nothing if there are only system messages. Otherwise it summarizes every non-system message, including the task request and latest turn, using the executor's own model in the callers shown.\",\n\"_chunk_messages estimates 4 characters per token against the full context window, with no allowance for the summary prompt or reply. _messages_ready_to_chunk cuts oversized messages at character offsets into labelled parts. Chunks are summarized independently, so a chunk may lack the task, a tool result's call or a later correction.\",\n\"_conversation_text shows role labels, text and tool-result names. It omits system messages, tool-call arguments, call ids and attached files. Called tool names appear only when the message's content is None. _content_parts_text drops non-text blocks, and writes '[multimodal content]' only if there is no text block.\",\n\"_build_summary_prompt asks for task overview, current state, discoveries, next steps and specific values to preserve. It does not ask to keep uncertainty or attribution, or to distinguish tool evidence from the assistant's claims.\",\n\"_summarize_one keeps the first <summary> block and drops the rest, or takes the whole stringified reply if there is no such block. Empty text or a refusal is accepted. The code shown has no check of fidelity, completeness or the requested sections.\",\n\"In _summarize_one, the context-length handler that carries on (fact 1) leads to re-chunking at 3.0 and then 2.5 characters per token; it does not skip the chunk. Exhausted levels or no sub-chunks raise LLMContextLengthExceededError, and other errors propagate. Replacement comes only after all chunks succeed, so failure leaves the history intact.\",\n\"_replace_history_with_summary joins the summaries without reconciling them or checking that they fit. It clears the list in place and leaves the system messages plus one user-role message. Assistant claims and tool results thus return under the user role, labelled as a summary with an instruction to continue, but with no warning of loss or error. No copy of the original turns is kept here.\",\n\"_collect_attached_files keeps files from user messages only, with later files overwriting earlier ones of the same key. They are attached to the summary without their original positions. Inline non-text blocks are not kept.\",\n\"AgentExecutor.recover_from_context_length and the CrewAgentExecutor handler increment the iteration count and resume on the replaced history. Another overflow can summarize the summary again.\",\n\"Not seen: how Agent passes respect_context_window to its executors, the other handle_context_length call sites, CONTEXT_LIMIT_ERRORS, whether events or checkpoints keep the original history, and any real summaries. What the model preserves is unknown.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8513,
          "completion_tokens": 826,
          "total_tokens": 9339,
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
  checksum: e458985b5cb7
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22426 characters, digest 5fc00d0c
  - assistant, 2641 characters, digest 64a85053
  - user, 155 characters, digest 7f6c37ae
  - assistant, 5315 characters, digest bc82f72f
  - user, 155 characters, digest 7f6c37ae
  step: summarize-history/read/3
version: 1
