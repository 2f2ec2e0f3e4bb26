interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/20217b3570a98524fc7d5682eb277606f328fe373f88282b0173d9ed10b9ae24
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
            "content": "Thought: I need to see what the background save checks and whether agent_role reaches the stored record.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/unified_memory.py:302-430\", \"crewai/memory/unified_memory.py:586-670\", \"crewai/memory/encoding_flow.py:110-370\", \"crewai/memory/encoding_flow.py:371-501\", \"crewai/lite_agent.py:711-790\", \"crewai/memory/memory_scope.py:35-150\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6955,
          "completion_tokens": 97,
          "total_tokens": 7052,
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
  checksum: ab2a3a22842a
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24467 characters, digest 7a327e46
  step: extract-memories/read/1
version: 1
