interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a95d7288bc26252518fb82c17c41579ae4b94b1d17da3407637300edf00a6d04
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
            "content": "{\"rulings\": [{\"record\": \"EPI-RTE-note-saving\", \"ruling\": \"revised\", \"cause\": \"behaviour\", \"reason\": \"A failed summary used to return the text, and now returns nothing.\", \"edits\": [{\"field\": \"immediate_return\", \"text\": \"the summary, or `None` on failure\"}], \"quotes\": [{\"path\": \"jotter/notes.py\", \"quote\": \"except Exception:\\n    return None\"}]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 2474,
          "completion_tokens": 87,
          "total_tokens": 2561
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: d311dd3463db
  messages:
  - system, 1785 characters, digest 39633595
  - user, 8107 characters, digest eb56dbf7
  step: refresh-epi-rte-note-saving/refresh/1
version: 1
