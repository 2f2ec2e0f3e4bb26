interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9a35d2a945c4b59aacee52842dc78fd7870568d2c39752e393a416fdeebaee77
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
            "content": "Thought: I need the gate that triggers consolidation, its defaults, the plan schema, the delete implementation and the caller.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/encoding_flow.py:110-370\", \"crewai/memory/analyze.py:100-141\", \"crewai/memory/types.py:180-225\", \"crewai/memory/storage/lancedb_storage.py:413-465\", \"crewai/memory/unified_memory.py:295-435\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7334,
          "completion_tokens": 94,
          "total_tokens": 7428,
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
  checksum: 33882e711088
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 25982 characters, digest 9782c794
  step: consolidate-memory/read/1
version: 1
