interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f629b4a0ab485ba155c3162bb501592e4ee7473facca412d37b24b0ef545b64d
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
            "content": "{\"notes\": [\"A private note of the reader.\"], \"material\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 1429,
          "completion_tokens": 16,
          "total_tokens": 1445
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 8918ba6f16e3
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 2362 characters, digest 80868b81
  step: note-saving/read/1
version: 1
