interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/90dacd8ab4f6faed5059f4d801f309f91e329662296dff8afa02c34d97c40bdf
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
            "content": "{\"reason\": \"A real Agent with a recording, always-rejecting guardrail returns the answer from both execute_task and aexecute_task without the guardrail being called, while the identically built agent's kickoff calls it and raises ValueError; had the task paths run it, guardrail_saw would be nonempty. The logged errors are handled context, version and event-loop checks that do not produce the result.\", \"agrees\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 35071,
          "completion_tokens": 105,
          "total_tokens": 35176,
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
  checksum: a211c757969d
  messages:
  - system, 134291 characters, digest fc76947f
  - user, 5990 characters, digest aa9b2dce
  step: EPI-FND-agent-guardrail-skipped/vet/1
version: 1
