interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/57ad338961b9e82c8ad3e6782479be62b097489caa0dc8424e61bdf29afe17f3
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-task-guardrail\",\"reason\":\"A guardrail exception other than `HookAborted` used to leave no completion event and now emits a failed `LLMGuardrailCompletedEvent` to close the trace, but it still propagates without retry, and neither this nor the executor field changes alter what is accepted, replaced or rejected.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9684,
          "completion_tokens": 102,
          "total_tokens": 9786,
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
  checksum: 3960bf93c03d
  messages:
  - system, 1785 characters, digest 39633595
  - user, 36948 characters, digest 6816780d
  step: refresh-epi-rte-task-guardrail/refresh/1
version: 1
