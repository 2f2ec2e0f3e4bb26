interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7b0c8fcb875b10aba03ff3f4a3f28eafc5f85f1e1599d5ded9c16759ed74b0b2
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"A malformed step drops that step and later ones, but keeps the flag.\",\"reason\":\"That holds only when building the step raises. A step missing fields that the schema requires is silently kept with defaults (number 0, empty description, no tool, no dependencies), so even an empty object becomes a todo in a ready plan; the record states this fallback nowhere.\",\"anchor\":{\"path\":\"crewai/utilities/reasoning_handler.py\",\"quote\":\"                            step = PlanStep(\\n                                step_number=step_data.get(\\\"step_number\\\", 0),\\n                                description=step_data.get(\\\"description\\\", \\\"\\\"),\\n                                tool_to_use=step_data.get(\\\"tool_to_use\\\"),\\n                                depends_on=step_data.get(\\\"depends_on\\\", []),\\n                            )\\n                            steps.append(step)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The account of self-declared readiness and its defaults holds, but steps with missing fields are filled in and kept rather than dropped.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11925,
          "completion_tokens": 292,
          "total_tokens": 12217,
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
  checksum: 3935d5c5cb50
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 45948 characters, digest 767d3dd7
  step: refine-plan/challenge/1
version: 1
