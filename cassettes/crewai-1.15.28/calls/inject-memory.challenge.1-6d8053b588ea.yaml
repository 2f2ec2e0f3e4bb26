interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bfd224e0c7bf394c44bb53d0a2deacbb89d58e02082f0f3b083ea310738482ba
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
            "content": "{\"facts\":[],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The limits, memory sources, formatting, privacy filter, ranking and failure handling on all three injection paths match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13383,
          "completion_tokens": 49,
          "total_tokens": 13432,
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
  checksum: e69cecb6ab6d
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 51780 characters, digest d9983a76
  step: inject-memory/challenge/1
version: 1
