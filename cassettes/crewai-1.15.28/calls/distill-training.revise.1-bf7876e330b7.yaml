interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a580ab0eaa19cc780aadf4c18d73f14e8da642cd0de6e713ddabc2df7f19315e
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
            "content": "{\n \"activation\": \"An explicit `Crew.train` call empties both pickle files and calls `kickoff` `n_iterations` times with the same inputs and delegation disabled. If the copy has `stream` set, `train` discards each streaming result without consuming or waiting for it. It can then find no feedback and report completion with the target file empty.\",\n \"evidence_limits\": \"Not seen: `Crew.copy`, `create_chunk_generator`, feedback collection, callers of `_handle_crew_training_output`, the `AgentExecutor` equivalent, what selects `_use_trained_data`, the `max_attempts` default, other readers of `quality`, and any run showing benefit.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11142,
          "completion_tokens": 159,
          "total_tokens": 11301,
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
  checksum: 0d4bbced7102
  messages:
  - system, 1785 characters, digest 39633595
  - user, 42777 characters, digest 0bbbd649
  step: distill-training/revise/1
version: 1
