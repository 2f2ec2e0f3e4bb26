interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9c328897facac595da2842d587c1e5319f7a2021d24763c5b523c5a264a1e7c5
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"`LiteAgent` saves only once its guardrail passes, so an answer it rejects is not stored.\",\"reason\":\"The order is the reverse: `_execute_core` calls `_save_to_memory` straight after `_invoke_loop`, and the guardrail runs later, at line 751. An answer that the guardrail rejects has already been extracted and queued for storage.\",\"anchor\":{\"path\":\"crewai/lite_agent.py\",\"quote\":\"        agent_finish = self._invoke_loop(response_model=active_response_format)\\n        if self._memory is not None:\\n            output_text = (\\n                agent_finish.output.model_dump_json()\\n                if isinstance(agent_finish.output, BaseModel)\\n                else agent_finish.output\\n            )\\n            self._save_to_memory(output_text)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The extraction and storage account holds, but `LiteAgent` saves before its guardrail, not after it passes.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14784,
          "completion_tokens": 262,
          "total_tokens": 15046,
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
  checksum: 271fceec3405
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 57383 characters, digest a8ef21a2
  step: extract-memories-10/challenge/1
version: 1
