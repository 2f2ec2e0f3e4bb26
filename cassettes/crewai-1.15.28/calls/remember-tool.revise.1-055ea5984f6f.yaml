interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/80c463dfc4a1b2db7957b2e26be74301fbac19054712b14f1a91817ad06ad107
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
            "content": "{\n \"immediate_return\": \"One item returns 'Saved to memory' with a record's scope and importance, and raises on unhandled pipeline errors or when no record results. Other counts return a background-saving message, even when nothing is queued.\",\n \"selection_predicate\": \"Near-duplicates within a batch are dropped. Items below `consolidation_threshold` similarity are inserted; otherwise a consolidation plan decides. If a single item's similarity search fails, the error is logged and the item is treated as new, even when a duplicate or conflicting record exists.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 15193,
          "completion_tokens": 142,
          "total_tokens": 15335,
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
  checksum: 4c6b19828b70
  messages:
  - system, 1785 characters, digest 39633595
  - user, 58981 characters, digest 8554c2d0
  step: remember-tool/revise/1
version: 1
