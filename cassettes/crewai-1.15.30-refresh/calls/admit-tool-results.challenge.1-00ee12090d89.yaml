interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b3e21d4d2a2191bb8b6866d51fe984a89c8d7cdd41687a4643460fee59018045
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The deferral threshold and exemptions, fail-open size check, preview limits, reader defaults and hook-blocked final answer all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13734,
          "completion_tokens": 74,
          "total_tokens": 13808,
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
  checksum: a95b81ab0278
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 53182 characters, digest 72471587
  step: admit-tool-results/challenge/1
version: 1
