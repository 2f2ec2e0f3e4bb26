interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e9ac21d922f3459ab8f344810e48d33d2b324a7a51b81b97710456afa6099106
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"Anchor: `super().__init__(message, *args)` / `self.message = message`\",\"reason\":\"These lines are constructor boilerplate of `ConverterError` that stores a message. They show nothing the record says about parsing, validation, retries or fallbacks.\",\"anchor\":{\"path\":\"crewai/utilities/converter.py\",\"quote\":\"        super().__init__(message, *args)\\n        self.message = message\"}}],\"verdict\":\"narrowed\",\"reason\":\"The account of conversion matches the code, but one anchor supports none of its statements.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13713,
          "completion_tokens": 166,
          "total_tokens": 13879,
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
  checksum: 884fb5151b31
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 53097 characters, digest 053d5cd9
  step: convert-output-1/challenge/1
version: 1
