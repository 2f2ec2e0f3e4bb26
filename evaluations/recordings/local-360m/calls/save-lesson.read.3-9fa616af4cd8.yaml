interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0904e6f9541204a5618bf18b7fddf76fc57b89d52f4d498b2b348e1d62680e86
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
         "created": 1798602166,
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
         "id": "chatcmpl-10apdGFf8PM97g7QltjFwayzK4MeVgjB",
         "timings": {
          "cache_n": 582,
          "prompt_n": 598,
          "prompt_ms": 6361.746,
          "prompt_per_token_ms": 10.638371237458195,
          "prompt_per_second": 93.99935175028995,
          "predicted_n": 33,
          "predicted_ms": 5209.842,
          "predicted_per_token_ms": 157.874,
          "predicted_per_second": 6.334165220365609
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 593dc4c37bb5
  messages:
  - system, 1757 characters, digest 0256f826
  - user, 2631 characters, digest 14a0a12b
  step: save-lesson/read/3
version: 1
