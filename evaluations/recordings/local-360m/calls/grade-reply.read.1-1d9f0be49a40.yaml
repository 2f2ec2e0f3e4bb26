interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d7f801154b7fa266b3d89b917ebbd2ddc2c89961ce3bf54544178a704defee11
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
            "content": "{\n  \"notes\": [\n  \"<a note>\"\n  ],\n  \"material\": true,\n  \"reason\": \"The agent grade from this reply is 3.0\"\n}"
           }
          }
         ],
         "created": 1798602082,
         "model": "SmolLM2-360M-Instruct-b76e63f9809d-Q8_0.gguf",
         "system_fingerprint": "b1-3c585b3",
         "object": "chat.completion",
         "usage": {
          "completion_tokens": 39,
          "prompt_tokens": 754,
          "total_tokens": 793,
          "prompt_tokens_details": {
           "cached_tokens": 6
          }
         },
         "id": "chatcmpl-d75d6TZwwgKFY13zKZvhp0UJlNuPkkw1",
         "timings": {
          "cache_n": 6,
          "prompt_n": 748,
          "prompt_ms": 5576.843,
          "prompt_per_token_ms": 7.455672459893048,
          "prompt_per_second": 134.12606379630913,
          "predicted_n": 39,
          "predicted_ms": 4476.731,
          "predicted_per_token_ms": 114.78797435897435,
          "predicted_per_second": 8.711713971645828
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: c7436e715052
  messages:
  - system, 1757 characters, digest 0256f826
  - user, 1318 characters, digest 3bd88441
  step: grade-reply/read/1
version: 1
