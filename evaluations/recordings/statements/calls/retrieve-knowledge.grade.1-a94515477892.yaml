interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/705b46f4fb9c8e893ab79181c8e2bd04e138e4b825840d8605c8c0b32a75cc5b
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"handle_knowledge_retrieval appends any agent and crew knowledge context to task_prompt and returns it.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7266,
          "completion_tokens": 39,
          "total_tokens": 7305,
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
  checksum: 60c99ba2f731
  messages:
  - user, 29061 characters, digest 36edfaf2
  step: retrieve-knowledge/grade/1
version: 1
