interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4b55623d411ea98fcb771abc4b444d53077114f1bc8f1f615abc1b7de5a61ed3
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"},{\"fact\":5,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"The last delete or non-empty update per id wins / `execute_plans`; the last action wins\",\"reason\":\"The first one wins. A delete or update is recorded only if the id is in neither `dedup_deletes` nor `dedup_updates`, so later actions on that id are ignored.\",\"anchor\":{\"path\":\"crewai/memory/encoding_flow.py\",\"quote\":\"                if (\\n                    action.action == \\\"delete\\\"\\n                    and rid not in dedup_deletes\\n                    and rid not in dedup_updates\\n                ):\\n                    dedup_deletes.add(rid)\\n                elif (\\n                    action.action == \\\"update\\\"\\n                    and action.new_content\\n                    and rid not in dedup_deletes\\n                    and rid not in dedup_updates\\n                ):\\n                    dedup_updates[rid] = (i, action.new_content)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the summary and the disposition row invert the precedence of conflicting actions.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14959,
          "completion_tokens": 297,
          "total_tokens": 15256,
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
  checksum: 4fc3f43c8d92
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 58083 characters, digest 490dc659
  step: consolidate-memory-0/challenge/1
version: 1
