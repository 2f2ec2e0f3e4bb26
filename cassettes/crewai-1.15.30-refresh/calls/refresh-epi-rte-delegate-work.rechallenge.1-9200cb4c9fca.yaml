interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8a6d3c1338400af8d15d3a28af6d5674f0b5700f30786bfd7a7277aefb50ae30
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-delegate-work\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"`_update_manager_tools` now offers the crew's agents when the task is assigned to the manager, and `_create_manager_agent` tolerates delegation tools, so the cause, edit and quote hold.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9368,
          "completion_tokens": 70,
          "total_tokens": 9438,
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
  checksum: 151fcb857c54
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 35717 characters, digest 16673ddf
  step: refresh-epi-rte-delegate-work/rechallenge/1
version: 1
