interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0f88f23c9d1b9f1f941877d6d678666a0b61e75a97ca1bb20a5835ea74b97d01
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
            "content": "{\"facts\":[],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The parsing, error handling, background saving and read-back match the code shown, and the unseen caller and analysis functions are marked as not seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12497,
          "completion_tokens": 53,
          "total_tokens": 12550,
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
  checksum: 443c9c3be3ef
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 48236 characters, digest f7d51df7
  step: distill-lessons-20/challenge/1
version: 1
