interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ea3bc7d06907a7f2418a76f9fd18638c7f950a1b3978789cd9c75884e41bb11d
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
            "content": "Thought: The trigger and cutoff logic and the node's default keys are not shown, and they decide when messages are replaced.\nAction: read\nAction Input: {\"places\": [\"langmem/short_term/summarization.py:112-222\", \"langmem/short_term/summarization.py:660-685\", \"langmem/short_term/summarization.py:775-794\", \"langmem/short_term/summarization.py:846-860\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7369,
          "completion_tokens": 88,
          "total_tokens": 7457,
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
  checksum: dad1a72abd11
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 26123 characters, digest 7de6dd7f
  step: running-summary/read/1
version: 1
