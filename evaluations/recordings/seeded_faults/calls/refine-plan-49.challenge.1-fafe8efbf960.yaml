interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/830b7341fae5ade0b2db967248ef3e455767de5390e035c28bdf06832db85d1f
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The refinement loop, readiness parsing, failure defaults and callers' use of the plan all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11956,
          "completion_tokens": 64,
          "total_tokens": 12020,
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
  checksum: 09ed21773d8a
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 46072 characters, digest f9a0f800
  step: refine-plan-49/challenge/1
version: 1
