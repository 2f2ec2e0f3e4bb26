interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/827ae9546c48c6f6de569756efbfea41e03e9bda8a030c7effc252fdcb1e3097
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
            "content": "{\"facts\":[],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The loop fallbacks, expected-tool check, observer selection and default to success on observer errors match the code, and the unseen assignment of todo.result and the sequential path are marked.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12948,
          "completion_tokens": 64,
          "total_tokens": 13012,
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
  checksum: f3147111bd66
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 50037 characters, digest 252c1984
  step: generate-step-results/challenge/1
version: 1
