interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/de5cb5d643f861ac972141e6c027521f0a73d422667805bc7773d91aee199c20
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The score comparisons, failure default, unreachable regression assertion and baseline handling all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8394,
          "completion_tokens": 59,
          "total_tokens": 8453,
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
  checksum: eb1ca0d8d3b8
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 31824 characters, digest 8e4c23ad
  step: gate-experiment-45/challenge/1
version: 1
