interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/37c924a1861f48c3c0c603a240b643c6877387059d74a871f6c83ad0cffeb93a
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The cutoff, trimming and its fallback, ID bookkeeping, system-message test and state update match the code, and the record leaves the faithfulness of the summary unknown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11763,
          "completion_tokens": 59,
          "total_tokens": 11822,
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
  checksum: 8a9bf810f190
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 45298 characters, digest deadcc30
  step: running-summary/challenge/1
version: 1
