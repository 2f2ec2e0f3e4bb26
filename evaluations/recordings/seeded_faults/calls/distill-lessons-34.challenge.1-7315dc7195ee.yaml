interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8940aa2938e3b1d3754696c7fcace57e155efbee25e0d42453519a9b39fad715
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
            "content": "{\"facts\":[],\"objections\":[{\"statement\":\"asks a model for reusable rules from human feedback and queues them for memory ... Nothing is saved when memory is absent.\",\"reason\":\"When memory exists but is read-only, `remember_many` returns without queuing anything, so the distilled lessons are silently discarded even under `learn_strict`. The record states this path nowhere.\",\"anchor\":{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"        if not contents or self.read_only:\\n            return []\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but it omits the read-only path that silently drops every lesson.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12487,
          "completion_tokens": 158,
          "total_tokens": 12645,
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
  checksum: 3c76bde28ddd
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 48193 characters, digest 7f287ff7
  step: distill-lessons-34/challenge/1
version: 1
