interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f18d1f6baa9c8085ccaa9673b883a8fb40a2e531fdfa19c5a7630400d3778332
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
            "content": "Thought: I need the cleanup of deferred results, the preview, the rest of the native call, the pre-call preparation and the passthrough errors.\nAction: read\nAction Input: {\"places\": [\"crewai/agents/agent_executor.py:402-445\", \"crewai/agents/agent_executor.py:2268-2366\", \"crewai/utilities/agent_utils.py:462-502\", \"crewai/utilities/tool_result_artifacts.py:1-130\", \"crewai/llms/base_llm.py:425-462\", \"crewai/agent/core.py:860-935\"]}\nAction: search\nAction Input: {\"texts\": [\"_passthrough_exceptions\", \"TOOL_RESULT_CONTEXT_WINDOW_THRESHOLD:\", \"TOOL_RESULT_CONTEXT_WINDOW_THRESHOLD =\", \"_update_manager_tools(\", \"def is_tool_result_overflowing_threshold\"], \"path\": \"crewai/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 87534,
          "completion_tokens": 168,
          "total_tokens": 87702,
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
  checksum: 293ea6fe633d
  messages:
  - system, 328745 characters, digest e5777089
  - user, 21387 characters, digest e6ab69fa
  step: rulings.1/recontest/1
version: 1
