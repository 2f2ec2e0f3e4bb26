interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/802a773d6d8104e507570b5b0e9837387fc53a996170de65e78a9e0a5cd593d0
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-inject-memory\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"All three callers omit `source`, the changed filter drops sourceless private records for such callers, and the edit confines that claim to where `Memory.recall` itself filters.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 24974,
          "completion_tokens": 68,
          "total_tokens": 25042,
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
  checksum: a2ce380149a7
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 98142 characters, digest b9d2ecf4
  step: refresh-epi-rte-inject-memory/rechallenge/1
version: 1
