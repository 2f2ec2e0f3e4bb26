interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/08678bfc1c8db9a5555ee20b074e1913e550510c81aa8d50eb2ef8bd745c6aa8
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
            "content": "{\"facts\":[],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The chunking defaults, content-only storage, hash ids, error handling and absence of expiry all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9740,
          "completion_tokens": 44,
          "total_tokens": 9784,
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
  checksum: '847793750839'
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 37208 characters, digest 4a67b3b7
  step: ingest-knowledge-40/challenge/1
version: 1
