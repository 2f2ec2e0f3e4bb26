interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/011c370549463f706c270e2c740de6bcdc4fb463353c6a391404e60a22858f55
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The code shows a model's unbounded float score, matched by description, averaged by position and reported without acting on its value, with CLI errors swallowed as the record says.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8354,
          "completion_tokens": 74,
          "total_tokens": 8428,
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
  checksum: 9031eb25c081
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 31661 characters, digest a380172d
  step: score-crew/challenge/1
version: 1
