interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/85c9d8c3265b70a561d3be3c8fca352c7b58fd67c3ce8f592bfc0c09a6b9f6ca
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The gate, the three ungated exit-0 paths, marker handling and criteria retention all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11850,
          "completion_tokens": 49,
          "total_tokens": 11899,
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
  checksum: 7df9fcbe80e2
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 45645 characters, digest bc7d31d2
  step: remote-eval-gate-6/challenge/1
version: 1
