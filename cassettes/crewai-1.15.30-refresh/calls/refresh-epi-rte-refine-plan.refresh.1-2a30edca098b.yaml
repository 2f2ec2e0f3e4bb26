interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4580f1e0313a24b4749a9cef4d164d53941e2166c9cf9378f57195c895c03edb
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-refine-plan\",\"reason\":\"The diffs rename the executor's type tag, add fields for compaction and tool tracking, move an import, reword a comment and add an optional `api` parameter for file formatting, none of which changes how a plan is written, judged ready, refined or turned into todos.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9086,
          "completion_tokens": 96,
          "total_tokens": 9182,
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
  checksum: 69b9564ed864
  messages:
  - system, 1785 characters, digest 39633595
  - user, 34555 characters, digest c6d5b8ee
  step: refresh-epi-rte-refine-plan/refresh/1
version: 1
