interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a91c847f84153d6d7dbcf76ab77c506ae2a6db5f38345d8c8397fbba00c32831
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
            "content": "Thought: I still need how importance is resolved and which record is returned when nothing is inserted.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/encoding_flow.py:371-501\", \"crewai/memory/encoding_flow.py:232-347\", \"crewai/tools/memory_tools.py:60-82\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10023,
          "completion_tokens": 67,
          "total_tokens": 10090,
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
  checksum: 85b6870436e9
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23985 characters, digest 846ed76b
  - assistant, 12595 characters, digest 9280f9a5
  - user, 155 characters, digest 7f6c37ae
  step: remember-tool/read/2
version: 1
