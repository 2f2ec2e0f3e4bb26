interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/629db1100a88f75af9141c2c75c7f416b88522f49aa72a570242369f8112d5f0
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
            "content": "{\"variants\":[{\"fault\":\"The record no longer mentions that `remember_many` silently returns without saving when memory is read-only.\",\"edits\":[{\"old\":\"Nothing is saved when memory is absent or read-only.\",\"new\":\"Nothing is saved when memory is absent.\"},{\"old\":\"in the background, unless memory is read-only\",\"new\":\"in the background, after distillation\"},{\"old\":\"inserted, dropped, withheld or lost on failure\",\"new\":\"inserted, dropped or lost on failure\"},{\"old\":\"        if not contents or self.read_only:\\n            return []\",\"new\":\"        flow.kickoff(inputs={\\\"items\\\": items_input})\"}],\"forces\":[]},{\"fault\":\"The record says lessons at or above `consolidation_threshold` are inserted directly and the rest go to consolidation, the reverse of the code.\",\"edits\":[{\"old\":\"Lessons below `consolidation_threshold` similarity are planned for insertion\",\"new\":\"Lessons at or above `consolidation_threshold` similarity are planned for insertion\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11388,
          "completion_tokens": 242,
          "total_tokens": 11630,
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
  checksum: 444596a88853
  messages:
  - user, 45549 characters, digest e06ff97b
  step: distill-lessons/seed/1
version: 1
