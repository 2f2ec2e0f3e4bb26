interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8cbadb3a122d2c23ca6ed8ebc31401bbb59e2a0b69ccf846c079ccf1d18cf72d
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"evaluate_crew has no return value, and both handlers only echo the error.\",\"supported\":true},{\"number\":2,\"reason\":\"Bare floats are appended to tasks_scores[self.iteration] and read by position to build the table.\",\"supported\":true},{\"number\":3,\"reason\":\"Crew.test calls print_crew_evaluation_result, which computes task, run and crew means and prints the table.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7102,
          "completion_tokens": 104,
          "total_tokens": 7206,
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
  checksum: b9b799d1b071
  messages:
  - user, 28405 characters, digest 64de712d
  step: score-crew/grade/1
version: 1
