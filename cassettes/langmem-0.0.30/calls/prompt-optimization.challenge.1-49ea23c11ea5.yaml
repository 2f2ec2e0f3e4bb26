interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ba50fe72d574c56269a8617fe5f2d94f8cb136ef48bbe26cc67aa2443fcd41d2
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The reflection loop, verdict gate, template omissions, session formatting and variable validation match the code, and extractor handling and any benefit of rewrites are marked as not seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9926,
          "completion_tokens": 64,
          "total_tokens": 9990,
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
  checksum: d405754d5676
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 37950 characters, digest 0108d1f4
  step: prompt-optimization/challenge/1
version: 1
