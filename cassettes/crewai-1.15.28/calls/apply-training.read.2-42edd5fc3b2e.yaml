interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/16daaff2601fc5005d3a9a2a21f4aaa0c430941d5d4081042574515c0c176cdd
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
            "content": "Thought: I need to see how the feedback and suggestions are written and keyed.\nAction: read\nAction Input: {\"places\": [\"crewai/crew.py:928-995\", \"crewai/crew.py:336-344\", \"crewai/experimental/agent_executor.py:3145-3205\", \"crewai/agent/core.py:985-1015\", \"crewai/utilities/file_handler.py:122-153\", \"crewai/utilities/constants.py:1-15\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 3528,
          "completion_tokens": 84,
          "total_tokens": 3612,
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
  checksum: 2b81d36b0b4d
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 7115 characters, digest 899fa7ff
  - assistant, 3485 characters, digest 8aa74af4
  - user, 155 characters, digest 7f6c37ae
  step: apply-training/read/2
version: 1
