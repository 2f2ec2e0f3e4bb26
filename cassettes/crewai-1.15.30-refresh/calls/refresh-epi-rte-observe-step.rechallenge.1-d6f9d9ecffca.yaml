interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6c4e00a4a9811deb5a732fc74e371b6ec27198ce2d0980057baaf412967c9bd6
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-observe-step\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"Both tool paths count identical calls per step and raise `ToolExecutionFailedError` on the fifth, which `execute` re-raises without a `StepResult`, as the edit says.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12362,
          "completion_tokens": 65,
          "total_tokens": 12427,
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
  checksum: 377118b33355
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 47694 characters, digest 911cca4a
  step: refresh-epi-rte-observe-step/rechallenge/1
version: 1
