interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/30bf43187cf560e579b24b9eb76712f8c25a5f05e2e0676a96336dc6f1a3c258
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-score-crew\",\"reason\":\"`Crew.test` now emits its start event before creating the judge model instead of after, an existing manager with just delegation tools no longer raises at kickoff, and the executor field is narrowed, but none of this changes how outputs are scored, averaged or reported.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8861,
          "completion_tokens": 97,
          "total_tokens": 8958,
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
  checksum: bc0e9989c0e1
  messages:
  - system, 1785 characters, digest 39633595
  - user, 33655 characters, digest d62451d7
  step: refresh-epi-rte-score-crew/refresh/1
version: 1
