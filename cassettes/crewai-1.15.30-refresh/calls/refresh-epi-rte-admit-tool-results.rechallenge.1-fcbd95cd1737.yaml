interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b70892128aab746b27bbaf47f622b2e3b53e7eeb15a4db0edd582086e1ef4f9e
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-admit-tool-results\",\"objections\":[{\"statement\":\"New quote: executor_type: Literal[\\\"agent\\\"] = \\\"agent\\\"\",\"reason\":\"This line only sets a type tag, which no field of the record mentions. It shows neither that an `AgentAction` starts the route nor anything about tool results, so it supports no statement and should be dropped.\",\"anchor\":{\"path\":\"crewai/agents/agent_executor.py\",\"quote\":\"    executor_type: Literal[\\\"agent\\\"] = \\\"agent\\\"\"}}],\"verdict\":\"narrowed\",\"reason\":\"The deletion of `CrewAgentExecutor` supports the revised activation, but the added quote shows nothing that the record says.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 23998,
          "completion_tokens": 158,
          "total_tokens": 24156,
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
  checksum: 32258c1b2375
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 94238 characters, digest 36acdc58
  step: refresh-epi-rte-admit-tool-results/rechallenge/1
version: 1
