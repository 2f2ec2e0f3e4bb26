interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b965e686968437d3130e8f31b3fa37a80405c640e96447a44bcce7033319201a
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
            "content": "{\"rulings\":[\n{\"record\":\"EPI-RTE-observe-step\",\"reason\":\"A step that kept repeating one tool call could run out its iterations and be reported as a success, whereas the fifth call with the same tool, arguments and result now raises `ToolExecutionFailedError`, so there is no `StepResult` to judge.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[{\"field\":\"summary.2\",\"text\":\"With model observation off, the verdict copies the executor's success flag, or is true if none exists. `StepExecutor.execute` can report success after a timeout or exhausted iterations. On a step's fifth call with the same tool, arguments and result, it raises `ToolExecutionFailedError` and returns no result to judge. The verdict marks the step completed or failed and can trigger replanning.\"}],\"quotes\":[{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"    counts[key] = counts.get(key, 0) + 1\\n    if counts[key] < MAX_REPEATED_TOOL_CALLS:\\n        return\\n\\n    role = getattr(agent, \\\"role\\\", None)\\n    raise ToolExecutionFailedError(\",\"replaces\":0},{\"path\":\"crewai/agents/step_executor.py\",\"quote\":\"                check_repeated_tool_call(\\n                    tool_call_counts,\\n                    tool_name=formatted.tool,\\n                    tool_args=formatted.tool_input,\\n                    result=tool_result,\",\"replaces\":0},{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"MAX_REPEATED_TOOL_CALLS = 5\",\"replaces\":0}]}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12255,
          "completion_tokens": 355,
          "total_tokens": 12610,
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
  checksum: 5eaddcc55735
  messages:
  - system, 1785 characters, digest 39633595
  - user, 47230 characters, digest b81a2459
  step: refresh-epi-rte-observe-step/refresh/1
version: 1
