interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/fbb10bf8bf69c6f3811551d617d7f0ea5e0e8946341e93c44fe151b1281c518e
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
            "content": "{\n  \"notes\": [\n  \"<a note>\"\n  ],\n  \"material\": false,\n  \"reason\": \"The agent grade from this reply is 3.0\"\n}"
           }
          }
         ],
         "created": 1798602155,
         "model": "SmolLM2-360M-Instruct-b76e63f9809d-Q8_0.gguf",
         "system_fingerprint": "b1-3c585b3",
         "object": "chat.completion",
         "usage": {
          "completion_tokens": 39,
          "prompt_tokens": 854,
          "total_tokens": 893,
          "prompt_tokens_details": {
           "cached_tokens": 582
          }
         },
         "id": "chatcmpl-kqVce2T31SOdpQGwZj9fx6pcn35OUB3g",
         "timings": {
          "cache_n": 582,
          "prompt_n": 272,
          "prompt_ms": 2718.983,
          "prompt_per_token_ms": 9.996261029411766,
          "prompt_per_second": 100.0374036910124,
          "predicted_n": 39,
          "predicted_ms": 5410.029,
          "predicted_per_token_ms": 138.71869230769232,
          "predicted_per_second": 7.208833815863094
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 106480ebb8ff
  messages:
  - system, 1757 characters, digest 0256f826
  - user, 1666 characters, digest 76ceddb9
  step: grade-reply/read/3
version: 1
