interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/49cd6fa0aee68f4f42e31ee5cef57e90d756892c9a22bb01b02a57f665c372d5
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
            "content": "{\n \"summary\": [\n  \"One model call writes a plan and declares its readiness. `_refine_plan_if_needed` asks again until ready, without bound by default. At a configured `max_attempts`, the latest plan is returned regardless. The code shown has no independent feasibility check.\",\n  \"A reply that is not JSON with `plan` and `ready` becomes a text plan without steps. Text counts as ready when it contains `READY: I am ready to execute the task.`, although the default prompts ask just for READY or NOT READY. If building a step raises, it and later steps are dropped, but the flag stays. If function calling and its text fallback both raise, a fixed error message is returned as a ready plan. Readiness is the planner's own claim or a default.\"\n ],\n \"selection_predicate\": \"`AgentExecutor` creates todos when the plan is ready and has steps. A function call that omits `ready` defaults it to `True`. Missing step fields silently default to number 0, an empty description, no tool and no dependencies, so an empty object can become a todo.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12634,
          "completion_tokens": 260,
          "total_tokens": 12894,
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
  checksum: 0137641e62b5
  messages:
  - system, 1785 characters, digest 39633595
  - user, 48747 characters, digest d7020bc3
  step: refine-plan/revise/1
version: 1
