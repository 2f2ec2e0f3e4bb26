interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7095f336b75ffea1dddfd56c32819c786624fa8f1f6afd4cc3211799d2447824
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"execute_tool_and_check_finality runs on a model's parsed AgentAction, called by CrewAgentExecutor._invoke_loop_react, AgentExecutor.execute_tool_action and LiteAgent._invoke_loop. LiteAgent passes no tools_handler, task or crew, so it has no cache or repeat check here. The code shown does not check a result's truth or relevance.\",\n\"execute_tool_and_check_finality turns a parse error into INVALID_INPUT and an unknown name into UNKNOWN_TOOL. Both go to handle_tool_failure and, unless it raises, return as non-final text. The exact sanitized-name lookup precedes _select_tool, so that function's 0.85 fuzzy match does not rescue misspellings here.\",\n\"In execute_tool_and_check_finality a before-hook can block the call, giving a non-final message without a failure record. After-hooks see the formatted and raw results, and any non-None return replaces the text, unmarked. They run before the failure policy.\",\n\"ToolUsage._use skips a call whose name and arguments equal tools_handler.last_used_tool and returns 'I tried reusing the same input...'. This branch sets no last_failure, so for a result_as_answer tool the warning itself is flagged as the final answer.\",\n\"ToolUsage._use reads the cache, if the handler has one, by tool name and JSON arguments. Any non-None hit replaces execution, with no freshness check shown. from_cache goes to on_tool_use_finished but not into the returned text. A usage-limit error overrides even a hit and sets a USAGE_LIMIT failure. Fresh results go to on_tool_use with should_cache=True unless cache_function says otherwise, before failure detection.\",\n\"ToolUsage._use first invokes the tool with arguments filtered to the schema's keys, silently dropping others. On any exception it invokes again with unfiltered arguments and discards the first error (fact 1). If that fails, it retries through use until _run_attempts exceeds _max_parsing_attempts (3, or 2 under an unread condition), then returns error text with an EXCEPTION failure. Side effects can repeat, and a later success carries no trace of earlier errors in its text.\",\n\"detect_tool_failure recognises only a ToolFailure instance, for fresh and cached results alike. An error returned as ordinary text counts as success and can be cached or become final.\",\n\"handle_tool_failure takes the first valid policy from tool, original tool, task, agent and crew, defaulting to WARN. IGNORE returns without a record; otherwise a record is built. The docstring says RAISE throws ToolExecutionFailedError, but that part was not shown. AgentExecutor.execute_tool_action re-raises that error.\",\n\"execute_tool_and_check_finality returns only text and a finality flag: tool.result_as_answer and last_failure is None, whatever the policy. The raw value, cache origin and structured failure are not in ToolResult. ToolUsage.use's own exception branches (tool selection, add_image) return error text without setting last_failure.\",\n\"ToolUsage._format_result stringifies the result and, when task.used_tools is a multiple of _remember_format_after_usages, appends tool instructions, even to text flagged final. _use also appends fresh results, before after-hooks, to agent.tools_results with name, arguments and any result_as_answer flag. Cache hits are not appended.\",\n\"LiteAgent._invoke_loop and CrewAgentExecutor._invoke_loop_react pass the ToolResult to an action handler and append the resulting text to the conversation; LiteAgent uses the assistant role.\",\n\"Not seen: handle_agent_action_core, process_tool_results, the rest of handle_tool_failure, _tool_calling, ToolsHandler.on_tool_use (so whether failures are cached), format_output_for_agent, the defaults for caching, result_as_answer and the reminder interval, and the native function-calling paths.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11051,
          "completion_tokens": 962,
          "total_tokens": 12013,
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
  checksum: '498284779565'
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 25715 characters, digest 17b637a0
  - assistant, 2334 characters, digest 0c62f98c
  - user, 155 characters, digest 7f6c37ae
  - assistant, 12488 characters, digest 53998fe0
  - user, 155 characters, digest 7f6c37ae
  step: admit-tool-results/read/3
version: 1
