interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3a946172e45d2fe3f02b268ca3f2dfe1a1286da667dc7f2cc0d14447895cc9b2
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"Both kickoff paths add memory tools when memory is set and the name is free, and create_memory_tools omits RememberTool for read-only memory.\",\"supported\":true},{\"number\":2,\"reason\":\"analyze_for_save re-raises HookAborted and otherwise returns _SAVE_DEFAULTS with scope '/', no categories and importance 0.5.\",\"supported\":true},{\"number\":3,\"reason\":\"The single-item handler logs a warning that the item is treated as new and sets raw to an empty list, leaving no similar records to consolidate.\",\"supported\":true},{\"number\":4,\"reason\":\"_run formats record.scope and record.importance, remember re-raises pipeline errors, and a None record raises AttributeError.\",\"supported\":true},{\"number\":5,\"reason\":\"Any count other than one returns the background message, including an empty list for which remember_many queues nothing.\",\"supported\":true},{\"number\":6,\"reason\":\"The schema accepts an unconstrained list of strings, which _run passes straight to remember or remember_many.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13431,
          "completion_tokens": 257,
          "total_tokens": 13688,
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
  checksum: 1b911d3d876e
  messages:
  - user, 53722 characters, digest bd50f0e6
  step: remember-tool/grade/1
version: 1
