interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0a3863513c0f5c5f86ab2a35096dc80b087df81ba4af7a2abe304833d712af55
  response:
    body:
      string: |
        {
         "model": "scripted",
         "id": "scripted",
         "object": "chat.completion",
         "created": 1,
         "choices": [
          {
           "index": 0,
           "finish_reason": "stop",
           "message": {
            "role": "assistant",
            "content": "{\"facts\": [{\"fact\": 1, \"status\": \"stated\"}], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The record is upheld.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 2017,
          "completion_tokens": 30,
          "total_tokens": 2047
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 150810821fd4
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 6316 characters, digest 45e3ad7b
  step: note-saving/challenge/1
version: 1
