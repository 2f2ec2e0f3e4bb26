interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/49137bff2cc5e48b2951fde26857cf150ec495772fda7a6c63d6a39ea90af41c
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"A below-threshold match, a failed search and a model or parsing error each yield a plan with no actions and insert_new=True, which execute_plans inserts.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13679,
          "completion_tokens": 52,
          "total_tokens": 13731,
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
  checksum: 9f692467f78c
  messages:
  - user, 54715 characters, digest fe5a23e7
  step: consolidate-memory/grade/1
version: 1
