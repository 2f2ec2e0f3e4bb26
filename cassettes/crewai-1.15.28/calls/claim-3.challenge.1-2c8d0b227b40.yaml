interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/222b8428488722ea13ce7b883ad0f078b7a720dff0daf8b69c9da8cfe2e97af0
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The consolidation record shows insertion after model or parsing errors and HookAborted propagating before writes, as the claim record says.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5125,
          "completion_tokens": 52,
          "total_tokens": 5177,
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
  checksum: 01d4de67cc4b
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 18746 characters, digest 39c788b4
  step: claim-3/challenge/1
version: 1
