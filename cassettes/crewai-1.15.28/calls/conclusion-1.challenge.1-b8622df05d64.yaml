interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ee54e0cc001848bfa27614945affbd2a927ca458a27966439225ea14c7fb38a6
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"Each statement traces to its cited route record with the material conditions kept, and the conclusion claims only wired code, not observed operation.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 23274,
          "completion_tokens": 54,
          "total_tokens": 23328,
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
  checksum: 8078e7eb2c13
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 91344 characters, digest cc39041f
  step: conclusion-1/challenge/1
version: 1
