interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/15aed8b8e8d39c412feae16eb5dac4e51948bec4833b5dbf5691170706fde005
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
            "content": "Thought: The paragraphs follow their records closely. I need to test the assurances against the code.\nAction: read\nAction Input: {\"places\": [\"crewai/task.py:1198-1250\", \"crewai/task.py:1335-1445\", \"crewai/tasks/llm_guardrail.py:68-128\", \"crewai/utilities/guardrail.py:160-205\", \"crewai/utilities/converter.py:40-120\", \"crewai/utilities/converter.py:192-410\", \"crewai/experimental/agent_executor.py:2020-2110\", \"crewai/hooks/tool_hooks.py:140-205\", \"crewai_cli/experimental/eval_crew.py:160-250\"]}\nAction: search\nAction Input: {\"texts\": [\"def _gate_passed\"], \"path\": \"crewai_cli/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 32533,
          "completion_tokens": 145,
          "total_tokens": 32678,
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
  checksum: f8aead09b45a
  messages:
  - system, 123019 characters, digest fa7b9620
  - user, 7110 characters, digest 3d749a7a
  step: all/weigh/1
version: 1
