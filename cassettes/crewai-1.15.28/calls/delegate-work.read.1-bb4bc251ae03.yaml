interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7c812546d0d6811b20f208b14c0f808351418a0067bc936e756c53e25a492040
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
            "content": "Thought: I need the end of execute_task, its finalizer, and the conditions under which delegation tools are given.\nAction: read\nAction Input: {\"places\": [\"crewai/agent/core.py:726-850\", \"crewai/agent/core.py:1016-1110\", \"crewai/crew.py:1531-1565\", \"crewai/crew.py:1645-1720\", \"crewai/tools/agent_tools/base_agent_tools.py:36-45\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6454,
          "completion_tokens": 83,
          "total_tokens": 6537,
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
  checksum: 784837a57c88
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22464 characters, digest 379e18f4
  step: delegate-work/read/1
version: 1
