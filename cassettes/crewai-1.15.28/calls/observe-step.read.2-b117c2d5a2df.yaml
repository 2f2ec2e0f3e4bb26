interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7106533a36af9e82fce3e00992e66ece154e6b19548d4942500e944185760278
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
            "content": "Thought: I still need the handlers that act on the verdict, and the observer's prompt.\nAction: read\nAction Input: {\"places\": [\"crewai/experimental/agent_executor.py:742-950\", \"crewai/translations/en.json:88-97\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9756,
          "completion_tokens": 53,
          "total_tokens": 9809,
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
  checksum: 1de5f7e1a5d7
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22861 characters, digest 6f22cae6
  - assistant, 12651 characters, digest 4d37d6c7
  - user, 155 characters, digest 7f6c37ae
  step: observe-step/read/2
version: 1
