interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a73b0cf88fa504299de2086a624a405de18d164c1002afcbd1fa587cfc90513a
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-gate-experiment\",\"reason\":\"The diffs change how the crew or agent under test runs (a compaction setting, tracing, the manager's tool check, a warning and the removal of `CrewAgentExecutor`), and leave score comparison, error handling, the assertion and the baseline file as they were.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 22570,
          "completion_tokens": 95,
          "total_tokens": 22665,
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
  checksum: a0b23f3e8e0a
  messages:
  - system, 1785 characters, digest 39633595
  - user, 88490 characters, digest d01d134a
  step: refresh-epi-rte-gate-experiment/refresh/1
version: 1
