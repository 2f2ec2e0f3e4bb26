interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f487187532379ec623a20484c100775f2a1770b312556fe0405fb8e574f98bc6
  response:
    body:
      string: |
        {
         "choices": [
          {
           "finish_reason": "stop",
           "index": 0,
           "message": {
            "role": "assistant",
            "content": "{\n  \"notes\": [\n  \"<a note>\"\n  ],\n  \"material\": true,\n  \"reason\": \"This is not a route\"\n}"
           }
          }
         ],
         "created": 1798602127,
         "model": "SmolLM2-360M-Instruct-b76e63f9809d-Q8_0.gguf",
         "system_fingerprint": "b1-3c585b3",
         "object": "chat.completion",
         "usage": {
          "completion_tokens": 33,
          "prompt_tokens": 1180,
          "total_tokens": 1213,
          "prompt_tokens_details": {
           "cached_tokens": 582
          }
         },
         "id": "chatcmpl-q4itTuVBafSuukxLhF8bL0JssVTfkAmM",
         "timings": {
          "cache_n": 582,
          "prompt_n": 598,
          "prompt_ms": 6189.333,
          "prompt_per_token_ms": 10.350055183946488,
          "prompt_per_second": 96.617842342624,
          "predicted_n": 33,
          "predicted_ms": 4951.735,
          "predicted_per_token_ms": 150.05257575757574,
          "predicted_per_second": 6.664330785068265
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 03391c9ac350
  messages:
  - system, 1757 characters, digest 0256f826
  - user, 2631 characters, digest 4bc31352
  step: save-lesson/read/2
version: 1
