interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/95ce19fe39d5f2cd84d35d6d5715f6a66edc69f11d9ca5c66156534e144f81f5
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The model verdict, both failure defaults, the heuristic path and routing by effort level match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14361,
          "completion_tokens": 50,
          "total_tokens": 14411,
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
  checksum: 341b6603dfeb
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 55692 characters, digest 9d7f7178
  step: observe-step-25/challenge/1
version: 1
