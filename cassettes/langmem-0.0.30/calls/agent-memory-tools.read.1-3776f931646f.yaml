interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8198f1698fda4a42744bb0513b8b478fb35da18adf3153009bb4fac40cd5fb9f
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
            "content": "Thought: The async write path, the default action and the namespace resolution are not shown, and they affect the outcome.\nAction: read\nAction Input: {\"places\": [\"langmem/knowledge/tools.py:263-356\", \"langmem/utils.py:73-96\", \"langmem/knowledge/extraction.py:800-816\", \"langmem/prompts/_layers.py:20-130\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5948,
          "completion_tokens": 77,
          "total_tokens": 6025,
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
  checksum: 7d7b8b9477f4
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 20438 characters, digest 0a83f203
  step: agent-memory-tools/read/1
version: 1
