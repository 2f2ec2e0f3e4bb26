interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d6a77cafc5eab12f22dcf06ab6f4ff8d8f8c9b564f9887217b2214ddaa9c516f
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
            "content": "{\"reviews\":[{\"record\":\"EPI-CLM-manager-validation\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The passage stands verbatim in the 1.15.30 `METADATA`, and the accepted route still gives the manager delegation tools that return results with no validation in the code shown, so the changes to its coworkers and permitted tools leave the claim's assessment intact and only the source path needs editing.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 2680,
          "completion_tokens": 101,
          "total_tokens": 2781,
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
  checksum: 38a9a33abc31
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 8966 characters, digest 5cb53e41
  step: refresh-epi-clm-manager-validation/rechallenge/1
version: 1
