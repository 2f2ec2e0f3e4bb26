interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/415a5910303f4202588b0c58a5cfb61062b190be3693aff8c2014b9bb57eda83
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-kickoff-guardrail\",\"reason\":\"A guardrail exception other than `HookAborted` now emits a failed completion event but still propagates as before, `invoke` still clears the messages before a retry, and the executor, tool-result and tracing changes do not alter the verdict, the retry limit or when memory is saved.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]},{\"record\":\"EPI-OBJ-kickoff-output\",\"reason\":\"The diffs do not change what `LiteAgentOutput` holds, and no guardrail verdict is attached to it.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 28714,
          "completion_tokens": 153,
          "total_tokens": 28867,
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
  checksum: bac80f2dbdc1
  messages:
  - system, 1785 characters, digest 39633595
  - user, 113067 characters, digest 9fce517c
  step: refresh-epi-rte-kickoff-guardrail/refresh/1
version: 1
