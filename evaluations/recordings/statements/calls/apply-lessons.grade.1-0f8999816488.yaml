interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/83c51051d0be9307bfda96047cf22cd2e2c76ccc21b6689cba6e2f8fe4b98a37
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"The handlers re-raise HookAborted, re-raise other exceptions under learn_strict, and otherwise return method_output.\",\"supported\":true},{\"number\":2,\"reason\":\"learn_source is passed as source, whose only use in RecallFlow is the test 'not r.private or r.source == self.state.source'.\",\"supported\":true},{\"number\":3,\"reason\":\"_run_human_feedback_step overwrites method_output and passes it unmarked to the reviewer and to HumanFeedbackResult.output.\",\"supported\":true},{\"number\":4,\"reason\":\"Model outputs are rebuilt as the same type, text outputs return a string, and every skip branch returns method_output.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11342,
          "completion_tokens": 166,
          "total_tokens": 11508,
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
  checksum: 684656903ba6
  messages:
  - user, 45365 characters, digest 81306676
  step: apply-lessons/grade/1
version: 1
