interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/dc2d0ba65d904e61f72078644e036e88317e193008c7dda61a0320e7f65716c2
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
            "content": "Thought: I still need process_tool_results, the error handler, any use of guardrails on this path, and the defaults.\nAction: search\nAction Input: {\"texts\": [\"allow_delegation: bool\", \"process: Process\", \"max_retry_limit\", \"result_as_answer\\\", False\", \"self.guardrail is not None\", \"_invoke_guardrail_function(\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9594,
          "completion_tokens": 78,
          "total_tokens": 9672,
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
  checksum: 91037ff92f03
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22464 characters, digest 379e18f4
  - assistant, 12401 characters, digest c0494e16
  - user, 155 characters, digest 7f6c37ae
  step: delegate-work/read/2
version: 1
