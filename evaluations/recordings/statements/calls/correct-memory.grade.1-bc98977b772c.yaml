interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ec2d877e00fcccc2b3f9dd9f2d58dcd42dd2252f014f087809d3b41a754c3409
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"Memory.update embeds and stores the new content without any check of it.\",\"supported\":true},{\"number\":2,\"reason\":\"execute_plans calls self._storage.update(updated) directly.\",\"supported\":true},{\"number\":3,\"reason\":\"update calls only storage and the embedder, and forget calls only storage.delete.\",\"supported\":true},{\"number\":4,\"reason\":\"The scope condition also matches root records and prefix siblings, and record_ids is ignored when categories or metadata filters are given.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7363,
          "completion_tokens": 133,
          "total_tokens": 7496,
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
  checksum: 29dfdfffef4b
  messages:
  - user, 29452 characters, digest 36240f1e
  step: correct-memory/grade/1
version: 1
