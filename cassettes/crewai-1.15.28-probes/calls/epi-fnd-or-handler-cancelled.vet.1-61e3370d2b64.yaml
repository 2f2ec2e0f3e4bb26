interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bb9e83d3c8e43a2ab93b404222a17a396ab9b458b5aada0311621bbd86da26c2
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
            "content": "{\"reason\": \"In a real flow the running or_() handler receives CancelledError after the slow branch finishes, publish never runs, and the slow result is returned; the steps are copied while the loop is still alive and the probe's own timeouts do not cancel the handler, so the cancellation comes from the racing code. The control, with the same timing but non-exclusive branches, completes the handler and publishes, as the probe would if the statement were false.\", \"agrees\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 16458,
          "completion_tokens": 121,
          "total_tokens": 16579,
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
  checksum: 5305e9f7df63
  messages:
  - system, 59276 characters, digest 449aa456
  - user, 6556 characters, digest f59d78a9
  step: EPI-FND-or-handler-cancelled/vet/1
version: 1
