interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e923decadf6541c3778f91319226cf6ef75021103728a862f517c73f823b91e4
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The shortcut test, synthesis call, concatenation fallback and memory save conditions all match the code shown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14220,
          "completion_tokens": 50,
          "total_tokens": 14270,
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
  checksum: 7a43e5c2b289
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 55125 characters, digest d510dcb1
  step: synthesize-answer-26/challenge/1
version: 1
