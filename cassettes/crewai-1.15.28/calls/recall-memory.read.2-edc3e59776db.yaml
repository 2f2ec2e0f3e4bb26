interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0e16680a0ba438c828d259664979d95dc2fb5491943fe5435e2c610527488046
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
            "content": "Thought: I still need the default thresholds and exploration budget, which were left out.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/types.py:220-286\", \"crewai/agent/core.py:781-823\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10188,
          "completion_tokens": 49,
          "total_tokens": 10237,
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
  checksum: f6d079099b24
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24877 characters, digest e73d8a85
  - assistant, 12363 characters, digest 3bbb3544
  - user, 155 characters, digest 7f6c37ae
  step: recall-memory/read/2
version: 1
