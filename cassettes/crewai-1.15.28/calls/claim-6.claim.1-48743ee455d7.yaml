interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/aaacac53a7c3f3dcc71307b4f64b0884163cfef20dd7ee6f13bb3b64af9fe7b4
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
            "content": "{\"name\":\"drain-pending-saves\",\"label\":\"Draining writes avoids lost saves\",\"summary\":\"The docstring says `recall()` drains pending saves, and that a crew should do so at shutdown to avoid losing them. It says background failures are reported through `MemorySaveFailedEvent` and should not fail the producing work. EPI-RTE-recall-memory shows recall starting after pending writes drain. EPI-RTE-kickoff-guardrail shows kickoff swallowing save errors other than `HookAborted`. EPI-RTE-remember-tool shows that background failures are not reported to the agent, which the passage does not promise.\",\"anchor\":{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"        Called automatically by ``recall()`` and should be called by the\\n        crew at shutdown to ensure no saves are lost. Background save failures\\n        are already reported through ``MemorySaveFailedEvent`` and should not\\n        fail the task, crew, or flow that produced the output.\"},\"operation\":\"draining pending saves before recall and at shutdown, with background failures reported by event instead of failing the work\",\"routes\":[\"EPI-RTE-recall-memory\",\"EPI-RTE-kickoff-guardrail\",\"EPI-RTE-remember-tool\"],\"conclusion\":\"The records support draining before recall and are consistent with background failures not failing the work, but do not establish that no saves are lost.\",\"mismatch\":\"The records show no contradiction, but do not cover whether a crew drains at shutdown or whether each background failure emits `MemorySaveFailedEvent`.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 4764,
          "completion_tokens": 379,
          "total_tokens": 5143,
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
  checksum: 39336a634b60
  messages:
  - system, 1785 characters, digest 39633595
  - user, 17268 characters, digest 6bbf298e
  step: claim-6/claim/1
version: 1
