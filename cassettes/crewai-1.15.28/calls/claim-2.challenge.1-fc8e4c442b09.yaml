interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3996978a39f5dd12da32fc2a46a2c18009a6bb983242ad72f48247a6a0790eb2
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The observation record supports the gate at low and medium effort and both ways a broken step can be marked successful, with their conditions stated.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5170,
          "completion_tokens": 54,
          "total_tokens": 5224,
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
  checksum: 83650651cc86
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 18928 characters, digest b9d7a095
  step: claim-2/challenge/1
version: 1
