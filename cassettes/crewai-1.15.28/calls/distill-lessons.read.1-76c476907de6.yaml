interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b37ef0381a888cb707c54639d331e1ae3a334af80625b71daa265963a1970da9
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
            "content": "Thought: I need the trigger and its defaults, and the background pipeline that could check lessons before storage.\nAction: read\nAction Input: {\"places\": [\"crewai/flow/human_feedback.py:284-291\", \"crewai/flow/human_feedback.py:452-560\", \"crewai/memory/unified_memory.py:328-430\", \"crewai/memory/unified_memory.py:586-670\", \"crewai/memory/encoding_flow.py:110-370\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5019,
          "completion_tokens": 91,
          "total_tokens": 5110,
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
  checksum: 6639470f1399
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 16723 characters, digest 729e3384
  step: distill-lessons/read/1
version: 1
