interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/66072c1b19abb66d4450cc8a0a8885dbc3e0825d86fa3648fa7ff8ead7d29227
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
            "content": "Thought: I need the outcome matcher, the defaults, how feedback is collected, and the dispatch after a resume.\nAction: read\nAction Input: {\"places\": [\"crewai/flow/human_feedback.py:86-103\", \"crewai/flow/human_feedback.py:192-263\", \"crewai/flow/runtime/__init__.py:3625-3678\", \"crewai/flow/runtime/__init__.py:3780-3866\", \"crewai/flow/runtime/__init__.py:1538-1597\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7051,
          "completion_tokens": 92,
          "total_tokens": 7143,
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
  checksum: 24842ce4c400
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24850 characters, digest 65f18ea7
  step: route-human-feedback/read/1
version: 1
