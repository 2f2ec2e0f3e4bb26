interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6531382ec5ac6376727d9ce67160cee95de5eb92e3a3ad7d3e49419d36a4f8d8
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
            "content": "{\"reason\": \"The probe calls the real Memory.forget on a real LanceDB store with a scope and a 30-day cutoff, and the just-created /project record is deleted with the old one; were the statement false it would remain, as it does in the control, which differs only in omitting the scope. The 'table not found' error is the normal lazy-creation path of a new store and does not cause the result.\", \"agrees\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 18484,
          "completion_tokens": 103,
          "total_tokens": 18587,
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
  checksum: 467e5108fdeb
  messages:
  - system, 68909 characters, digest bf3bec09
  - user, 5024 characters, digest 8c5487dd
  step: EPI-FND-age-cutoff-ignored/vet/1
version: 1
