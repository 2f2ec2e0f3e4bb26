interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/71728c23da255cb9c6306e9225f3328bffe99699e41e17564609133796565b2c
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The account of hooks, caching, the unfiltered second invocation, retries, failure detection and the finality flag matches the code shown, and unseen code is marked as such.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13063,
          "completion_tokens": 65,
          "total_tokens": 13128,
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
  checksum: 72c1318a41b9
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 50497 characters, digest 90cd4042
  step: admit-tool-results-4/challenge/1
version: 1
