interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e74bf1f994e388fafd71f439c951250cdd6c1f442b915fb4341704d645a49bfa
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The route records support the extraction call, its defaults and the separate storage step, and validation, accuracy and benefit are marked unknown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5706,
          "completion_tokens": 54,
          "total_tokens": 5760,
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
  checksum: 5d4c096f14cb
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 21069 characters, digest 4af4573f
  step: claim-5/challenge/1
version: 1
