interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9e8a6aff629a729ddd82968dcafa020792dd028e7b8d52914b12419ecdd7761d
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
            "content": "{\"caught\": [true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5509,
          "completion_tokens": 63,
          "total_tokens": 5572,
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
  checksum: e9d6d1246603
  messages:
  - user, 22034 characters, digest dcdfbd26
  step: all/match/1
version: 1
