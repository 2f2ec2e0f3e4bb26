interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b9c8722473ef43c5066d399d092c792e5005c035d13c650c194dd5b65188ec03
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The defaults, loop exits, carry-over, removal filtering and caller behaviour match the code shown, and the internals of the extractor are marked as not seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11370,
          "completion_tokens": 56,
          "total_tokens": 11426,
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
  checksum: 08f4cfdde0a6
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 43725 characters, digest d26c0c7b
  step: memory-extraction/challenge/1
version: 1
