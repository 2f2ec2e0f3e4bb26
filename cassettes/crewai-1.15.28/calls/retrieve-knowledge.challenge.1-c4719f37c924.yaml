interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bfc10fc416b6d29da0348b46fdeb5f12b1ca06c8c7cc784a5369a995efd29ba3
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The query rewrite, search order, default limits and thresholds, failure defaults and loss of ids, metadata and scores all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8562,
          "completion_tokens": 65,
          "total_tokens": 8627,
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
  checksum: 851f93a9bcb5
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 32494 characters, digest bcda6e81
  step: retrieve-knowledge/challenge/1
version: 1
