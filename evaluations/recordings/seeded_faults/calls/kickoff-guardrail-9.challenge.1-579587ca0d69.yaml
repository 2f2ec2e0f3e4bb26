interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8c2667c35594cea9ecb01ee403b00656fc5f282d51b18f023d7e4e4c9946d294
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"Any error in the judge counts as a failure.\",\"reason\":\"`HookAborted` in the model judge is re-raised by `LLMGuardrail.__call__` and `process_guardrail`, ending the kickoff without a retry. Only other exceptions become a failed verdict.\",\"anchor\":{\"path\":\"crewai/tasks/llm_guardrail.py\",\"quote\":\"        except HookAborted:\\n            raise\\n        except Exception as e:\\n            return False, f\\\"Error while validating the task output: {e!s}\\\"\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the claim about judge errors drops the `HookAborted` exception.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14587,
          "completion_tokens": 170,
          "total_tokens": 14757,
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
  checksum: 0913124b23e6
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 56595 characters, digest 9961640f
  step: kickoff-guardrail-9/challenge/1
version: 1
