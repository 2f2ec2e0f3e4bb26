interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/40bebb7707703326194abc31e64d09ea74e63bdf3d1cce86c23f88b58e21c308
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
            "content": "{\"variants\":[{\"fault\":\"The record no longer mentions that recall, model and parsing errors are caught and the original output is returned by default unless `learn_strict` is true.\",\"edits\":[{\"old\":\" Recall, model and parsing errors return the original unless `learn_strict` is true. `HookAborted` is re-raised.\",\"new\":\"\"},{\"old\":\" Errors return the original, except that `HookAborted` or `learn_strict` makes them propagate.\",\"new\":\"\"},{\"old\":\"`learn` and `learn_strict` default to false.\",\"new\":\"`learn` defaults to false.\"},{\"old\":\"a rewrite, the original or an exception\",\"new\":\"a rewrite, or the original when skipped\"},{\"old\":\"            \\\"HITL pre-review failed for %s; falling back to raw output\\\",\\n            method_name,\\n            exc_info=True,\\n        )\\n        return method_output\",\"new\":\"        mem = flow_instance.memory\\n        if mem is None:\\n            return method_output\"}],\"forces\":[]},{\"fault\":\"The record says `HookAborted` is absorbed and returns the original, whereas the code always re-raises it.\",\"edits\":[{\"old\":\"`HookAborted` is re-raised.\",\"new\":\"`HookAborted` always returns the original.\"},{\"old\":\"Errors return the original, except that `HookAborted` or `learn_strict` makes them propagate.\",\"new\":\"Errors return the original, except that `learn_strict` makes those other than `HookAborted` propagate.\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11374,
          "completion_tokens": 342,
          "total_tokens": 11716,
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
  checksum: d6f8e7dcb445
  messages:
  - user, 45493 characters, digest ae236531
  step: apply-lessons/seed/1
version: 1
