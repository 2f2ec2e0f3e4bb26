interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/52699aa5f80a8ef226217dfda46be4b7abe66a2f7edeb959e4a3c47709ab4166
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"Parse errors, unknown names and blocked calls return False directly, while usage limits and exhausted retries set last_failure, which clears the flag unless handle_tool_failure raises.\",\"supported\":true},{\"number\":2,\"reason\":\"With a task, _format_result appends the tools slice whenever used_tools is a multiple of the interval, regardless of result_as_answer.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11810,
          "completion_tokens": 104,
          "total_tokens": 11914,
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
  checksum: 53eda5362e39
  messages:
  - user, 47237 characters, digest 40b15061
  step: admit-tool-results/grade/1
version: 1
