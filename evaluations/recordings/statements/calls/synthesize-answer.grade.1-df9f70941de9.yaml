interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/68897d8795c8cdd1d8a14a7d856f6883226740555dd1bbb4c398dab01c63919a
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"A falsy reply or a non-HookAborted exception falls through to the joined step results, which do not use response_model.\",\"supported\":true},{\"number\":2,\"reason\":\"finalize builds an answer from any nonempty results regardless of status, or from a fallback text.\",\"supported\":true},{\"number\":3,\"reason\":\"invoke resets current_answer and todos, and nothing shown removes saved memories.\",\"supported\":true},{\"number\":4,\"reason\":\"The synthesis is a model reply accepted without comparison to the step results, and no real output is shown.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13002,
          "completion_tokens": 147,
          "total_tokens": 13149,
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
  checksum: 08248c476b9a
  messages:
  - user, 52006 characters, digest dcc35ff1
  step: synthesize-answer/grade/1
version: 1
