interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8c5f3600aabf618f6b43997ba96a42991e5c90c76be3adadcbc0e96f99657d70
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-correct-memory\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"`update` now builds the row before deleting and `delete` escapes ids and scope prefixes, while the root-record, sibling-prefix and no-rollback statements still hold.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13160,
          "completion_tokens": 66,
          "total_tokens": 13226,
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
  checksum: f07ffafac56c
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 50886 characters, digest 47322e38
  step: refresh-epi-rte-correct-memory/rechallenge/1
version: 1
