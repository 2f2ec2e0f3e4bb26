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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The query rewrite, search defaults, failure handling and loss of provenance all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8562,
          "completion_tokens": 55,
          "total_tokens": 8617,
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
  checksum: d61ec6c07820
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 32494 characters, digest bcda6e81
  step: retrieve-knowledge-57/challenge/1
version: 1
