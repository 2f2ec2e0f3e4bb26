interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8bbaf52b1c910a0c045dbddd9e9d03b3ae3255ade12883eaebbd45522fe0f4d4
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-recall-memory\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"Both recall modes now withhold private records from a caller with no source unless `include_private` is set, and LanceDB escapes scope prefixes, as the edit and quotes say.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12901,
          "completion_tokens": 67,
          "total_tokens": 12968,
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
  checksum: fa6e5ef426cf
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 49849 characters, digest d7a74129
  step: refresh-epi-rte-recall-memory/rechallenge/1
version: 1
