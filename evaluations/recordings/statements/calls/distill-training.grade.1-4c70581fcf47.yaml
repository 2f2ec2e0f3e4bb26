interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/39674900e84efdd6a17df8a5d63ccc36438f98c1c728d9e9ddfd80bada119bfa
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"In the fallback, _parse_float takes the first match of an unsigned-number pattern and otherwise returns 0.0.\",\"supported\":true},{\"number\":2,\"reason\":\"train returns no value, and its exception handler clears the files and re-raises.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9218,
          "completion_tokens": 72,
          "total_tokens": 9290,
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
  checksum: 855f32d424ad
  messages:
  - user, 36870 characters, digest 1997e726
  step: distill-training/grade/1
version: 1
