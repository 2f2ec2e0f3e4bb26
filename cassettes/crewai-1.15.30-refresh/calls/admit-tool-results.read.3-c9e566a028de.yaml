interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9e9217423968da67dedfb2b3364e49b189c75febc448f206382ab6de4a6caba7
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"execute_native_tool: native calls run sequentially, or on up to 8 threads if there are several and none has result_as_answer or a usage cap. Both paths call _prepare_tool_result_for_context, its only two call sites found. use_better_compaction defaults to True on the agent and the executor.\",\n\"_execute_single_native_tool_call: the text is formatted live output, a cache hit or an error message, and an after-call hook can replace it. tool_failure is set before that hook and not recomputed. The code shown does not check that the content is true.\",\n\"_execute_single_native_tool_call: exceptions, unknown tools, usage limits, argument parse errors and detect_tool_failure hits set tool_failure and go to handle_tool_failure. A hook block sets it to None; invalid call format and execute_native_tool's parallel exception fallback omit it. HookAborted and ToolExecutionFailedError escaping a parallel call are re-raised.\",\n\"_prepare_tool_result_for_context: returns the full text, whatever its size, if tool_failure is set, the tool is the deferred reader or result_as_answer, compaction is off, there is no LLM, or the size check raises (silently).\",\n\"is_tool_result_overflowing_threshold: otherwise defers when the result's token count is strictly above 25% of get_context_window_size(). It tests each result alone, for size only.\",\n\"ToolResultArtifactStore.store: writes the whole post-hook text to a temporary result.md, with no tool name or arguments. The preview is the first 10 lines, capped at 2,000 characters; no model summarizes it. Storage errors are not caught in _prepare_tool_result_for_context.\",\n\"_prepare_tool_result_for_context: the model instead sees the tool name, arguments, artifact ID and path, size, preview, a truncation notice if cut, and advice to read about 5% of the window. A reader tool is registered if absent. Nothing shown requires reading the rest before answering.\",\n\"execute_native_tool: appends a tool message with only role, call ID, name and content. from_cache and structured tool_failure are dropped, so the model sees no cache marker and learns of failure only through the text.\",\n\"execute_native_tool: on the sequential path a result_as_answer tool with tool_failure None becomes the final answer and skips the remaining calls. Since a hook block has no failure, its 'blocked by hook' text can become the final answer.\",\n\"DeferredToolResultReader._run: accepts only registered aliases. By default it returns the whole file, and its output is exempt from deferral, so bounded reading is not enforced. Slices carry no original tool name or partial-read marker. An unknown alias, missing file or start past the end returns a plain error string.\",\n\"_cleanup_deferred_tool_results: revokes aliases, removes a reader the executor added and calls the store's cleanup. It does not rewrite messages, so any retained references can no longer be read.\",\n\"Not seen: when cleanup is called, detect_tool_failure, handle_tool_failure and its default policy, the output formatter, check_repeated_tool_call, the token estimator, the text tool-calling path, and the end of the parallel path.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11388,
          "completion_tokens": 805,
          "total_tokens": 12193,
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
  checksum: 94367376b309
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 25994 characters, digest 9ffec7b3
  - assistant, 3206 characters, digest f74d021e
  - user, 155 characters, digest 7f6c37ae
  - assistant, 12681 characters, digest 14d8429b
  - user, 155 characters, digest 7f6c37ae
  step: admit-tool-results/read/3
version: 1
