interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bcd0c8c2fff9c933360ca23cc1a9f569d24078e02b9ee8c287af1375a0ae4a26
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
            "content": "{\"reviews\":[{\"record\":\"EPI-CLM-hard-failure-gate\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The docstring and its failure-plus-full-replan condition stand in `crewai/agents/agent_executor.py`, and the new repeated-call error raises before any verdict reaches the gate, while the accepted route still shows success after a timeout, exhausted iterations or a failed observer call, so only the source path needs editing.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 3347,
          "completion_tokens": 106,
          "total_tokens": 3453,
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
  checksum: 806aca9088b2
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 11634 characters, digest b697c7dd
  step: refresh-epi-clm-hard-failure-gate/rechallenge/1
version: 1
