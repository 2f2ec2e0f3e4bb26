interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5ab10572754614c5641af182810b96f7f6fb5a0c46b5c893b8ca706845da63d9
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
            "content": "{\n \"rulings\": [\n  {\n   \"record\": \"EPI-CLM-hard-failure-gate\",\n   \"reason\": \"The docstring moved from `crewai/experimental/agent_executor.py` to `crewai/agents/agent_executor.py` with the same replan condition, and although a fifth identical tool call and result now raises before any verdict, other steps that time out or exhaust their iterations can still be marked successful, as the record says.\",\n   \"cause\": \"quote\",\n   \"ruling\": \"revised\",\n   \"edits\": [\n    {\n     \"field\": \"comparison.1.source\",\n     \"text\": \"`crewai/agents/agent_executor.py`; doctrine/design\"\n    }\n   ],\n   \"quotes\": []\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 3476,
          "completion_tokens": 152,
          "total_tokens": 3628,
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
  checksum: 72f84df1cfba
  messages:
  - system, 1785 characters, digest 39633595
  - user, 12113 characters, digest 9f471480
  step: refresh-epi-clm-hard-failure-gate/refresh/1
version: 1
