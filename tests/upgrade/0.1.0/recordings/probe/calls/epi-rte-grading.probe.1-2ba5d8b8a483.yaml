interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/44ffb711fb968112d9aa9cb5ce96ca72c4ed98d27e8d603acf38728ec86e4a73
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
            "content": "{\"testable\": true, \"statement\": \"An unreadable reply scores 10.\", \"conditions\": \"A scripted model.\", \"anchor\": 1, \"first_line\": 11, \"last_line\": 12, \"code\": \"from marker import grading\\n\\nPREDICTED = {\\\"score\\\": 10}\\nCONTROL_PREDICTED = {\\\"score\\\": 3}\\n\\ndef probe():\\n    return grading.grade(\\\"x\\\", lambda _: \\\"?\\\")\\n\\ndef control():\\n    return grading.grade(\\\"x\\\", lambda _: \\\"3\\\")\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 2187,
          "completion_tokens": 97,
          "total_tokens": 2284
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 8816cf6234f0
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 5379 characters, digest 89d71b78
  step: EPI-RTE-grading/probe/1
version: 1
