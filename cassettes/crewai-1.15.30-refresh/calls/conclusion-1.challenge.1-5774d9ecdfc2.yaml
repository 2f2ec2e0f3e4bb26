interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/15a97a0fce25d2d6a30ac09088e5f7c6d9df2f925fed07903074b119f91cf5d8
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
            "content": "{\n \"facts\": [],\n \"objections\": [],\n \"verdict\": \"upheld\",\n \"reason\": \"Each statement traces to the accepted route record it cites, keeps the conditions a reader would rely on, and is limited to wired code rather than observed operation.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 17738,
          "completion_tokens": 60,
          "total_tokens": 17798,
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
  checksum: 0a157108a359
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 69199 characters, digest 29fa8ffd
  step: conclusion-1/challenge/1
version: 1
