interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/fa83084c9c2d9727f33246705c2b26079d67214fc2270d933cf0bed3a3739193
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"Anchor: `if line and line not in shown:` / `shown.add(line)` / `_note(line)`\",\"reason\":\"These lines only deduplicate progress messages while a model comparison is polled. They show nothing the record says about verdicts, exit codes, markers or criteria.\",\"anchor\":{\"path\":\"crewai_cli/experimental/eval_crew.py\",\"quote\":\"        if line and line not in shown:\\n            shown.add(line)\\n            _note(line)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The account of the gate and its bypasses matches the code, but one anchor supports none of its statements.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11845,
          "completion_tokens": 156,
          "total_tokens": 12001,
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
  checksum: 6831c6de1284
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 45627 characters, digest 810af86f
  step: remote-eval-gate-14/challenge/1
version: 1
