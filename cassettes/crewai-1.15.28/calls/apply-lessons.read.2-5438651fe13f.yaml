interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7ca63d5cb8e6efa84e5b814b1965941591850409bc2c48d45b438ad3ed2eb4cd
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
            "content": "Thought: I need the caller, the result it builds, the defaults and the recall filter.\nAction: read\nAction Input: {\"places\": [\"crewai/flow/runtime/__init__.py:3620-3800\", \"crewai/flow/dsl/_human_feedback.py:22-58\", \"crewai/flow/human_feedback.py:284-291\", \"crewai/memory/recall_flow.py:85-380\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7729,
          "completion_tokens": 74,
          "total_tokens": 7803,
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
  checksum: 175d8de7c346
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24348 characters, digest 1291bfcb
  - assistant, 3059 characters, digest 3fda2877
  - user, 155 characters, digest 7f6c37ae
  step: apply-lessons/read/2
version: 1
