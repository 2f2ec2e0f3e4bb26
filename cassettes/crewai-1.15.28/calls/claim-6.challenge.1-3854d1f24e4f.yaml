interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/79aa47dd2bf61892626a13d7890cad1df168f3380ecd606db6a768eb568e5273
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The cited records support draining before recall and the stated error handling, and the claim record marks shutdown draining and failure events as not covered.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5130,
          "completion_tokens": 57,
          "total_tokens": 5187,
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
  checksum: f8de85707cc5
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 18766 characters, digest 70a48683
  step: claim-6/challenge/1
version: 1
