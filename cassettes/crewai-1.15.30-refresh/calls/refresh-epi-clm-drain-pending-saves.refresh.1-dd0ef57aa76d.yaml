interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/796437d7d6f58275502bb020ba45aef7136c5f9ec34f97bcfba909bc840fd759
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
            "content": "{\n \"rulings\": [\n  {\n   \"record\": \"EPI-CLM-drain-pending-saves\",\n   \"reason\": \"The diffs change which private records and scopes recall matches and add a tool budget reset and an output hook to flows, but `recall` still drains pending saves first, and no diff changes draining or how save failures are reported.\",\n   \"cause\": \"none\",\n   \"ruling\": \"confirmed\",\n   \"edits\": [],\n   \"quotes\": []\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9007,
          "completion_tokens": 100,
          "total_tokens": 9107,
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
  checksum: 0699b3ea73a2
  messages:
  - system, 1785 characters, digest 39633595
  - user, 34240 characters, digest 275753b9
  step: refresh-epi-clm-drain-pending-saves/refresh/1
version: 1
