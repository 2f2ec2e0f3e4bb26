interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/fd8e71d78d780ab6f3801bec0ae664877356118ff622ecf0c644df9e7cefd6c9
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
            "content": "{\"facts\": [{\"fact\": 1, \"status\": \"stated\"}], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The missing `read_only` guard, LanceDB's filter precedence and over-deletion, Qdrant's swallowed failures and the unchanged provenance fields all match the code shown, and the reset internals are marked as not seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8603,
          "completion_tokens": 78,
          "total_tokens": 8681,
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
  checksum: e05bdaa6cf95
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 32657 characters, digest 8f635f4c
  step: correct-memory/challenge/1
version: 1
