interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8c07a9a6ce14e3563b081b74b83387b66a1230a6b9d75f1a2720dec0ee37c034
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
            "content": "{\n \"selection_predicate\": \"Deep recall searches up to 20 scopes. With none suggested, as for short queries, it uses `list_scopes`, falling back to the requested scope if that is empty or fails. Qdrant's `list_scopes` returns child scopes, so records directly in a scope with children can be missed. Recall drops records before any cutoff and, unless `include_private`, other sources' private records. `MemoryConfig` weights similarity 0.5, recency 0.3 and importance 0.2; duplicates keep their first score.\",\n \"evidence_limits\": \"Not seen: the `memory` prompt slice and any caveat in it, how importance is assigned, whether `Memory` defaults match `MemoryConfig`, LanceDB's `list_scopes`, other backends' search, and other callers.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13723,
          "completion_tokens": 184,
          "total_tokens": 13907,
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
  checksum: a6f568f135f4
  messages:
  - system, 1785 characters, digest 39633595
  - user, 53101 characters, digest 8079e7f4
  step: recall-memory/revise/1
version: 1
