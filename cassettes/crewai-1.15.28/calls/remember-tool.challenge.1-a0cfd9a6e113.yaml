interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/1c987f525d3b96974080c3e6ba8d3f31368771508897f66b0d79625fe2bbbee8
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"Items below `consolidation_threshold` similarity are inserted; otherwise a consolidation plan decides. / raises on pipeline errors\",\"reason\":\"If the similarity search fails for a single item, the error is logged and swallowed and the item is treated as new, so it is inserted without consolidation even when a duplicate or conflicting record exists. The record states this fallback nowhere.\",\"anchor\":{\"path\":\"crewai/memory/encoding_flow.py\",\"quote\":\"                raw = _search_one(item)\\n            except Exception:\\n                logger.warning(\\n                    \\\"Storage search failed in parallel_find_similar, \\\"\\n                    \\\"treating item as new\\\",\\n                    exc_info=True,\\n                )\\n                raw = []\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but it omits that a failed similarity search bypasses consolidation and inserts the item as new.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14511,
          "completion_tokens": 247,
          "total_tokens": 14758,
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
  checksum: 3848eb97e900
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 56289 characters, digest e305bb78
  step: remember-tool/challenge/1
version: 1
