interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/aa5b7044fb78ea506dd6bb119094e8f4d4c4ba02ca77e656e18f71ffa39368e3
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The trigger and its skip, chunked summarization, unchecked replacement of history and error handling on both paths match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11051,
          "completion_tokens": 56,
          "total_tokens": 11107,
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
  checksum: 34fea9d3c0e3
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 42449 characters, digest 6b356234
  step: summarize-context/challenge/1
version: 1
