interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4a92f793cf9fc00085f4ea3521780619a1c645605f8523e630f05d9599f3b9e7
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
         "created": 1798602091,
         "model": "SmolLM2-360M-Instruct-b76e63f9809d-Q8_0.gguf",
         "system_fingerprint": "b1-3c585b3",
         "object": "chat.completion",
         "usage": {
          "completion_tokens": 33,
          "prompt_tokens": 1086,
          "total_tokens": 1119,
          "prompt_tokens_details": {
           "cached_tokens": 582
          }
         },
         "id": "chatcmpl-xNkwSNrFecXV81r9C684aQcCNZzpThPm",
         "timings": {
          "cache_n": 582,
          "prompt_n": 504,
          "prompt_ms": 4141.448,
          "prompt_per_token_ms": 8.217158730158731,
          "prompt_per_second": 121.69656603197721,
          "predicted_n": 33,
          "predicted_ms": 4376.992,
          "predicted_per_token_ms": 132.63612121212122,
          "predicted_per_second": 7.539424335251241
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 1f1915294556
  messages:
  - system, 1757 characters, digest 0256f826
  - user, 2302 characters, digest 20e2bd4d
  step: save-lesson/read/1
version: 1
