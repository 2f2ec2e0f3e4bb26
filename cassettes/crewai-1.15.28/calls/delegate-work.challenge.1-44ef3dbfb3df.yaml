interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3d7a1c62b386f132dcef328c6a7348cb6d1025c9a1a3297de13c1130093a6563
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
            "content": "{\"facts\":[],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The code shows first-match role selection, a fresh task with a generic expected output, an unchecked result and failures returned as plain strings, and the record marks the error handler and result processing as not seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11441,
          "completion_tokens": 70,
          "total_tokens": 11511,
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
  checksum: a50e7e147579
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 44011 characters, digest 8556ca6c
  step: delegate-work/challenge/1
version: 1
