interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e0718edea78ac5afdbbf484fd1126d7f2ec806ef79e0810530e25363b0ff31f0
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
            "content": "{\n \"rulings\": [\n  {\n   \"item\": \"EPI-CLM-private-memories\",\n   \"reason\": \"Both recall depths used to return a private record whose source was `None` to callers passing no `source`, and now hide it from every caller unless `include_private=True`. A consolidation update still drops `private` and `source`, so the mismatch stands.\",\n   \"cause\": \"behaviour\",\n   \"ruling\": \"revised\",\n   \"edits\": [\n    {\n     \"field\": \"comparison.1.conclusion\",\n     \"text\": \"Shallow and deep recall both filter private records by `source` unless the documented `include_private=True` is passed, but the guarantee does not survive a consolidation update. A `source` of `None` matches no private record, even one saved without a source.\"\n    }\n   ],\n   \"quotes\": [\n    {\n     \"path\": \"crewai/memory/unified_memory.py\",\n     \"function\": \"Memory.recall\",\n     \"quote\": \"                            if not r.private\\n                            or (source is not None and r.source == source)\",\n     \"replaces\": 0\n    },\n    {\n     \"path\": \"crewai/memory/recall_flow.py\",\n     \"function\": \"RecallFlow._do_search\",\n     \"quote\": \"                    if not r.private\\n                    or (self.state.source is not None and r.source == self.state.source)\",\n     \"replaces\": 0\n    }\n   ]\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 76831,
          "completion_tokens": 318,
          "total_tokens": 77149,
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
  checksum: 299cddba5ed3
  messages:
  - system, 297730 characters, digest befcefaf
  - user, 9590 characters, digest 54a50c31
  step: rulings.2/rule/2
version: 1
