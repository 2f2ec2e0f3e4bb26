interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7e28d4034b4144831bda137059524cbea697d247a2263ed256ab932ac6205a71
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
            "content": "{\"facts\":[],\"objections\":[{\"statement\":\"Lessons at or above `consolidation_threshold` similarity are planned for insertion; otherwise a consolidation plan decides whether to insert and which records to update or delete.\",\"reason\":\"The condition is inverted. Lessons below the threshold are planned for direct insertion, and those at or above it go to `analyze_for_consolidation`.\",\"anchor\":{\"path\":\"crewai/memory/encoding_flow.py\",\"quote\":\"                has_similar = item.top_similarity >= threshold\\n\\n                if fields_provided and not has_similar:\\n                    self._apply_defaults(item)\\n                    item.plan = ConsolidationPlan(actions=[], insert_new=True)\\n                elif fields_provided and has_similar:\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the selection predicate inverts the consolidation threshold.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12499,
          "completion_tokens": 219,
          "total_tokens": 12718,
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
  checksum: b5a686efe6ba
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 48242 characters, digest 0ea6cff8
  step: distill-lessons-55/challenge/1
version: 1
