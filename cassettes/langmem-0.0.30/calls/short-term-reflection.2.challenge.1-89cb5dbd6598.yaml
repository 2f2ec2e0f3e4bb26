interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0ff1eb8126feda36a684796e9c30ec4b02fb930eef8206c8945aa902b2874168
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
            "content": "Thought: The summarization records turn on code that is shown. For the reflection records I need the manager's write path, the shipped remote graphs, and any documentation of the executor elsewhere.\nAction: read\nAction Input: {\"places\": [\"langmem/knowledge/extraction.py:1135-1285\", \"langmem/graphs/semantic.py:1-70\"]}\nAction: search\nAction Input: {\"texts\": [\"ReflectionExecutor(\", \"after_seconds=\", \"logger.\", \"with_retry\", \"langgraph_auth_user\"], \"path\": \"langmem/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 28983,
          "completion_tokens": 117,
          "total_tokens": 29100,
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
  checksum: 8c52f79164ab
  messages:
  - system, 76424 characters, digest b55c2d4d
  - user, 39508 characters, digest 54c1bad1
  step: short-term-reflection.2/challenge/1
version: 1
