interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bda9ff69e9a13ab37ee014bee3a06b21529ab82b1f3d83362e613a3e305eb225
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The branch on `_train`, the lookup keys, file precedence, load failure defaults, clearing of the files and advisory force all match the code shown, and the unseen evaluator is marked as not seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7489,
          "completion_tokens": 66,
          "total_tokens": 7555,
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
  checksum: b0e6b85cc18c
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 28203 characters, digest bcbf5003
  step: apply-training/challenge/1
version: 1
