interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/18a898849a19caf9838e8f5224405b59256b0e496ce0a9bfc0031c6ea32a334e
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
            "content": "Thought: I need the pass rule, the default evaluators and how an evaluator produces a score or handles a parse failure.\nAction: read\nAction Input: {\"places\": [\"crewai/experimental/evaluation/experiment/runner.py:25-175\", \"crewai/experimental/evaluation/agent_evaluator.py:335-390\", \"crewai/experimental/evaluation/base_evaluator.py:15-70\", \"crewai/experimental/evaluation/metrics/goal_metrics.py:15-95\", \"crewai/experimental/evaluation/metrics/semantic_quality_metrics.py:15-95\", \"crewai/experimental/evaluation/evaluation_display.py:306-390\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 4788,
          "completion_tokens": 136,
          "total_tokens": 4924,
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
  checksum: f47d413fba1c
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 15800 characters, digest 97a0eee3
  step: score-agents/read/1
version: 1
