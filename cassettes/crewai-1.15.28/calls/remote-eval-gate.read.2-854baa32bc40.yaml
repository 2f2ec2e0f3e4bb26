interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ddbead45b325f7ffb85c9e99fcc982549227a5216d32bc704c50b794f5dda057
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
            "content": "Thought: I still need how the verdict is awaited, validated and printed.\nAction: read\nAction Input: {\"places\": [\"crewai_cli/experimental/eval_crew.py:751-912\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8488,
          "completion_tokens": 40,
          "total_tokens": 8528,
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
  checksum: e56c3c19bedd
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 17854 characters, digest acebb4f9
  - assistant, 12587 characters, digest 687611ad
  - user, 155 characters, digest 7f6c37ae
  step: remote-eval-gate/read/2
version: 1
