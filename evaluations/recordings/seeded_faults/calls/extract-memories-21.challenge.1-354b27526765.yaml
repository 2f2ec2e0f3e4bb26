interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/696676501b471e302653a781185a23c7e39409993e96df2b81de82dd72d82d38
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"The anchor in crewai/memory/unified_memory.py that begins `if hasattr(self._storage, \\\"close\\\"):`\",\"reason\":\"These lines close the storage backend in `Memory.close`, which the record does not describe. They show nothing about extraction, queuing, read-only refusal or background failures.\",\"anchor\":{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"        if hasattr(self._storage, \\\"close\\\"):\\n            self._storage.close()\"}}],\"verdict\":\"narrowed\",\"reason\":\"The statements match the code, but one anchor shows nothing that the record says.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14785,
          "completion_tokens": 176,
          "total_tokens": 14961,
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
  checksum: 940da5b2e28b
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 57385 characters, digest cc801dd3
  step: extract-memories-21/challenge/1
version: 1
