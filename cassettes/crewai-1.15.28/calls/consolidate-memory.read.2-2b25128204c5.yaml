interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/228410c20151396631b8a308fd4d689ba9df7e9402d899fe56debb77079820f1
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
            "content": "Thought: I still need the delete implementation and the caller, which were left out.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/storage/lancedb_storage.py:413-465\", \"crewai/memory/unified_memory.py:295-435\", \"crewai/memory/types.py:199-215\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10504,
          "completion_tokens": 64,
          "total_tokens": 10568,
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
  checksum: 340c5ae21cb4
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 25982 characters, digest 9782c794
  - assistant, 12522 characters, digest ade9636d
  - user, 155 characters, digest 7f6c37ae
  step: consolidate-memory/read/2
version: 1
