interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/961bab108edf403e3acacf699cda6083e95ccae9bcdb98977ce33ec87e6b279c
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
         "created": 1798602116,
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
         "id": "chatcmpl-azLei0RvFmbWXVhlfcxsBKGoOeo4Bt9W",
         "timings": {
          "cache_n": 582,
          "prompt_n": 272,
          "prompt_ms": 2634.988,
          "prompt_per_token_ms": 9.68745588235294,
          "prompt_per_second": 103.22627655230309,
          "predicted_n": 39,
          "predicted_ms": 4816.019,
          "predicted_per_token_ms": 123.48766666666667,
          "predicted_per_second": 8.097974696528398
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: c44b4fa0dd41
  messages:
  - system, 1757 characters, digest 0256f826
  - user, 1666 characters, digest 4f1af56e
  step: grade-reply/read/2
version: 1
