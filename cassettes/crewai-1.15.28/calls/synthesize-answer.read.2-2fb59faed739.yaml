interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e7d48ef499e44e0dc5c3fd3c3c8aff9414f8eb6a3b428f6c1d89c91aa857f7b7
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
            "content": "Thought: I still need what a failed step stores as its result, and when planning is enabled.\nAction: read\nAction Input: {\"places\": [\"crewai/experimental/agent_executor.py:1173-1370\", \"crewai/experimental/agent_executor.py:340-420\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9348,
          "completion_tokens": 58,
          "total_tokens": 9406,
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
  checksum: ea786e53667c
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21382 characters, digest 276f9fe4
  - assistant, 12500 characters, digest a9a4a2aa
  - user, 155 characters, digest 7f6c37ae
  step: synthesize-answer/read/2
version: 1
