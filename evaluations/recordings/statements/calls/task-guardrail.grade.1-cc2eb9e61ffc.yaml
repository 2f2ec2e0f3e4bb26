interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2098f1154bc19574de671f162c2e61fcff3271e4a7b9f73782f0bea830cb762a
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"Each pass is the success flag from one callable or one LLMGuardrail judgement of the output as it then stood.\",\"supported\":true},{\"number\":2,\"reason\":\"The exhaustion exception is raised before self.output is set or the file is saved, and the handler emits TaskFailedEvent and re-raises.\",\"supported\":true},{\"number\":3,\"reason\":\"The success branch raises on None, applies a str or TaskOutput, and returns the output unchanged for other types.\",\"supported\":true},{\"number\":4,\"reason\":\"_guardrails is iterated once in order, and each retry loop reruns only the current guardrail.\",\"supported\":true},{\"number\":5,\"reason\":\"The retry calls execute_task with a context built only from the latest error and task_output.raw.\",\"supported\":true},{\"number\":6,\"reason\":\"_invoke_guardrail_function returns the passing or replacement output, with tool failures merged across retries and into a replacement TaskOutput.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11890,
          "completion_tokens": 239,
          "total_tokens": 12129,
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
  checksum: 918a3505cffc
  messages:
  - user, 47558 characters, digest f011b836
  step: task-guardrail/grade/1
version: 1
