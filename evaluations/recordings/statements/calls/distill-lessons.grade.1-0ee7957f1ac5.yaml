interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f9a761e9609e13f6a33e48e3fa04f69421bc1cccc096babd32d74c39dd5399f6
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"Lessons come from a single model call on the feedback and are inserted with that text unverified, with later consolidation noted separately in the record.\",\"supported\":true},{\"number\":2,\"reason\":\"The function returns None and ignores the result of the non-blocking remember_many.\",\"supported\":true},{\"number\":3,\"reason\":\"The distill prompt is filled only with method_name, the output and the feedback, and no lessons are recalled for it.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11305,
          "completion_tokens": 123,
          "total_tokens": 11428,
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
  checksum: dcdc69828fe5
  messages:
  - user, 45218 characters, digest 4f40b93f
  step: distill-lessons/grade/1
version: 1
