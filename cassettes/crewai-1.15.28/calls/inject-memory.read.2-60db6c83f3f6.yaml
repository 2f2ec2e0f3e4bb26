interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/114a0df6eb4b463735553e19c80ea0d642d9a93d9c99f707654bd45d3a2014f1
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
            "content": "Thought: I still need the rest of the recall flow, to see whether low confidence withholds matches and where evidence gaps go, and the score formula.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/recall_flow.py:200-384\", \"crewai/memory/types.py:345-380\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9704,
          "completion_tokens": 66,
          "total_tokens": 9770,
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
  checksum: ecc5858a0a45
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22870 characters, digest 1886f5f8
  - assistant, 12436 characters, digest c44d6ab7
  - user, 155 characters, digest 7f6c37ae
  step: inject-memory/read/2
version: 1
