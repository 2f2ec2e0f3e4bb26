interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/25605cb5b5d9d4710bc50fbd5b2de187ab6eab0a25ff47a0dd7c9417c2d2cf10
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
            "content": "Thought: I still need the analysis and write steps, and the order of the guardrail and the save.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/encoding_flow.py:222-345\", \"crewai/memory/encoding_flow.py:371-501\", \"crewai/lite_agent.py:750-782\", \"crewai/memory/memory_scope.py:126-148\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10143,
          "completion_tokens": 74,
          "total_tokens": 10217,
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
  checksum: 6bd136e48a81
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24467 characters, digest 7a327e46
  - assistant, 12595 characters, digest 4445d089
  - user, 155 characters, digest 7f6c37ae
  step: extract-memories/read/2
version: 1
