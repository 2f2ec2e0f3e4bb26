interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cf68928371939b032f7e43372e246a89c50190e4a0e0d8d8087b191baac42898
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
            "content": "Thought: I still need the model-backed guardrail and the result's validation.\nAction: read\nAction Input: {\"places\": [\"crewai/tasks/llm_guardrail.py:35-125\", \"crewai/utilities/guardrail.py:60-104\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9812,
          "completion_tokens": 50,
          "total_tokens": 9862,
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
  checksum: 20dbd37dc618
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23394 characters, digest 23de8272
  - assistant, 12344 characters, digest ed979f77
  - user, 155 characters, digest 7f6c37ae
  step: task-guardrail/read/2
version: 1
