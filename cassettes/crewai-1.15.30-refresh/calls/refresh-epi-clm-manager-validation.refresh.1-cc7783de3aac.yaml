interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b902feee296d322ed5aecea4096563f7b5f3280a393a908ec69148db7cc29c59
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
            "content": "{\n \"rulings\": [\n  {\n   \"record\": \"EPI-CLM-manager-validation\",\n   \"reason\": \"The same passage moved from the 1.15.28 to the 1.15.30 `METADATA` file, and the release's changes to which coworkers and tools a manager may have add no validation of delegated results.\",\n   \"cause\": \"quote\",\n   \"ruling\": \"revised\",\n   \"edits\": [\n    {\n     \"field\": \"comparison.1.source\",\n     \"text\": \"`crewai-1.15.30.dist-info/METADATA`; doctrine/design\"\n    }\n   ],\n   \"quotes\": []\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 2842,
          "completion_tokens": 118,
          "total_tokens": 2960,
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
  checksum: 0d3f902f7d38
  messages:
  - system, 1785 characters, digest 39633595
  - user, 9578 characters, digest 5dcf7b60
  step: refresh-epi-clm-manager-validation/refresh/1
version: 1
