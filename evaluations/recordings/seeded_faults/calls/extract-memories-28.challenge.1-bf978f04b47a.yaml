interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9872e94ce28d051276b77e05ea3097f683565f798ddae2ee07923b75862a319f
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The extraction fallback, skip conditions, guardrail ordering, error handling and storage account all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14781,
          "completion_tokens": 74,
          "total_tokens": 14855,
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
  checksum: 48068ee71b77
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 57370 characters, digest 94eea622
  step: extract-memories-28/challenge/1
version: 1
