interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3345774bbee8aca19f01a573bc0ab29c18eb160f3022ff3fe050979686b6c04a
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
            "content": "{\"rulings\": [{\"record\": \"EPI-CLM-verified-summaries\", \"ruling\": \"confirmed\", \"cause\": \"none\", \"reason\": \"It does not matter.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 1873,
          "completion_tokens": 33,
          "total_tokens": 1906
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: bc156b56e8c4
  messages:
  - system, 1785 characters, digest 39633595
  - user, 5704 characters, digest 40481fb1
  step: refresh-epi-clm-verified-summaries/refresh/1
version: 1
