interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b489d6ec1b0d40bbc17550de321689605203e6572a42483320f8b904ffa413d3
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
            "content": "{\n \"facts\": [\n  {\"fact\": 1, \"status\": \"stated\"},\n  {\"fact\": 2, \"status\": \"stated\"}\n ],\n \"objections\": [],\n \"verdict\": \"upheld\",\n \"reason\": \"The reuse conditions, snapshot and timestamp fallbacks, suppressed errors, marker priority and exit paths match the code shown, and the unseen helpers are marked as not seen.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11803,
          "completion_tokens": 80,
          "total_tokens": 11883,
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
  checksum: 382e15c34b28
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 45457 characters, digest 71b2c76a
  step: select-evaluated-run/challenge/1
version: 1
