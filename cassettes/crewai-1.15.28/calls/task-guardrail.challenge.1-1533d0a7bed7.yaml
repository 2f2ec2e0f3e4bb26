interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7ee08253f06b14f55ca70ddf5bad3995251d0d92237ed56f7303a271e0b2c250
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The guardrail order, retry budget, replacement rules, error handling, unchecked paths and lack of rechecking all trace to the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13039,
          "completion_tokens": 56,
          "total_tokens": 13095,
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
  checksum: 173f664757d0
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 50403 characters, digest d624d40c
  step: task-guardrail/challenge/1
version: 1
