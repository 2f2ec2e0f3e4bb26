interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5c4fb26c8e0dba9788729dbb2f1f62fbf3a78a1329bc4bc06d418f84d7158b6d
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
            "content": "{\"reason\": \"Both saves are private with source alice and the scripted model supplies only a valid update plan, yet the real store ends with private=False and source=None, and bob, who recalled nothing before, now recalls the record. The keep control retains both fields and stays hidden, so the result comes from the audited update path and would differ if the statement were false.\", \"agrees\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 25324,
          "completion_tokens": 100,
          "total_tokens": 25424,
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
  checksum: a77e162240fb
  messages:
  - system, 79723 characters, digest 07bfcfb6
  - user, 21571 characters, digest f8b1795b
  step: EPI-FND-privacy-flag-dropped/vet/1
version: 1
