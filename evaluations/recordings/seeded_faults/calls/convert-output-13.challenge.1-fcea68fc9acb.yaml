interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bd003fc76d41ac5acf785254c89ab83955b03adee0cd639b3cc2b6940b1d89b0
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The conversion branches, retry and failure defaults, double-encoded JSON path and guardrail timing all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13714,
          "completion_tokens": 75,
          "total_tokens": 13789,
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
  checksum: 4e83385b9a41
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 53103 characters, digest 781e02e2
  step: convert-output-13/challenge/1
version: 1
