interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/05a1425ff8c5b298e9861d31cf46560c817878d1cc05f1a65034884244dac417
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"Each mechanism matches its route record, and the claim record asserts only wiring while leaving use and benefit unknown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5357,
          "completion_tokens": 47,
          "total_tokens": 5404,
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
  checksum: b7ddad36394e
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 19673 characters, digest 5a240dd5
  step: claim-4/challenge/1
version: 1
