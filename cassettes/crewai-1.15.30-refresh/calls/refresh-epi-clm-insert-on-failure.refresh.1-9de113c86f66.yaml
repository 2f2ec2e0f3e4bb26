interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/60ba64bc41e85a00a446e646c093adb43948503d0a0903fed9cd1192a40e79e7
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
            "content": "{\n \"rulings\": [\n  {\n   \"record\": \"EPI-CLM-insert-on-failure\",\n   \"reason\": \"The diffs move an import, reword a comment and add an optional `api` parameter, and the LanceDB changes concern updates and filter escaping, so a model or parsing error still falls back to insertion and `HookAborted` still propagates.\",\n   \"cause\": \"none\",\n   \"ruling\": \"confirmed\",\n   \"edits\": [],\n   \"quotes\": []\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 4587,
          "completion_tokens": 100,
          "total_tokens": 4687,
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
  checksum: 9aca7ffc883b
  messages:
  - system, 1785 characters, digest 39633595
  - user, 16558 characters, digest 229b4330
  step: refresh-epi-clm-insert-on-failure/refresh/1
version: 1
