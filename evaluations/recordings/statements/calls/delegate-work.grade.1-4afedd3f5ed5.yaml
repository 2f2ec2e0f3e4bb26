interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2ab85bdb9ad4824cc8517dcdb9053bc629b6d862023fa0cb8d59150f1c940e57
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"_execute returns a formatted error string both when no role matches and when creating or running the task raises.\",\"supported\":true},{\"number\":2,\"reason\":\"Failures come back as plain strings through the same return value as answers, with no flag or distinct type.\",\"supported\":true},{\"number\":3,\"reason\":\"With no match, _execute returns agent_tool_unexisting_coworker filled with the sanitized roles.\",\"supported\":true},{\"number\":4,\"reason\":\"_execute returns execute_task's result, which goes through _finalize_task_execution and its call to process_tool_results; the record discloses the unseen parts.\",\"supported\":true},{\"number\":5,\"reason\":\"sanitize_agent_name collapses whitespace, removes double quotes and casefolds both names, and agent[0] is selected.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10307,
          "completion_tokens": 204,
          "total_tokens": 10511,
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
  checksum: 8e9f57bdd73d
  messages:
  - user, 41225 characters, digest 8ffdafc5
  step: delegate-work/grade/1
version: 1
