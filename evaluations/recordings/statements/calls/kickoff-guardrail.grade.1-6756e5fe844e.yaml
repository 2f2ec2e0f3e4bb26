interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6c73f55ebad088c4d5457d60cc9fea62e886032f25e469305e599f131f3e78d1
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"Agent sets output to the retried output, and LiteAgent returns the result of a new _execute_core call.\",\"supported\":true},{\"number\":2,\"reason\":\"LLMGuardrail.__call__ re-raises HookAborted and turns any other exception into a False verdict.\",\"supported\":true},{\"number\":3,\"reason\":\"A ValidationError leaves formatted_result as None, which triggers Converter.to_pydantic with the agent's LLM.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13337,
          "completion_tokens": 111,
          "total_tokens": 13448,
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
  checksum: 71965b0580cb
  messages:
  - user, 53347 characters, digest 15ec475e
  step: kickoff-guardrail/grade/1
version: 1
