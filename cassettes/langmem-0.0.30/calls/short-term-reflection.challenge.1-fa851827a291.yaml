interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/87ee8ee517b2a3ac4f6d62926132e9314480a414068da14260951b4f173989c5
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
            "content": "Thought: I need the manager's write path, the shipped remote graph, and the documented uses of the executor, to check consequences and disclosures.\nAction: read\nAction Input: {\"places\": [\"langmem/knowledge/extraction.py:1135-1285\", \"langmem/graphs/semantic.py:1-70\", \"langmem/knowledge/extraction.py:1960-2070\"]}\nAction: search\nAction Input: {\"texts\": [\"ReflectionExecutor\", \"after_seconds\", \"debounc\", \"cancel\"], \"path\": \"langmem/knowledge/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 32561,
          "completion_tokens": 111,
          "total_tokens": 32672,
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
  checksum: 905b45f4971b
  messages:
  - system, 76424 characters, digest b55c2d4d
  - user, 53817 characters, digest 09b2ef14
  step: short-term-reflection/challenge/1
version: 1
