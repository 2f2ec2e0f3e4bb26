interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/dda53593fd26f04cdef94a2e47cf9063344fce5f2aa9c82a4d2207e8812a80a2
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
            "content": "{\"facts\": [{\"fact\": 1, \"status\": \"stated\"}], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The code shows one model response both proposing and deciding the overwrite, with logic unread and no check or fallback, and the record marks unseen callers and runtime behaviour.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5121,
          "completion_tokens": 69,
          "total_tokens": 5190,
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
  checksum: c22509fcd871
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 18729 characters, digest d92c38ee
  step: stored-prompt-update/challenge/1
version: 1
