interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2b68f9fc5052e560b56f7df707dab3273b602fe0d12ecc8a43f75de18372dcae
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
            "content": "{\n \"name\": \"versioned-history\",\n \"label\": \"Memory updates with versioned history\",\n \"summary\": \"The docstring says the system automatically searches, extracts and updates memories, and keeps a versioned history of all changes. EPI-RTE-memory-store-update and EPI-RTE-memory-extraction wire the search, extraction and updates. Without `query_model`, no search runs if `query_limit` is below 4 or there are no messages. `MemoryStoreManager` saves no earlier version: revisions overwrite the old key, and deletions leave no record. Whether the store keeps its own history was not seen.\",\n \"anchor\": {\n  \"path\": \"langmem/knowledge/extraction.py\",\n  \"quote\": \"    The system automatically searches for relevant memories, extracts new information,\\n    updates existing memories, and maintains a versioned history of all changes.\"\n },\n \"operation\": \"searching, extracting and updating memories while keeping a versioned history of all changes\",\n \"routes\": [\n  \"EPI-RTE-memory-store-update\",\n  \"EPI-RTE-memory-extraction\"\n ],\n \"conclusion\": \"The records support search, extraction and updating as wired, but do not support a versioned history.\",\n \"mismatch\": \"EPI-RTE-memory-store-update shows overwrites and deletions with no earlier version saved, so any history would depend on the store, which was not seen.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5283,
          "completion_tokens": 327,
          "total_tokens": 5610,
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
  checksum: fcd0f296fb89
  messages:
  - system, 1785 characters, digest 39633595
  - user, 19341 characters, digest c7d99e2b
  step: claim-1/claim/1
version: 1
