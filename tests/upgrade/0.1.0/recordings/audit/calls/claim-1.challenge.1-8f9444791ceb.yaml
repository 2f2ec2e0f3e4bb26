interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5a2c14730c5cfd227d96a05cd91bf879aa79617c7e2fdb9393a875ebcaa402e0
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The record is upheld.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 1232,
          "completion_tokens": 22,
          "total_tokens": 1254
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: f667ed2347dc
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 3175 characters, digest b88bc307
  step: claim-1/challenge/1
version: 1
