interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/016a6ef9cc0fdec271e83d7a50b8db05c0f1a22ac37b76948292a3027a4ce137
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The save paths, analysis defaults, consolidation effects and limits of the confirmation all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14550,
          "completion_tokens": 50,
          "total_tokens": 14600,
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
  checksum: edb9f646976e
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 56447 characters, digest 69048b25
  step: remember-tool-51/challenge/1
version: 1
