interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/631eb16fd4041e9db919fbd81b416f94dfa63346ec0eb8fb8035babb92a13f74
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
          "prompt_tokens": 1110,
          "completion_tokens": 22,
          "total_tokens": 1132
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 72d06b854c36
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 2689 characters, digest 51811aa1
  step: conclusion-1/challenge/1
version: 1
