interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c78f9bf6fa0abe49217ac286e9c258d392bb8c9d78fb9e792711c0931cfd5843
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
            "content": "Thought: I will read the handlers, the parser and the default executor setting.\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/agent_utils.py:366-462\", \"crewai/utilities/agent_utils.py:648-785\", \"crewai/agent/core.py:392-402\", \"crewai/agents/parser.py:62-130\", \"crewai/agent/core.py:850-935\", \"crewai/experimental/agent_executor.py:2910-2945\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7222,
          "completion_tokens": 89,
          "total_tokens": 7311,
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
  checksum: 118d3ce91c2f
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22919 characters, digest d0e38287
  - assistant, 2460 characters, digest d1e23784
  - user, 155 characters, digest 7f6c37ae
  step: generate-answer/read/2
version: 1
