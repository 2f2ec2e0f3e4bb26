interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ddcb59ec8fe2e4683765bde1569005ce3c1b347342172b19aa0c13252a9659c7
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"The anchor in crewai/agents/parser.py that begins `tool_input = action_input.strip(\\\" \\\").strip('\\\"')`\",\"reason\":\"These lines trim and repair a tool's JSON input, which the record never mentions. They do not show the final-answer marker rule or anything else the record says about how output becomes final.\",\"anchor\":{\"path\":\"crewai/agents/parser.py\",\"quote\":\"        tool_input = action_input.strip(\\\" \\\").strip('\\\"')\\n        safe_tool_input = _safe_repair_json(tool_input)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The statements match the code, but one anchor shows nothing that the record says.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12017,
          "completion_tokens": 166,
          "total_tokens": 12183,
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
  checksum: 9b4cc38f19b6
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 46316 characters, digest b8da60c6
  step: generate-answer-32/challenge/1
version: 1
