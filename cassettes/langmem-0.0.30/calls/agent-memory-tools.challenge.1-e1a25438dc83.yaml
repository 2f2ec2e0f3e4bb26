interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ca052d7dd1e996e83e304692ab2baf1c4916cafd15cc9b583cc1cac6b9b3891c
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The action and ID checks, unchecked writes and deletes, serialization fallback, search forwarding and sorting match the code, and store internals and tool validation are marked as not seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9939,
          "completion_tokens": 64,
          "total_tokens": 10003,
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
  checksum: ebe8d14fbf4b
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 38003 characters, digest 5a1e1740
  step: agent-memory-tools/challenge/1
version: 1
