interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/563774c8bf7951b864ab6fed84c232d2d49942a5119bf9253a06a121ad8b1b3d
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
            "content": "Thought: I need what the string guardrail's judge sees, the error handler, and the defaults.\nAction: read\nAction Input: {\"places\": [\"crewai/tasks/llm_guardrail.py:30-135\", \"crewai/agent/core.py:1935-1946\", \"crewai/agent/core.py:270-370\", \"crewai/lite_agent.py:240-310\", \"crewai/lite_agent.py:365-440\", \"crewai/lite_agent.py:535-548\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6669,
          "completion_tokens": 84,
          "total_tokens": 6753,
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
  checksum: 27d34346eeda
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23323 characters, digest 01ae2bcd
  step: kickoff-guardrail/read/1
version: 1
