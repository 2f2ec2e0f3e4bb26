interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5f2d086c95d1ba3d068805be157ef933feca3d55a96252aefea473e7414dd5d0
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
            "content": "Thought: What the model sees depends on MemoryMatch.format and on the rest of recall, which are not shown.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/types.py:20-115\", \"crewai/memory/unified_memory.py:745-821\", \"crewai/memory/recall_flow.py:55-220\", \"crewai/memory/recall_flow.py:220-385\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6556,
          "completion_tokens": 76,
          "total_tokens": 6632,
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
  checksum: 4bb9f47a0fc3
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22870 characters, digest 1886f5f8
  step: inject-memory/read/1
version: 1
