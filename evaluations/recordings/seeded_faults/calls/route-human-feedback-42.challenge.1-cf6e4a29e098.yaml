interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e76a19987710abe98f93ad01f75aa473da70564e978141212a433bedb7437006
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The empty-feedback default, classification fallbacks, substring matching, retention and resume rollback all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11588,
          "completion_tokens": 62,
          "total_tokens": 11650,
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
  checksum: b1d5fdf2c016
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 44598 characters, digest 57c12e28
  step: route-human-feedback-42/challenge/1
version: 1
