interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f8a0e980a8ad0ffc77d0accf2831a8a8b91565734d917f4340fee766e8f85821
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
            "content": "Thought: The evidence shows neither the public Memory interface nor the reply format for consolidation, so I will look those up.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/unified_memory.py:30-115\", \"crewai/memory/unified_memory.py:211-256\", \"crewai/memory/unified_memory.py:370-500\", \"crewai/memory/unified_memory.py:686-700\", \"crewai/memory/analyze.py:100-142\", \"crewai/memory/analyze.py:328-391\", \"crewai/memory/storage/lancedb_storage.py:266-290\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 24765,
          "completion_tokens": 116,
          "total_tokens": 24881,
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
  checksum: ce224a38f157
  messages:
  - system, 81559 characters, digest 30d19f29
  - user, 17500 characters, digest 6d7ba3e5
  step: EPI-FND-privacy-flag-dropped/probe/1
version: 1
