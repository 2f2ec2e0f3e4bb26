interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b65a9f70eae46a200d6ea5651b113fa3220e075d5d530f179ae225372f628ad6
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The route records support caller-invoked extraction and revision, the retrieval cap and the delete defaults, and background scheduling and what consolidation preserves are marked unknown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5581,
          "completion_tokens": 64,
          "total_tokens": 5645,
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
  checksum: f044670c50da
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 20569 characters, digest d7e18981
  step: claim-3/challenge/1
version: 1
