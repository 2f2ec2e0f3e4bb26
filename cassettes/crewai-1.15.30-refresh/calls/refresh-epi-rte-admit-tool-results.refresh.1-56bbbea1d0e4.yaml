interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d4d4abcda05313f23ca523e9479420ffc66277cdb73cf4a9a443ab8a50ce599f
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
            "content": "{\"rulings\":[\n{\"record\":\"EPI-RTE-admit-tool-results\",\"reason\":\"An `AgentAction` in the deprecated `CrewAgentExecutor` used to start this route, but that class is deleted and `AgentExecutor` now has the type `agent`, while the diffs leave tool execution, failure detection and the finality rule unchanged for the remaining callers.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[{\"field\":\"activation\",\"text\":\"An `AgentAction` in `AgentExecutor` or `LiteAgent` starts it, and it may run a tool. `LiteAgent` passes no `tools_handler`, so it has no cache or repeat check here.\"}],\"quotes\":[{\"path\":\"crewai/agents/agent_executor.py\",\"quote\":\"    executor_type: Literal[\\\"agent\\\"] = \\\"agent\\\"\",\"replaces\":0}]},\n{\"record\":\"EPI-OBJ-tool-result\",\"reason\":\"The diffs delete one caller and add executor fields and a failure reason, none of which changes the text and finality flag that `ToolResult` carries.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]},\n{\"record\":\"EPI-OBJ-tool-failure\",\"reason\":\"`ToolFailureReason` gains `REPEATED_CALL`, but the record lists no reasons, and the code shown builds, detects and holds failures as before.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 24381,
          "completion_tokens": 302,
          "total_tokens": 24683,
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
  checksum: 29cc2e60a10f
  messages:
  - system, 1785 characters, digest 39633595
  - user, 95735 characters, digest 076042fc
  step: refresh-epi-rte-admit-tool-results/refresh/1
version: 1
