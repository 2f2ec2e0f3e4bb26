interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2e515ba411f3bcfcc7b0dfbec59a211252080d18fcce28c32eb0ebbce6b6698d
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
            "content": "Thought: I need the rest of the deep recall flow, the default weights and thresholds, and how matches are formatted.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/recall_flow.py:156-195\", \"crewai/memory/recall_flow.py:241-385\", \"crewai/memory/types.py:76-110\", \"crewai/memory/types.py:135-286\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7058,
          "completion_tokens": 76,
          "total_tokens": 7134,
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
  checksum: 4ebf4c682e3e
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24877 characters, digest e73d8a85
  step: recall-memory/read/1
version: 1
