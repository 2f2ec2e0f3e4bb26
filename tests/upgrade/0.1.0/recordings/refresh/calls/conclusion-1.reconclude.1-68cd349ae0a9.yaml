interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/382708bbd2c64347c5112747896e314aaf080b8a434a2ba2a71557b5bda8900f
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
            "content": "{\"paragraphs\": [\"A failed summary is dropped; see EPI-RTE-note-saving.\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 937,
          "completion_tokens": 19,
          "total_tokens": 956
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: fc0156c28bf1
  messages:
  - system, 1785 characters, digest 39633595
  - user, 1958 characters, digest e33b2c33
  step: conclusion-1/reconclude/1
version: 1
