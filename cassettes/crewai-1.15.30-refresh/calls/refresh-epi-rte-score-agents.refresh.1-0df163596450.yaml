interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/25678a9900a5be006ce9f068bba218d4cc5f7ae17b104c291451021e30a5d804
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-score-agents\",\"reason\":\"The diffs change LLM call plumbing and how the evaluated crew or agent is set up (a compaction setting, the manager's tool check, executor types and a warning), and not how outputs are scored, averaged or compared with thresholds.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]},{\"record\":\"EPI-OBJ-case-result\",\"reason\":\"The diffs do not change what `ExperimentResult` holds or how the runner builds and collects it.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10914,
          "completion_tokens": 137,
          "total_tokens": 11051,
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
  checksum: 7cf6bd7f9120
  messages:
  - system, 1785 characters, digest 39633595
  - user, 41865 characters, digest 01568010
  step: refresh-epi-rte-score-agents/refresh/1
version: 1
