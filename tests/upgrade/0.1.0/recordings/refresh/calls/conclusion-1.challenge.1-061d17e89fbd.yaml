interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3d0bf079be484aab1f0c50296963effde1a7d9831f271eec896b9e781ffab68d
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
          "prompt_tokens": 1135,
          "completion_tokens": 22,
          "total_tokens": 1157
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: ebcbd3f4803b
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 2786 characters, digest 4123217f
  step: conclusion-1/challenge/1
version: 1
