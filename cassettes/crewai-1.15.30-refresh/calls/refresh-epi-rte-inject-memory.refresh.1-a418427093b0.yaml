interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/34bfb661a1b432a39df7fad4f57f01f743a16685a61be80a299f358191fb2b0f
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
            "content": "{\"rulings\":[\n{\"record\":\"EPI-RTE-inject-memory\",\"reason\":\"The privacy filter in `Memory.recall` used to pass private records without a source to callers that give no `source`, as these three do, and it now drops them; the filter in `RecallFlow` is not shown.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[{\"field\":\"selection_predicate\",\"text\":\"Matches are ranked and cut to the limit, with no score floor; private records with a source are excluded. Where `Memory.recall` filters the results itself, private records without a source are excluded too. For queries reaching `query_analysis_threshold`, a model suggests search queries, scopes and a time cutoff.\"}],\"quotes\":[{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"                            if not r.private\\n                            or (source is not None and r.source == source)\",\"replaces\":0}]},\n{\"record\":\"EPI-OBJ-memory-block\",\"reason\":\"The diffs change a privacy filter and executor settings, but not how matches are formatted into the block or which fields it omits.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 25156,
          "completion_tokens": 276,
          "total_tokens": 25432,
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
  checksum: 44f688f8eb21
  messages:
  - system, 1785 characters, digest 39633595
  - user, 98834 characters, digest 007e2877
  step: refresh-epi-rte-inject-memory/refresh/1
version: 1
