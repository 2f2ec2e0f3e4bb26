interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cc7f913bc979e34b96a7ca5aa7c963cfe349153aa1f3a3ab401889888f5c7092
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-recall-memory\",\"reason\":\"Private records with no source used to be returned to callers who gave no `source` and are now dropped in both modes unless `include_private` is set, and LanceDB now matches scope prefixes literally, where `%` and `_` used to act as wildcards and quotes were unescaped.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[{\"field\":\"selection_predicate\",\"text\":\"Deep recall searches up to 20 scopes. With none suggested, as for short queries, it uses `list_scopes`, falling back to the requested scope if that is empty or fails. Qdrant's `list_scopes` returns child scopes, so records directly in a scope with children can be missed. LanceDB matches a scope as a literal prefix, including any `%` or `_`. Recall drops records before any cutoff and, unless `include_private`, other sources' private records. Without `include_private`, a caller whose `source` is `None` gets no private records, even those with no source. `MemoryConfig` weights similarity 0.5, recency 0.3 and importance 0.2; duplicates keep their first score.\"}],\"quotes\":[{\"path\":\"crewai/memory/recall_flow.py\",\"quote\":\"                    if not r.private\\n                    or (self.state.source is not None and r.source == self.state.source)\",\"replaces\":0},{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"                            if not r.private\\n                            or (source is not None and r.source == source)\",\"replaces\":0},{\"path\":\"crewai/memory/storage/lancedb_storage.py\",\"quote\":\"            query = query.where(_scope_prefix_filter(scope_prefix.rstrip(\\\"/\\\")))\",\"replaces\":0}]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12741,
          "completion_tokens": 407,
          "total_tokens": 13148,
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
  checksum: e67f5ba20464
  messages:
  - system, 1785 characters, digest 39633595
  - user, 49174 characters, digest 50cd7022
  step: refresh-epi-rte-recall-memory/refresh/1
version: 1
