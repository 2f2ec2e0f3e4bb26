interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/05e5420fd8cafce5bdd55c9c338b54a2adfea304813a43f2b388520a38451512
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The skip conditions, error defaults, privacy-only source filter and unmarked replacement of the output all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12543,
          "completion_tokens": 76,
          "total_tokens": 12619,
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
  checksum: a02694141dcb
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 48420 characters, digest c2aac073
  step: apply-lessons-33/challenge/1
version: 1
