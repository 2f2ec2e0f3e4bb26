interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cca8485cde1ea8cec81a0e5c01132e467d26e52ee2c21c86e4e93955f13403ef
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The parsing and schema fallbacks, forced final answer, retries and memory order match the code shown, and the unseen loops are marked as not seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12011,
          "completion_tokens": 59,
          "total_tokens": 12070,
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
  checksum: 70b5345b4ca9
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 46292 characters, digest 082d2446
  step: generate-answer-15/challenge/1
version: 1
