interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6eed41ccc733865054fb59010b27053e32397e871956806b34c022e92c419662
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
            "content": "Thought: Success turns on the rest of StepExecutor.execute, the expected-tool check, the observer and the planning defaults, which are not shown. I will locate them first.\nAction: search\nAction Input: {\"texts\": [\"def _validate_expected_tool_usage\", \"def heuristic_observation\", \"step_completed_successfully=\", \"class PlanningConfig\", \"max_step_iterations: int\", \"def check_repeated_tool_call\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6889,
          "completion_tokens": 99,
          "total_tokens": 6988,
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
  checksum: 3e8426b417dd
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24201 characters, digest fd8fb954
  step: generate-step-results/read/1
version: 1
