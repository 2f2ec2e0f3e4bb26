interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/796fa355bc5f1a6c9290556de357f007cb63b46128cc81c8db82917363ae2c60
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"},{\"fact\":5,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The thresholds, failure defaults, first-action rule, write order and loss of source and privacy on update all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14960,
          "completion_tokens": 84,
          "total_tokens": 15044,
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
  checksum: bb88885b4cb0
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 58085 characters, digest f87f9552
  step: consolidate-memory-58/challenge/1
version: 1
