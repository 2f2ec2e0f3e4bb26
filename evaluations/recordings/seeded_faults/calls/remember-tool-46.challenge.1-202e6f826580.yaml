interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/90a7c87d20cb7b586ef152dcc5ef06acaa4957326b56e2a12c142aa8d7420e8f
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"The anchor in crewai/memory/unified_memory.py that begins `if hasattr(self._storage, \\\"close\\\"):`\",\"reason\":\"These lines close the storage backend in `Memory.close`, which the tool does not call and the record does not describe. They show nothing about submitting, queuing or confirming a save.\",\"anchor\":{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"        if hasattr(self._storage, \\\"close\\\"):\\n            self._storage.close()\"}}],\"verdict\":\"narrowed\",\"reason\":\"The statements match the code, but one anchor shows nothing that the record says.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14547,
          "completion_tokens": 156,
          "total_tokens": 14703,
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
  checksum: 7cd9277cbf81
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 56434 characters, digest 3c6c57aa
  step: remember-tool-46/challenge/1
version: 1
