interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4f8de43c8c42a8dac4f7833f90b677fb3a54c50d3292ec425a65c0a1c8f0a458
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
            "content": "Thought: The prompts, step defaults, chain definitions, trajectory formatting and the schema import are not shown.\nAction: read\nAction Input: {\"places\": [\"langmem/prompts/gradient.py:1-97\", \"langmem/prompts/gradient.py:104-205\", \"langmem/prompts/gradient.py:318-361\", \"langmem/prompts/gradient.py:400-435\", \"langmem/utils.py:123-164\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 4685,
          "completion_tokens": 84,
          "total_tokens": 4769,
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
  checksum: f837f73dece9
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 15387 characters, digest aad216c7
  step: prompt-optimization/read/1
version: 1
