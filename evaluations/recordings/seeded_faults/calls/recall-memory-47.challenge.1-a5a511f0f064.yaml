interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/81d9130e53aeb095d41247a3be2125d5255535f81c8a155b86d2d54714ffb556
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"always drops other sources' private records\",\"reason\":\"The privacy filter runs only when `include_private` is false, in both deep and shallow mode. With `include_private=True`, private records of any source can be returned.\",\"anchor\":{\"path\":\"crewai/memory/recall_flow.py\",\"quote\":\"            if not self.state.include_private and raw:\\n                raw = [\\n                    (r, s)\\n                    for r, s in raw\\n                    if not r.private or r.source == self.state.source\\n                ]\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the privacy filter is stated as unconditional when `include_private` bypasses it.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13113,
          "completion_tokens": 198,
          "total_tokens": 13311,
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
  checksum: 5b611766bfb7
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 50697 characters, digest c81d810b
  step: recall-memory-47/challenge/1
version: 1
