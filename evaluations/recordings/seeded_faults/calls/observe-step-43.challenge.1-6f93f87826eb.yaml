interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9cce3fe1ea399c12e455913e9fa8acdc68b6a442fb6ce372c3cd30078e740797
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"At high effort, failure or `needs_full_replan` triggers replanning even with `goal_already_achieved`; otherwise that flag ends the plan early.\",\"reason\":\"The precedence is reversed. `decide_next_action` tests `goal_already_achieved` first, marks the step completed and returns `goal_achieved`, even if the step failed or `needs_full_replan` is set.\",\"anchor\":{\"path\":\"crewai/experimental/agent_executor.py\",\"quote\":\"        # Goal already achieved — early termination\\n        if observation.goal_already_achieved:\\n            self._mark_todo_completed(\\n                current_todo.step_number, result=current_todo.result\\n            )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the selection predicate reverses the order of the high-effort checks.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14366,
          "completion_tokens": 212,
          "total_tokens": 14578,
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
  checksum: e8f1f23825b9
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 55709 characters, digest b2f62f4f
  step: observe-step-43/challenge/1
version: 1
