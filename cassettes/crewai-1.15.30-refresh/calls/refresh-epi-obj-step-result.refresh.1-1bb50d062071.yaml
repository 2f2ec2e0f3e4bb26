interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f6dcbde64ac718b3099b6d9cf0297d79b0a8ad6b7010c6917d81bc7b467c7644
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
            "content": "{\"rulings\":[{\"record\":\"EPI-OBJ-step-result\",\"reason\":\"A step that used to continue now raises `ToolExecutionFailedError` on the fifth tool call with the same name, arguments and result, but that stop belongs to the executing route and produces no `StepResult`, so the object's result text and success flag are built and mean the same as before.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6275,
          "completion_tokens": 102,
          "total_tokens": 6377,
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
  checksum: 9aa0d77c8b49
  messages:
  - system, 1785 characters, digest 39633595
  - user, 23311 characters, digest 008f7b69
  step: refresh-epi-obj-step-result/refresh/1
version: 1
