interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/11bb36daf351c9fccf3fbe13e1ffc6d8a65d804534c60f737a68050e2f032bb5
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"_should_observe_steps returns observe_steps when it is set, False for low effort, and True otherwise, and it gates the observer call.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13083,
          "completion_tokens": 47,
          "total_tokens": 13130,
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
  checksum: 6257bde19c23
  messages:
  - user, 52330 characters, digest d0c3b2b4
  step: observe-step/grade/1
version: 1
