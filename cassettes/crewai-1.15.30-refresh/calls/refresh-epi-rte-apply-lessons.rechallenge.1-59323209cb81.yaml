interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/32e1805811544b814beb42bc7c8753df7d14c94cd4c40ca001c4a987d6a757b1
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-apply-lessons\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The privacy filter gives the same result for a string `learn_source`, the scope escaping concerns recall internals that the record does not describe, and the new quote replaces the lost one.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12228,
          "completion_tokens": 72,
          "total_tokens": 12300,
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
  checksum: 7fc8569bf796
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 47160 characters, digest 44126d63
  step: refresh-epi-rte-apply-lessons/rechallenge/1
version: 1
