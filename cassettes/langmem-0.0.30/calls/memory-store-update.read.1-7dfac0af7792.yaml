interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6b6c5eb2a6e0e7f0b7577250495fea3a7c8c5c1b10a3ae8ff3fa6aa219531b41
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
            "content": "Thought: What is committed turns on _apply_manager_output, the defaults, the query windows and the async commit, which are not shown.\nAction: read\nAction Input: {\"places\": [\"langmem/knowledge/extraction.py:832-976\", \"langmem/knowledge/extraction.py:1106-1137\", \"langmem/knowledge/extraction.py:1660-1690\", \"langmem/utils.py:98-123\", \"langmem/knowledge/extraction.py:400-533\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6741,
          "completion_tokens": 94,
          "total_tokens": 6835,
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
  checksum: 6ba3e2c27eb6
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23611 characters, digest 52eb25e2
  step: memory-store-update/read/1
version: 1
