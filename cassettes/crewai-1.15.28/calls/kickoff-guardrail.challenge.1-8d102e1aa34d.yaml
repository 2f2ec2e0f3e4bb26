interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/debbf8ad87530b0a597cb0ac0c01b5985d2448187c16acf5036351ca19fc9a2b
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
            "content": "{\"facts\": [{\"fact\": 1, \"status\": \"stated\"}, {\"fact\": 2, \"status\": \"stated\"}], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The retry defaults, judge failure handling, differing order of memory saves, cleared feedback, dropped per-call format and converter fallback all match the code shown, with unseen parts marked.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14594,
          "completion_tokens": 81,
          "total_tokens": 14675,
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
  checksum: 77f37c326a37
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 56623 characters, digest d453c858
  step: kickoff-guardrail/challenge/1
version: 1
