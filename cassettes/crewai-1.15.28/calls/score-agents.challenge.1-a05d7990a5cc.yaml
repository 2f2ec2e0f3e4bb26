interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9921a5a2a0f5bb6c1afbfd001018c63d3e18a92a42fdb7283195f8e1d341dac0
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
            "content": "{\"facts\": [{\"fact\": 1, \"status\": \"stated\"}], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The evaluator failure handling, parsing defaults, plain averaging and threshold rules match the code shown, and claims about the judges are limited to the two that were seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10124,
          "completion_tokens": 68,
          "total_tokens": 10192,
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
  checksum: b2c29585bd0f
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 38744 characters, digest 65208ca9
  step: score-agents/challenge/1
version: 1
