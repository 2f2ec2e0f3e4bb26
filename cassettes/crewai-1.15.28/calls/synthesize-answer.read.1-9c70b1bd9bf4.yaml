interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/24c90468e42767e0ced7379a40978a294bdbed428a9ad0629f7a05f0f9c90bf1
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
            "content": "Thought: I need the conditions in finalize, the direct-answer fast path, and what a failed step stores as its result.\nAction: read\nAction Input: {\"places\": [\"crewai/experimental/agent_executor.py:2370-2414\", \"crewai/experimental/agent_executor.py:2442-2487\", \"crewai/utilities/planning_types.py:25-195\", \"crewai/experimental/agent_executor.py:1120-1320\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6184,
          "completion_tokens": 89,
          "total_tokens": 6273,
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
  checksum: 0ee2655794c3
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21382 characters, digest 276f9fe4
  step: synthesize-answer/read/1
version: 1
