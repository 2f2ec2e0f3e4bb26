interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b2d1dd57cc954507bb4adfe09ebab0346a2c96f60178b8496748152906d847fb
  response:
    body:
      string: |
        {
         "model": "scripted",
         "id": "scripted",
         "object": "chat.completion",
         "created": 1,
         "choices": [
          {
           "index": 0,
           "finish_reason": "stop",
           "message": {
            "role": "assistant",
            "content": "{\"routes\": [{\"name\": \"note-saving\", \"entries\": [1], \"question\": \"What is kept?\"}], \"claims\": [{\"passage\": 1, \"routes\": [\"note-saving\"]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 1141,
          "completion_tokens": 35,
          "total_tokens": 1176
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 727fa11a2fc8
  messages:
  - system, 1768 characters, digest 5638f3d4
  - user, 2793 characters, digest 088445fd
  step: survey-1/plan/1
version: 1
