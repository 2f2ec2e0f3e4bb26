interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/524b32a2898b5faab461df857507ceeca25177ff6f5711af697d89ab7c583e08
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-consolidate-memory\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The diffs show that `update` now serializes before deleting and that scope prefixes and delete ids are escaped, which changes what is kept and selected as the edits and quotes say.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13432,
          "completion_tokens": 70,
          "total_tokens": 13502,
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
  checksum: 750c0d4853c6
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 51976 characters, digest df358516
  step: refresh-epi-rte-consolidate-memory/rechallenge/1
version: 1
