interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d98d22d4df6b03a1509938b3d252001d16823a6ab4ba9b39c1b0c7cc1aa0f3e5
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
            "content": "{\n \"rulings\": [\n  {\n   \"record\": \"EPI-RTE-admit-tool-results\",\n   \"reason\": \"An `AgentAction` in the deprecated `CrewAgentExecutor` used to start this route, but that class is deleted, while the diffs leave tool execution, failure detection and the finality rule unchanged for the remaining callers.\",\n   \"cause\": \"behaviour\",\n   \"ruling\": \"revised\",\n   \"edits\": [\n    {\n     \"field\": \"activation\",\n     \"text\": \"An `AgentAction` in `AgentExecutor` or `LiteAgent` starts it, and it may run a tool. `LiteAgent` passes no `tools_handler`, so it has no cache or repeat check here.\"\n    }\n   ],\n   \"quotes\": [\n    {\n     \"path\": \"crewai/utilities/tool_utils.py\",\n     \"quote\": \"def execute_tool_and_check_finality(\\n    agent_action: AgentAction,\\n    tools: list[CrewStructuredTool],\",\n     \"replaces\": 0\n    }\n   ]\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 24444,
          "completion_tokens": 206,
          "total_tokens": 24650,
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
  checksum: ed836c53d3dc
  messages:
  - system, 1785 characters, digest 39633595
  - user, 95986 characters, digest 04438d77
  step: refresh-epi-rte-admit-tool-results/amend/1
version: 1
