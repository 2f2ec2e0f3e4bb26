interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2c80eac4c19aa693409bff14f1dfa19af079ea04dc6a58dbeb6a0553ca2cde36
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"Agent uses MemoryMatch.format, which emits only score, content, categories and metadata.\",\"supported\":true},{\"number\":2,\"reason\":\"The default weights match, and synthesize_results scores only the first occurrence of each record id.\",\"supported\":true},{\"number\":3,\"reason\":\"Qdrant's list_scopes excludes the parent, and filter_and_chunk uses the parent as a search prefix only when there are no children.\",\"supported\":true},{\"number\":4,\"reason\":\"At or above the threshold analyze_query supplies suggested_scopes, time_filter and recall_queries, and the queries are cut with [:3].\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11930,
          "completion_tokens": 158,
          "total_tokens": 12088,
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
  checksum: 39a760522e33
  messages:
  - user, 47719 characters, digest 330b528f
  step: recall-memory/grade/1
version: 1
