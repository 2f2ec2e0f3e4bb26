interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7b8983c9324ffe73f313fb12e09cdaeed911557584d46a4d21990f6449bd337c
  response:
    body:
      string: |
        {
         "model": "scripted",
         "id": "scripted",
         "object": "chat.completion",
         "created": 1,
         "choices": [
          {
           "index": 0,
           "finish_reason": "stop",
           "message": {
            "role": "assistant",
            "content": "{\"reviews\": [{\"record\": \"EPI-RTE-note-saving\", \"reason\": \"Traced.\", \"verdict\": \"upheld\", \"objections\": []}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 2301,
          "completion_tokens": 28,
          "total_tokens": 2329
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 9095317ddcf5
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 7451 characters, digest 4ce95fd9
  step: refresh-epi-rte-note-saving/rechallenge/1
version: 1
