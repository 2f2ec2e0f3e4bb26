interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/eb2b43696d4c1a3abc4d9425b0694624d3b756d202764544a525c14fb69b713f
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The ranking, short-query path, analysis fallback, scope selection, filters and exploration match the code shown, and unseen parts are marked.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13116,
          "completion_tokens": 72,
          "total_tokens": 13188,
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
  checksum: a1e37121bf1e
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 50711 characters, digest e991abf4
  step: recall-memory-36/challenge/1
version: 1
