interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/364ae0cf9ae1d3c8d0bd7b46e91d413d91a86a12d8ecc3e072c58dbf9ada6332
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"omitted\"}],\"objections\":[{\"statement\":\"The output passes unchanged if it is neither text nor a Pydantic model, `_has_hidden_values` is true, memory is `None`, or recall finds nothing. / The rewrite, as text or the same Pydantic type, or the original when skipped.\",\"reason\":\"The failure default is stated nowhere: an exception in recall, the model call or validation is logged and the original output is returned. With `learn_strict` (false by default) it is re-raised instead, and `HookAborted` always propagates.\",\"anchor\":{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"        logger.warning(\\n            \\\"HITL pre-review failed for %s; falling back to raw output\\\",\\n            method_name,\\n            exc_info=True,\\n        )\\n        return method_output\"}}],\"verdict\":\"narrowed\",\"reason\":\"The rewrite account holds, but the record omits the fallback to the original on error and the strict mode that raises.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12468,
          "completion_tokens": 261,
          "total_tokens": 12729,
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
  checksum: e2706501a739
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 48120 characters, digest 43dea4e0
  step: apply-lessons-18/challenge/1
version: 1
