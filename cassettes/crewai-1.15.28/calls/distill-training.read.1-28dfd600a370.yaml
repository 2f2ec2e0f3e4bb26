interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f1870b2ca1d4e47ae954528f79ea7c9a508b0081f7a067346117eab5311771a0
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
            "content": "Thought: I need the training setup, the converter's fallback, the evaluator's model and the consumer of the saved data.\nAction: read\nAction Input: {\"places\": [\"crewai/crew.py:925-942\", \"crewai/utilities/training_converter.py:1-170\", \"crewai/utilities/evaluators/task_evaluator.py:50-72\", \"crewai/agent/core.py:1435-1478\", \"crewai/utilities/file_handler.py:120-142\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6109,
          "completion_tokens": 92,
          "total_tokens": 6201,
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
  checksum: f7d23c52683b
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21082 characters, digest 726e6f85
  step: distill-training/read/1
version: 1
