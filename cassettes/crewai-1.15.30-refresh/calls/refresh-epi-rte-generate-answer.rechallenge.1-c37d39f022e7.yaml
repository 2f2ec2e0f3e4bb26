interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ac657228d60a92884b9910936f423e0923c9026c54f40250069ead3751213679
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-generate-answer\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"`CrewAgentExecutor` and its text validation are deleted, `call_llm_and_parse` takes a `BaseModel` as final and parses other replies, and summary chunks are no longer retried, as the edits say while marking the unseen routing.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 34853,
          "completion_tokens": 81,
          "total_tokens": 34934,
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
  checksum: 690d791d2fd3
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 137659 characters, digest f27dd3da
  step: refresh-epi-rte-generate-answer/rechallenge/1
version: 1
