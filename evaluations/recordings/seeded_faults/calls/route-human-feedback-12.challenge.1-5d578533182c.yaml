interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c2086aed7201094bc41bc2e45f8647cd9ddd36720ffb870b7a1be2bb5fb4abe7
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"omitted\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"The model is asked for a structured reply. A reply that is not JSON is matched to a label as text. ... Failed classification raises `HumanFeedbackCollapseError`\",\"reason\":\"If the structured call raises anything but `HookAborted`, the code makes a second call without the schema and matches that reply to a label, so a failed call can still route the flow. The record states this fallback nowhere.\",\"anchor\":{\"path\":\"crewai/flow/runtime/__init__.py\",\"quote\":\"            logger.warning(\\n                f\\\"Structured output failed, falling back to simple prompting: {e}\\\"\\n            )\\n            try:\\n                response = llm_instance.call(\\n                    messages=[{\\\"role\\\": \\\"user\\\", \\\"content\\\": prompt}],\\n                )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The routing account holds, but it omits the plain-prompt fallback after a failed structured call.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11577,
          "completion_tokens": 245,
          "total_tokens": 11822,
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
  checksum: 361ae9f54cb6
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 44555 characters, digest 7f84e7c2
  step: route-human-feedback-12/challenge/1
version: 1
