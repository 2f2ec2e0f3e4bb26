interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3420f684e568b259d1e359fbd92e0d5cb4c44e13873efb325784e419454dfb78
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
            "content": "{\"paragraphs\": [\"Summaries are kept unchecked; see EPI-RTE-note-saving.\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 897,
          "completion_tokens": 19,
          "total_tokens": 916
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 59b995c063f1
  messages:
  - system, 1785 characters, digest 39633595
  - user, 1798 characters, digest c44209de
  step: conclusion-1/conclude/1
version: 1
