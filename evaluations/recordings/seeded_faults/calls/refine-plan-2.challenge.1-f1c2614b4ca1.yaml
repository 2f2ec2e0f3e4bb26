interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bb06af0b8ae96a97694731aa44d348529efd08eb3e2f7f660584481c940eefbf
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"A function call that omits `ready` defaults it to `False`.\",\"reason\":\"`_create_reasoning_plan` defaults `ready` to `True`, so a call that omits it counts as ready, ends refinement and can have its steps turned into todos.\",\"anchor\":{\"path\":\"crewai/utilities/reasoning_handler.py\",\"quote\":\"            def _create_reasoning_plan(\\n                plan: str,\\n                steps: list[dict[str, Any]] | None = None,\\n                ready: bool = True,\\n            ) -> str:\"}}],\"verdict\":\"narrowed\",\"reason\":\"The refinement account holds, but the default for an omitted `ready` is inverted.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11957,
          "completion_tokens": 181,
          "total_tokens": 12138,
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
  checksum: 55aab2685cc4
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 46073 characters, digest 3e2ab438
  step: refine-plan-2/challenge/1
version: 1
