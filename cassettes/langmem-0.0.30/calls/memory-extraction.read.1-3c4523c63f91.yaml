interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/aa58a0e84b51c5679f1ef6f1e9c6923cdee06f56f8f43a1f4749c4a6ac7457e0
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
            "content": "Thought: I need to see how existing memories are prepared, the rest of the async loop, and how the result is consumed.\nAction: read\nAction Input: {\"places\": [\"langmem/knowledge/extraction.py:217-238\", \"langmem/knowledge/extraction.py:266-339\", \"langmem/knowledge/extraction.py:446-508\", \"langmem/knowledge/extraction.py:940-976\", \"langmem/knowledge/extraction.py:1203-1280\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6794,
          "completion_tokens": 94,
          "total_tokens": 6888,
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
  checksum: 8e3bf286615e
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23823 characters, digest 233a6a30
  step: memory-extraction/read/1
version: 1
