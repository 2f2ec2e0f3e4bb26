interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/fe0cd00074ec807518784feb3dcbb28c1eebb7e1943f4ff9a7d45285ae7ea582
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
            "content": "{\"rulings\":[\n{\"record\":\"EPI-RTE-summarize-history\",\"reason\":\"Chunks used to be sized by a character estimate and split again up to twice on overflow, whereas they are now sized by the LLM's token count of the whole request, split parts are unnumbered and an overflow propagates without another split; the `CrewAgentExecutor` call site is deleted.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[\n{\"field\":\"summary.1\",\"text\":\"When a context-length error reaches `handle_context_length` with `respect_context_window` true, a model summarizes the non-system messages in independent chunks. The joined summaries replace the messages, including the task request, as one user message. Tool-call arguments and inline non-text content are dropped beforehand. The code shown does not check the summary, and accepts empty text or a refusal. What it preserves is unknown.\"},\n{\"field\":\"summary.2\",\"text\":\"Chunks are sized by `get_input_tokens_count` on the whole summary request, and an oversized message is cut into unnumbered parts. If the bare prompt or a message cannot be made to fit, `LLMContextLengthExceededError` is raised. A chunk that overflows in the model call raises without being split again. Other errors propagate. A failure leaves the history intact.\"},\n{\"field\":\"immediate_return\",\"text\":\"`None`, with the message list changed in place. A missing model, a prompt or message that cannot fit, or a token-counting or model error raises before replacement.\"},\n{\"field\":\"evidence_limits\",\"text\":\"Not seen: how the setting reaches executors, the call sites, the LLM's `summarize_messages` and `get_input_tokens_count` methods, `CONTEXT_LIMIT_ERRORS`, whether events or checkpoints keep the history, and any real summary.\"},\n{\"field\":\"ledger.1.evaluator\",\"text\":\"code, by the LLM's token count of the whole summary request\"},\n{\"field\":\"ledger.1.timing\",\"text\":\"before summarizing\"}],\n\"quotes\":[\n{\"path\":\"crewai/llms/context_window.py\",\"quote\":\"        if _summary_request_tokens(llm, [*current, message]) <= max_tokens:\\n            current.append(message)\\n            continue\",\"replaces\":5},\n{\"path\":\"crewai/llms/context_window.py\",\"quote\":\"            response = str(\\n                await llm.acall(build_summary_prompt(chunk), callbacks=callbacks)\\n            )\\n        match = re.search(r\\\"<summary>(.*?)</summary>\\\", response, re.DOTALL)\\n        return match.group(1).strip() if match else response.strip()\",\"replaces\":2},\n{\"path\":\"crewai/llms/context_window.py\",\"quote\":\"    chunks = _chunk_messages(llm, work_messages, max_tokens)\\n    summaries = _summarize_chunks(llm, chunks, callbacks)\",\"replaces\":1},\n{\"path\":\"crewai/utilities/message_utils.py\",\"quote\":\"            I18N_DEFAULT.slice(\\\"summarize_instruction\\\").format(\\n                conversation=messages_content_text(chunk)\\n            )\",\"replaces\":3},\n{\"path\":\"crewai/llms/context_window.py\",\"quote\":\"    messages.clear()\\n    messages.extend(system_messages)\\n    messages.append(summary_message)\",\"replaces\":4},\n{\"path\":\"crewai/llms/context_window.py\",\"quote\":\"                if not current:\\n                    raise LLMContextLengthExceededError(\\n                        \\\"Summarization message could not be split to fit the context window.\\\"\\n                    )\",\"replaces\":6}]},\n{\"record\":\"EPI-OBJ-history-chunk\",\"reason\":\"Chunks used to be sized by a character estimate of the message text, and are now sized by the LLM's token count of the whole summary request.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[{\"field\":\"summary.1\",\"text\":\"Groups of non-system messages, sized by the LLM's token count of the whole summary request.\"}],\"quotes\":[{\"path\":\"crewai/llms/context_window.py\",\"quote\":\"    return int(llm.get_input_tokens_count(build_summary_prompt(messages)))\",\"replaces\":0},{\"path\":\"crewai/llms/context_window.py\",\"quote\":\"    chunks = _chunk_messages(llm, work_messages, max_tokens)\",\"replaces\":1}]},\n{\"record\":\"EPI-OBJ-history-summary\",\"reason\":\"The code that builds `summary_message` moved from `SummarizeMessages` to `summarize_messages`, and still joins the summaries into one user message with the same template.\",\"cause\":\"quote\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[{\"path\":\"crewai/llms/context_window.py\",\"quote\":\"    summary_message = format_message_for_llm(\\n        I18N_DEFAULT.slice(\\\"summary\\\").format(merged_summary=\\\"\\\\n\\\\n\\\".join(summaries))\\n    )\",\"replaces\":1}]}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 28298,
          "completion_tokens": 1099,
          "total_tokens": 29397,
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
  checksum: cc58a9a0760a
  messages:
  - system, 1785 characters, digest 39633595
  - user, 111404 characters, digest e82644ac
  step: refresh-epi-rte-summarize-history/refresh/1
version: 1
