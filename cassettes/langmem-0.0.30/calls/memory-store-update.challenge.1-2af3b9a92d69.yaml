interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0248debe0393d7a20e042d0dc5fd6ffaf54d83b4cd7658c2c60d98fa71e81a68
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
            "content": "{\"facts\": [{\"fact\": 1, \"status\": \"stated\"}], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The retrieval limit, default seeding, phase flags, overwrites and deletions, and the differing write-failure handling of invoke and ainvoke all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12314,
          "completion_tokens": 66,
          "total_tokens": 12380,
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
  checksum: 826b4a9f166c
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 47501 characters, digest b2bdf738
  step: memory-store-update/challenge/1
version: 1
