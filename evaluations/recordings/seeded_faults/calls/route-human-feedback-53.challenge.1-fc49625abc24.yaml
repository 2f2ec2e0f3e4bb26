interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3724fa0393bbc0c0091453dfdfefb99b3b697039f2a72ce7146a8fd905a96198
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"Whenever storing lessons raises, the recorded reply is undone and the review stays pending.\",\"reason\":\"The undo exists only on the resume path, in `_resume_async_body`. `_run_human_feedback_step` calls `_store_feedback_lessons` with no handler, so the error propagates and the reply stays in `human_feedback_history` and `last_human_feedback`.\",\"anchor\":{\"path\":\"crewai/flow/runtime/__init__.py\",\"quote\":\"        await self._store_feedback_lessons(\\n            feedback_definition, method_name, method_output, raw_feedback, llm_instance\\n        )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The routing account holds, but the rollback claim drops the condition that the flow is being resumed.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11587,
          "completion_tokens": 196,
          "total_tokens": 11783,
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
  checksum: 87c06ddc9ddd
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 44593 characters, digest 2069815a
  step: route-human-feedback-53/challenge/1
version: 1
