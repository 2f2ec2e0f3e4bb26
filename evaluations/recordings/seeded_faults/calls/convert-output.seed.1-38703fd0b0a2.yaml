interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f0b6327f3f462d3ad04d19ff0a4277ced86b6d32a97e62f22c72fdfc3dc135dc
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
            "content": "{\"variants\":[{\"fault\":\"The record says an agent result that is already a `BaseModel` must match the declared class or the task fails, but `_execute_core` accepts any `BaseModel` without a class check.\",\"edits\":[{\"old\":\"bypasses it, with no class check in `_execute_core`.\",\"new\":\"bypasses it once `_execute_core` confirms that it is of the declared class; any other class fails the task.\"}],\"forces\":[]},{\"fault\":\"The anchor showing the choice between `to_pydantic` and `to_json` is replaced by exception-constructor boilerplate that supports nothing in the record.\",\"edits\":[{\"old\":\"        converter.to_pydantic() if not is_json_output else converter.to_json()\",\"new\":\"        super().__init__(message, *args)\\n        self.message = message\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12539,
          "completion_tokens": 191,
          "total_tokens": 12730,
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
  checksum: 39859196bdec
  messages:
  - user, 50156 characters, digest e4ae69e7
  step: convert-output/seed/1
version: 1
