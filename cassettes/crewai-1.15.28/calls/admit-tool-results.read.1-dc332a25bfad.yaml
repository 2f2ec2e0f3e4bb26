interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/497089b79fb099d3573310806b725095d2e3b539b7d2f025552858c85f450e1a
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
            "content": "Thought: The cache lookup, the error branch, the failure policy and the consumer are not shown. I will locate them first.\nAction: search\nAction Input: {\"texts\": [\"def handle_tool_failure\", \"def detect_tool_failure\", \"def handle_agent_action_core\", \"def _check_tool_repeated_usage\", \"tool_failure_policy:\", \"_max_parsing_attempts\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7267,
          "completion_tokens": 83,
          "total_tokens": 7350,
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
  checksum: d5c7bb2d8bc2
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 25715 characters, digest 17b637a0
  step: admit-tool-results/read/1
version: 1
