interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6a10bb73e293d309f15e17184d1436a475b08c7ddbb94d748eda3b0abc73d571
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
            "content": "Thought: I still need the rest of the encoding pipeline and the consumer of the stored lessons.\nAction: read\nAction Input: {\"places\": [\"crewai/flow/human_feedback.py:325-390\", \"crewai/memory/encoding_flow.py:222-345\", \"crewai/memory/encoding_flow.py:371-501\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8161,
          "completion_tokens": 65,
          "total_tokens": 8226,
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
  checksum: 74154e475c55
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 16723 characters, digest 729e3384
  - assistant, 12411 characters, digest da3b9beb
  - user, 155 characters, digest 7f6c37ae
  step: distill-lessons/read/2
version: 1
