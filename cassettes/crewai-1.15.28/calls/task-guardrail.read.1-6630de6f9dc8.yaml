interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/280f16d76dfb4292f6129857814907b2a71ee61daa9fee033b75b43c62b1f191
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
            "content": "Thought: I need the guardrail defaults and setup, the model-backed guardrail, and what happens to the output after the check.\nAction: read\nAction Input: {\"places\": [\"crewai/task.py:240-305\", \"crewai/task.py:325-480\", \"crewai/task.py:908-966\", \"crewai/tasks/llm_guardrail.py:20-130\", \"crewai/utilities/guardrail.py:60-104\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6687,
          "completion_tokens": 81,
          "total_tokens": 6768,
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
  checksum: 38364d4f293f
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23394 characters, digest 23de8272
  step: task-guardrail/read/1
version: 1
