interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/96b403521c2e05bfa5d7e0d9a9fa552acef4dd6f89c13b54047d43fb046540c6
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
            "content": "{\n \"leads\": [[4], [3], [7], [2], [39], [34], [5], [1], [11], [6], [20], [23], [36], [17], [38]],\n \"crossings\": [],\n \"routes\": [\n  {\"name\": \"tool-result-deferral\", \"notes\": [1, 5]},\n  {\"name\": \"repeated-call-check\", \"notes\": [4]},\n  {\"name\": \"flow-action-check\", \"notes\": [3]},\n  {\"name\": \"evaluation-retention\", \"notes\": [2]}\n ],\n \"claims\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9112,
          "completion_tokens": 87,
          "total_tokens": 9199,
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
  checksum: 45530498ce67
  messages:
  - system, 2814 characters, digest 0af0fb67
  - user, 33630 characters, digest f22c73f4
  step: all/plan/1
version: 1
