interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4f9eb61095de420cf69c3866f5fa0e5e34fc9ac6560d92c31c5ec8cc57c8d031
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
            "content": "{\"name\":\"hard-failure-gate\",\"label\":\"Replanning prevents cascading failures\",\"summary\":\"The docstring says a step triggers replanning when the observer reports both failure and the need for a full replan, and that this prevents cascading failures. EPI-RTE-observe-step shows that condition at low and medium effort. The gate depends on the verdict. At low effort, unless `observe_steps` enables a model, the verdict copies the executor's success flag, which can be true after a timeout or exhausted iterations. With a model, a call error other than `HookAborted` defaults to success and no replan.\",\"anchor\":{\"path\":\"crewai/experimental/agent_executor.py\",\"quote\":\"        Skips the refine/goal-achieved pipeline but still gates on hard\\n        failures: if the observer says the step failed AND a full replan is\\n        needed, we route to ``replan_now`` rather than blindly continuing.\\n        This prevents cascading failures where every subsequent step builds\\n        on a broken foundation.\"},\"operation\":\"replanning on an observed hard failure, so that later steps do not build on it\",\"routes\":[\"EPI-RTE-observe-step\"],\"conclusion\":\"The records support the conditional gate as wired, but do not establish that it prevents cascading failures.\",\"mismatch\":\"The routing matches the claim, but prevention is limited because a broken step can be marked successful after a failed observer call or, with model observation off, after a timeout or exhausted iterations.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 4817,
          "completion_tokens": 368,
          "total_tokens": 5185,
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
  checksum: 5aa6c471d415
  messages:
  - system, 1785 characters, digest 39633595
  - user, 17477 characters, digest 23f3c2ee
  step: claim-2/claim/1
version: 1
