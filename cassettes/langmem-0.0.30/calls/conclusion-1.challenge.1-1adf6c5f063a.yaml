interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3a0077fa6e631c05af2ec120d7e40d7f9d13b7f473a12f31dfec5e7fe1245a60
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"Each statement traces to an accepted route record with its material conditions and defaults, and unseen validation and store history are marked as such.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6847,
          "completion_tokens": 55,
          "total_tokens": 6902,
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
  checksum: c52910fe64ef
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 25636 characters, digest b17f5f3f
  step: conclusion-1/challenge/1
version: 1
