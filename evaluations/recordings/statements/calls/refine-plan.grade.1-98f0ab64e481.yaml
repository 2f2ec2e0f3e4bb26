interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c2e44f70d328e4edb0126a2bd87b39e69261ada3099aa4ca2ac2045444fba31d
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"generate_plan calls _create_todos_from_plan when plan_ready is true and steps are non-empty.\",\"supported\":true},{\"number\":2,\"reason\":\"The step_data.get defaults are 0, an empty string, None and an empty list, which PlanStep accepts and which are copied into a TodoItem.\",\"supported\":true},{\"number\":3,\"reason\":\"The loop ends at max_attempts and returns the current plan whatever ready is.\",\"supported\":true},{\"number\":4,\"reason\":\"generate_plan, the replan code and handle_reasoning each re-raise HookAborted and send other exceptions to the agent's logger without raising.\",\"supported\":true},{\"number\":5,\"reason\":\"The try wraps the whole step loop, so an error ends it, and the earlier steps are returned with result['ready'] unchanged.\",\"supported\":true},{\"number\":6,\"reason\":\"The replan code calls handle_agent_reasoning, and planning output is written to executor state or appended to task.description.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10803,
          "completion_tokens": 240,
          "total_tokens": 11043,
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
  checksum: 997cb6682920
  messages:
  - user, 43210 characters, digest 52060cd1
  step: refine-plan/grade/1
version: 1
