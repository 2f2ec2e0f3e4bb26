interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/acd2c8d9b77744c334355f5f03b329f2379bf51386378ed6876b32acc153eca5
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
            "content": "{\"caught\": [true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 3033,
          "completion_tokens": 36,
          "total_tokens": 3069,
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
  checksum: 3efbb3a059e3
  messages:
  - user, 12129 characters, digest 9237ed85
  step: all/match/1
version: 1
