interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2cd7fee91a516c6b4481cf38f6b3a969c4579cf8af4acee83a7a9b8ad97a7567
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
            "content": "Thought: I need the default of max_attempts, the prompts, and who consumes the ready flag.\nAction: search\nAction Input: {\"texts\": [\"max_attempts: int\", \".plan.ready\", \"plan_ready\", \"refine_plan_prompt\", \"create_plan_prompt\", \"AgentReasoning(\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6102,
          "completion_tokens": 61,
          "total_tokens": 6163,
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
  checksum: 5bf2c0cb1570
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21055 characters, digest 6447c59e
  step: refine-plan/read/1
version: 1
