interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/eac6920f2ee14997a22c970c3520a4d4695d31a3ccd437b05ceafd121b69a66f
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
            "content": "{\"rulings\":[\n{\"record\":\"EPI-RTE-remember-tool\",\"reason\":\"LanceDB now escapes ids and scope prefixes and serializes an update before deleting the old row, but these are storage internals that the record leaves out, and what the tool admits, what it confirms and the lack of a check on delete ids are unchanged.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10242,
          "completion_tokens": 94,
          "total_tokens": 10336,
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
  checksum: bd91b16fed14
  messages:
  - system, 1785 characters, digest 39633595
  - user, 39177 characters, digest 5302b838
  step: refresh-epi-rte-remember-tool/refresh/1
version: 1
