interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3b9ee7a05aaa291725cd58cfffb259a0ed7cb76f18256443381e69e77df31717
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
            "content": "{\"variants\":[{\"fault\":\"The record says a function call that omits ready defaults it to False, whereas _create_reasoning_plan defaults it to True.\",\"edits\":[{\"old\":\"A function call that omits `ready` defaults it to `True`.\",\"new\":\"A function call that omits `ready` defaults it to `False`.\"}],\"forces\":[]},{\"fault\":\"The record says max_steps is enforced as a cap on the plan's steps, whereas it is only stated in the prompt and no code counts steps.\",\"edits\":[{\"old\":\"the prompt calls `max_steps` a hard limit, but the code shown does not count steps\",\"new\":\"none\"},{\"old\":\"proposes a plan to the caller\",\"new\":\"holds the plan to `max_steps`, so a longer one never reaches the caller\"}],\"forces\":[{\"row\":0,\"force\":\"enforcing\"}]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10782,
          "completion_tokens": 183,
          "total_tokens": 10965,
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
  checksum: 27b6b1318ed9
  messages:
  - user, 43125 characters, digest 6f8b0ff0
  step: refine-plan/seed/1
version: 1
