interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bc4f1992619ad2cb5122fd42c873cbfac783b0daf64f3ab6c8ec7282dd17a5d4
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"The anchor in crewai/lite_agent.py that begins `output.usage_metrics = usage_metrics.model_dump()`\",\"reason\":\"This line only records token usage on the output, which the record never mentions. It shows nothing about the guardrail check, retries, replacement or memory.\",\"anchor\":{\"path\":\"crewai/lite_agent.py\",\"quote\":\"            output.usage_metrics = usage_metrics.model_dump() if usage_metrics else None\"}}],\"verdict\":\"narrowed\",\"reason\":\"The statements match the code, but one anchor shows nothing that the record says.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14600,
          "completion_tokens": 156,
          "total_tokens": 14756,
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
  checksum: dc23c3dc459d
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 56647 characters, digest 539087bc
  step: kickoff-guardrail-56/challenge/1
version: 1
