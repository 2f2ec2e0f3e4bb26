interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/efbc9ea4da5598d4aa02bbe994bed8b3405374e4d72ccdf2e8cc0f879dc0b741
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The delegation record supports each statement, and the claim record limits the absence of validation to the code shown and marks judgment by the manager as unknown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5191,
          "completion_tokens": 58,
          "total_tokens": 5249,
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
  checksum: 5c44fe6555bc
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 19012 characters, digest d5f9251a
  step: claim-1/challenge/1
version: 1
