interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8e8523068affc1de09b74dd875425e01c9d61929d2b694626bbf9dac01311b7d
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"A `StepObservation`: the model's verdict, or default success after a failed call. / a model verdict or default success\",\"reason\":\"There is a third outcome that the record never states: an unparsable reply yields a default failure with the plan marked invalid and the raw reply as the information learned. That marks the step failed and, at high effort, triggers replanning.\",\"anchor\":{\"path\":\"crewai/agents/planner_observer.py\",\"quote\":\"        return StepObservation(\\n            step_completed_successfully=False,\\n            key_information_learned=str(response) if response else \\\"\\\",\\n            remaining_plan_still_valid=False,\\n        )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but it omits the default failure verdict for an unparsable reply.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14297,
          "completion_tokens": 212,
          "total_tokens": 14509,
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
  checksum: 1f7dd0d3e8c8
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 55435 characters, digest 06ad716f
  step: observe-step-27/challenge/1
version: 1
