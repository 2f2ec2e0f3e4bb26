interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9354f1b3879ce2c5132cf1a2a0d62050e611046666b039877b7f642e8a46c7d5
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The extraction record supports both LiteAgent skips, the whole-input fallback, background queuing and the ways a statement can fail to be stored.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5052,
          "completion_tokens": 53,
          "total_tokens": 5105,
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
  checksum: 3e143a551170
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 18455 characters, digest 4645426f
  step: claim-5/challenge/1
version: 1
