interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ac77d03b2addeadb492531f97c2986ab0d070c39d2c5637a3a9fce81185f509c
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"format_answer catches every exception from parse and returns an AgentFinish with the raw text, so the OutputParserError handler never sees them.\",\"supported\":true},{\"number\":2,\"reason\":\"execute_task re-raises TimeoutError, and _check_execution_error re-raises passthrough and litellm errors, otherwise allowing retries until _times_executed exceeds max_retry_limit.\",\"supported\":true},{\"number\":3,\"reason\":\"invoke returns only formatted_answer.output, which carries no marker of a forced finish or a parse failure.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10790,
          "completion_tokens": 142,
          "total_tokens": 10932,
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
  checksum: c881ac5e7acf
  messages:
  - user, 43160 characters, digest 72786c17
  step: generate-answer/grade/1
version: 1
