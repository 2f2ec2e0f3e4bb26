interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/25b09471423bdac0f7dac348d21f492b3e79073bc8a5fa11aca0bf9af1599a88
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
            "content": "Thought: Several rulings turn on code that is not shown: proactive summarization, deferred-result cleanup, the native and text tool paths, executor restore, and manager tools.\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/agent_utils.py:465-500\", \"crewai/utilities/agent_utils.py:612-654\", \"crewai/agents/agent_executor.py:403-444\", \"crewai/agents/agent_executor.py:2120-2200\", \"crewai/agents/agent_executor.py:2285-2365\", \"crewai/agents/agent_builder/base_agent.py:139-165\", \"crewai/tools/agent_tools/deferred_tool_result_reader.py:1-110\", \"crewai/utilities/tool_result_artifacts.py:1-110\"]}\nAction: search\nAction Input: {\"texts\": [\"_passthrough_exceptions\", \"def _check_tool_repeated_usage\", \"def _get_agent_to_use\", \"_update_manager_tools(\", \"executor_type\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"HookAborted\"], \"path\": \"crewai/tools/tool_usage.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 86718,
          "completion_tokens": 222,
          "total_tokens": 86940,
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
  checksum: 133f48001761
  messages:
  - system, 328745 characters, digest e5777089
  - user, 18122 characters, digest 6c51ac09
  step: rulings.1/contest/1
version: 1
