interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7ff423f00a3cfd288eb4451fd3720eaefc25c32021cf4362a20f47f0976fd04c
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"recall calls touch_records on the result ids when memory is not read_only and the storage has that method.\",\"supported\":true},{\"number\":2,\"reason\":\"Search uses min_score=0.0, matches are sorted and sliced to the limit, and the callers pass no source, so private records with one fail the filter.\",\"supported\":true},{\"number\":3,\"reason\":\"The task path recalls with limit=5 and the kickoff path with limit=20, and results are sliced to that limit.\",\"supported\":true},{\"number\":4,\"reason\":\"All three paths append only after recall returns matches, and their handlers swallow errors except HookAborted.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12229,
          "completion_tokens": 163,
          "total_tokens": 12392,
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
  checksum: 5c6da8328177
  messages:
  - user, 48914 characters, digest 673663ee
  step: inject-memory/grade/1
version: 1
