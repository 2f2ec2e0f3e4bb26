interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/22c176f900ab2a046ffd1d0d52d8663c985b71eb815849081b3c2df049bccf3d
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
            "content": "{\"facts\":[],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The record's account of feedback capture, the field-by-field fallback, saving by role and clearing on failure matches the code shown, and unseen code is marked.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10430,
          "completion_tokens": 55,
          "total_tokens": 10485,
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
  checksum: 35165dc74c6f
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 39968 characters, digest dc26c19c
  step: distill-training-50/challenge/1
version: 1
