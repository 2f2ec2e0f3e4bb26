interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8db4c7ba84d65eb8993a0105ceb5ff29abe19400a9a81827fdf3105c3757a4b7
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"enforcing: holds the plan to `max_steps`, so a longer one never reaches the caller\",\"reason\":\"In the code shown, `max_steps` is only formatted into prompts. Every parsed step is appended and returned with no count check or truncation, so the limit is advisory and a longer plan can reach the caller.\",\"anchor\":{\"path\":\"crewai/utilities/reasoning_handler.py\",\"quote\":\"                        for step_data in raw_steps:\\n                            step = PlanStep(\\n                                step_number=step_data.get(\\\"step_number\\\", 0),\\n                                description=step_data.get(\\\"description\\\", \\\"\\\"),\\n                                tool_to_use=step_data.get(\\\"tool_to_use\\\"),\\n                                depends_on=step_data.get(\\\"depends_on\\\", []),\\n                            )\\n                            steps.append(step)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the first row claims enforcement of a step limit that is only a prompt instruction.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11948,
          "completion_tokens": 285,
          "total_tokens": 12233,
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
  checksum: 8504109c714e
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 46037 characters, digest 1b29e014
  step: refine-plan-24/challenge/1
version: 1
