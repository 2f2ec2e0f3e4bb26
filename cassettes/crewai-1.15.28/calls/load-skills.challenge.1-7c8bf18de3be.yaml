interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/1410eebf76b25f2fc808b215c85dd8402ca9c768fd1fb1c916360852357b764f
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
            "content": "{\"facts\":[],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The form and pin checks, resolution order, cache replacement, disclosure levels and unescaped prompt text all trace to the code shown, and unseen helpers are marked.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13353,
          "completion_tokens": 56,
          "total_tokens": 13409,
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
  checksum: 6683e0ebc69e
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 51657 characters, digest 1544b5c2
  step: load-skills/challenge/1
version: 1
