interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6277f56e1cf5735ad285b389f7eff13b1ebcbc0de9d9ae6a68208d8a738e2523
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
            "content": "{\"reason\": \"In a real two-task crew the upstream output is in the writer's first call but in none of the messages of the retry call, which holds the task, the guardrail error and the draft and yields the final answer; if the retry kept the context or earlier messages, last_call.upstream would be true. The control differs only in accepting the draft, and its answering call has the upstream output.\", \"agrees\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 35350,
          "completion_tokens": 105,
          "total_tokens": 35455,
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
  checksum: edfcd12dcb2f
  messages:
  - system, 134262 characters, digest 944f0977
  - user, 7133 characters, digest 39902940
  step: EPI-FND-retry-drops-context/vet/1
version: 1
