interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/60b05801d9b4c07784eca7257d68e888441f9723fcab269e3be18e16d27a25f3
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
            "content": "{\"reason\": \"A long deep recall scoped to /users/alice on a real store returns the /users/bob record, with the scripted model merely picking the '/' scope that the audited code offered, as a real model could; with any containment check Bob's record would be absent. The control differs only in query length and returns Alice's record alone.\", \"agrees\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 24410,
          "completion_tokens": 90,
          "total_tokens": 24500,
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
  checksum: bfd81289bf21
  messages:
  - system, 91729 characters, digest 5e0738f9
  - user, 5905 characters, digest 6ad4ddb1
  step: EPI-FND-recall-scope-escape/vet/1
version: 1
