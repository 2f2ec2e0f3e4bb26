interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/33843788e6fb9b8487aa1f57f8ab6d17fed5d29d12921f12fe359f340600da78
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"},{\"fact\":5,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"Delete and update ids are checked against the retrieved records.\",\"reason\":\"Only updates are looked up in `all_similar`. Any id the model names for deletion is added to `dedup_deletes` and passed to storage with no check that it was retrieved.\",\"anchor\":{\"path\":\"crewai/memory/encoding_flow.py\",\"quote\":\"        if dedup_deletes:\\n            self._storage.delete(record_ids=list(dedup_deletes))\"}},{\"statement\":\"deletes and updates need an id retrieved in the batch; can delete or rewrite only records that the batch retrieved\",\"reason\":\"The delete branch tests only that the id has no earlier action, and LanceDB deletes by id without a scope filter. A plan can therefore delete a record that the batch never retrieved.\",\"anchor\":{\"path\":\"crewai/memory/encoding_flow.py\",\"quote\":\"                if (\\n                    action.action == \\\"delete\\\"\\n                    and rid not in dedup_deletes\\n                    and rid not in dedup_updates\\n                ):\\n                    dedup_deletes.add(rid)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the record claims a check on delete ids that the code applies only to updates.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14969,
          "completion_tokens": 337,
          "total_tokens": 15306,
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
  checksum: 53f2b7f423c3
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 58122 characters, digest e13ca8b7
  step: consolidate-memory-44/challenge/1
version: 1
