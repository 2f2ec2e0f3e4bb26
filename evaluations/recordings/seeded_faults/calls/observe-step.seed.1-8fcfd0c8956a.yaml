interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/215c7aabe1b2fa026abbba86be825e9ec9edf48d3be01a38faab785378580590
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
            "content": "{\"variants\":[{\"fault\":\"The record no longer mentions that an unparseable observer reply yields a default verdict that fails the step.\",\"edits\":[{\"old\":\" An unparseable reply instead fails the step.\",\"new\":\"\"},{\"old\":\"the model's verdict, default success after a failed call, or default failure after an unparseable reply.\",\"new\":\"the model's verdict, or default success after a failed call.\"},{\"old\":\"a model verdict, default success or default failure\",\"new\":\"a model verdict or default success\"},{\"old\":\"        return StepObservation(\\n            step_completed_successfully=False,\\n            key_information_learned=str(response) if response else \\\"\\\",\\n            remaining_plan_still_valid=False,\\n        )\",\"new\":\"                result_preview = (todo.result or \\\"\\\")[:200]\"}],\"forces\":[]},{\"fault\":\"The record says that at high effort failure or needs_full_replan takes priority over goal_already_achieved, whereas decide_next_action checks goal_already_achieved first.\",\"edits\":[{\"old\":\"At high effort, `goal_already_achieved` wins even over failure; otherwise failure or `needs_full_replan` triggers replanning.\",\"new\":\"At high effort, failure or `needs_full_replan` triggers replanning even with `goal_already_achieved`; otherwise that flag ends the plan early.\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13192,
          "completion_tokens": 324,
          "total_tokens": 13516,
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
  checksum: 36c76990cc90
  messages:
  - user, 52765 characters, digest 27254cb4
  step: observe-step/seed/1
version: 1
