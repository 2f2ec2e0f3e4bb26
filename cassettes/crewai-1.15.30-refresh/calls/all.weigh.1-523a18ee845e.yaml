interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0da6ce2ef6719d14a121b6fab1851a9bde858a4167dbf8fda6e97719e9321a1c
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
            "content": "Thought: I should test the assurances against the code before judging them.\nAction: read\nAction Input: {\"places\": [\"crewai/task.py:1195-1255\", \"crewai/task.py:1325-1420\", \"crewai/tasks/llm_guardrail.py:70-130\", \"crewai/utilities/converter.py:40-125\", \"crewai/utilities/converter.py:195-420\", \"crewai/agents/agent_executor.py:2215-2290\", \"crewai/hooks/tool_hooks.py:140-192\"]}\nAction: read\nAction Input: {\"places\": [\"crewai_cli/experimental/eval_crew.py:305-420\", \"crewai_cli/experimental/eval_crew.py:745-810\", \"crewai/experimental/evaluation/experiment/runner.py:112-170\", \"crewai/llms/base_llm.py:410-430\"]}\nAction: search\nAction Input: {\"texts\": [\"def _gate_passed\"], \"path\": \"crewai_cli/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 37571,
          "completion_tokens": 174,
          "total_tokens": 37745,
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
  checksum: e2ca3b60ef4d
  messages:
  - system, 145115 characters, digest 0f11c5fd
  - user, 5168 characters, digest d5b5d037
  step: all/weigh/1
version: 1
