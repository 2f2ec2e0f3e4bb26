interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/35abafb7ea84058d9dc3cf6535851c520ff1403e08ffa0cdb59f1ffb9fbbfd52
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-distill-training\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The `AgentExecutor` method records feedback under the same keys and conditions as the deleted one, and the other diffs concern kickoff and tracing, not how feedback is distilled, scored or saved.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11142,
          "completion_tokens": 74,
          "total_tokens": 11216,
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
  checksum: e5b429ec6f4c
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 42814 characters, digest c320dbdf
  step: refresh-epi-rte-distill-training/rechallenge/1
version: 1
