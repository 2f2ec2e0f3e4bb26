interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/66f1e44d6c052f6f68d6897bce27ae9e17f8b8acf63bf6fc29d4a09c1de95bf7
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
            "content": "Thought: I need what starts the evaluator and who consumes its scores.\nAction: search\nAction Input: {\"texts\": [\"CrewEvaluator(\", \"tasks_scores\", \"CrewTestResultEvent\", \"print_crew_evaluation_result\", \"evaluate_crew(\", \"self.evaluate\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 3478,
          "completion_tokens": 59,
          "total_tokens": 3537,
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
  checksum: ef09e8c610b1
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 10557 characters, digest edb565d9
  step: score-crew/read/1
version: 1
