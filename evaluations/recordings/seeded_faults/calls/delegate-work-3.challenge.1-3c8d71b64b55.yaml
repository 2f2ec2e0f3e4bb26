interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3d7a1c62b386f132dcef328c6a7348cb6d1025c9a1a3297de13c1130093a6563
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
            "content": "{\"facts\":[],\"objections\":[{\"statement\":\"The anchor in crewai/crew.py that begins `if self.process == Process.sequential:`\",\"reason\":\"These lines only choose between the sequential and hierarchical process, which the record does not describe, and show nothing about delegation. The activation claim rests instead on `_prepare_tools` and `_create_manager_agent`.\",\"anchor\":{\"path\":\"crewai/crew.py\",\"quote\":\"            if self.process == Process.sequential:\\n                result = self._run_sequential_process()\\n            elif self.process == Process.hierarchical:\\n                result = self._run_hierarchical_process()\"}}],\"verdict\":\"narrowed\",\"reason\":\"The account of delegation matches the code, but one anchor shows nothing that the record says.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11441,
          "completion_tokens": 190,
          "total_tokens": 11631,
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
  checksum: 162f6478a832
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 44011 characters, digest 8556ca6c
  step: delegate-work-3/challenge/1
version: 1
