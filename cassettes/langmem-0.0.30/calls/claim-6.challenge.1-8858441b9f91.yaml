interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d57c2a67f8643e3332957e08c19ac47f5b7fdfa716ff59145d1c4d36b8a70438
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The running-summary record supports replacement at each summarization and reuse without a new cutoff, and the claim record states the limits from trimming and unnoticed edits.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5495,
          "completion_tokens": 61,
          "total_tokens": 5556,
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
  checksum: 6e9871c3ff58
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 20228 characters, digest c1bb402e
  step: claim-6/challenge/1
version: 1
