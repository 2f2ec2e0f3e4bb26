interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c71ab0142424e11e167fa127368331c3290b06b33fcd3f4635b2daf71d0a26d3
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
            "content": "Thought: Whether the confirmation reflects a save depends on the rest of remember and the encoding pipeline.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/unified_memory.py:328-433\", \"crewai/memory/unified_memory.py:494-526\", \"crewai/memory/unified_memory.py:586-670\", \"crewai/memory/encoding_flow.py:110-370\", \"crewai/memory/encoding_flow.py:371-501\", \"crewai/tools/memory_tools.py:60-83\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6835,
          "completion_tokens": 100,
          "total_tokens": 6935,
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
  checksum: 87eb02cfe1e6
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23985 characters, digest 846ed76b
  step: remember-tool/read/1
version: 1
