interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/99502f2dfce330c82082f90febd4b8e97f06d37c2803d2d069c533ed8fead08e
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-convert-output\",\"reason\":\"The diffs change the executor field's type and description, an import path, a comment and an optional `api` parameter for file formatting, none of which alters how output is parsed, validated, rewritten or retried.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10911,
          "completion_tokens": 84,
          "total_tokens": 10995,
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
  checksum: 2849f9cd633b
  messages:
  - system, 1785 characters, digest 39633595
  - user, 41853 characters, digest 631692ee
  step: refresh-epi-rte-convert-output/refresh/1
version: 1
