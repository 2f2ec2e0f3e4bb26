interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/abb19f2d34126dfc08e2f17b9db2b8ce6f53f844730538957d4c968a31cd691b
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
            "content": "{\"rulings\":[\n{\"record\":\"EPI-RTE-route-human-feedback\",\"reason\":\"The diffs move an import, reword a comment and add an optional `api` parameter for file attachments, which the classifier's prompt does not carry, so feedback is classified and routed as before.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12146,
          "completion_tokens": 81,
          "total_tokens": 12227,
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
  checksum: 3a45df80ab40
  messages:
  - system, 1785 characters, digest 39633595
  - user, 46793 characters, digest 427af29b
  step: refresh-epi-rte-route-human-feedback/refresh/1
version: 1
