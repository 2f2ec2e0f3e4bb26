interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/80997aa61b2317e56fc17f96e6fdc66ac77a4478285a8f0bae9c8c3dcf06d9ac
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
            "content": "{\"name\":\"insert-on-failure\",\"label\":\"Failed consolidation still inserts the memory\",\"summary\":\"The docstring says that when consolidation analysis fails, a safe default with `insert_new=True` keeps the memory persisted. EPI-RTE-consolidate-memory shows that a model or parsing error leads to inserting the item. The fallback does not resolve contradictions with stored records, which the passage does not promise. `HookAborted` is an exception: it propagates from analysis before any write.\",\"anchor\":{\"path\":\"crewai/memory/analyze.py\",\"quote\":\"    On failure, returns a safe default (insert_new=True) so the memory still gets persisted.\"},\"operation\":\"falling back to insertion when consolidation analysis fails\",\"routes\":[\"EPI-RTE-consolidate-memory\"],\"conclusion\":\"The records support the insertion fallback as wired for model and parsing errors.\",\"mismatch\":\"The passage names no exception, but `HookAborted` propagates from analysis before writes, so the memory is not persisted in that case.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 4889,
          "completion_tokens": 250,
          "total_tokens": 5139,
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
  checksum: e9f47ab3796c
  messages:
  - system, 1785 characters, digest 39633595
  - user, 17768 characters, digest 1f64bb47
  step: claim-3/claim/1
version: 1
