interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/debbf8ad87530b0a597cb0ac0c01b5985d2448187c16acf5036351ca19fc9a2b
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The guardrail defaults, retry behaviour, memory ordering and conversion fallbacks all match the code shown, and unseen parts are marked.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14594,
          "completion_tokens": 63,
          "total_tokens": 14657,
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
  checksum: f03d8bb20bec
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 56623 characters, digest d453c858
  step: kickoff-guardrail-29/challenge/1
version: 1
