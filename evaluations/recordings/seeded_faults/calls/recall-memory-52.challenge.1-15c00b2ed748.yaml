interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f59fce5cd9918beb67b42b820b43ba323d79c9811e0f53289a24ac4201da4be8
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"omitted\"}],\"objections\":[{\"statement\":\"Otherwise a model proposes scopes, a date cutoff and queries / result: an analysis or `HookAborted`\",\"reason\":\"The record omits the failure default: on a model or parsing error, `analyze_query` returns an unmarked analysis with the raw query, simple complexity, no cutoff and only the first five available scopes. Recall then searches just those scopes and can miss memories in the rest.\",\"anchor\":{\"path\":\"crewai/memory/analyze.py\",\"quote\":\"        scopes = (available_scopes or [\\\"/\\\"])[:5]\\n        return QueryAnalysis(\\n            keywords=[],\\n            suggested_scopes=scopes,\\n            complexity=\\\"simple\\\",\\n            recall_queries=[query],\\n        )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The ranking account holds, but the query-analysis fallback, which changes what is searched, is stated nowhere.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13045,
          "completion_tokens": 237,
          "total_tokens": 13282,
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
  checksum: 048febf79383
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 50425 characters, digest d9758e78
  step: recall-memory-52/challenge/1
version: 1
