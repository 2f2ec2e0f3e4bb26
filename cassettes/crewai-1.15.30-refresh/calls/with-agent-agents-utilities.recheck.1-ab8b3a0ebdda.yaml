interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4aaed403b0f4d60c942cf4b89a199fc40e826efa6d8dbccaa138d4ce5913794a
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
            "content": "Thought: Several statements and remedies turn on code that is not shown, so I will look it up at once.\nAction: search\nAction Input: {\"texts\": [\"tool_call_counts\", \"respect_context_window\", \"_prepare_tool_result_for_context(\"], \"path\": \"crewai/agents/\"}\nAction: search\nAction Input: {\"texts\": [\"respect_context_window=\"], \"path\": \"crewai/agent/\"}\nAction: read\nAction Input: {\"places\": [\"crewai/tools/mcp_tool_wrapper.py:65-150\", \"crewai/tools/mcp_native_tool.py:70-160\", \"crewai/llms/context_window.py:250-292\", \"crewai/llms/base_llm.py:427-465\", \"crewai/tools/agent_tools/deferred_tool_result_reader.py:10-34\"]}\nAction: search\nAction Input: {\"texts\": [\"MCPToolWrapper(\", \"MCPNativeTool(\", \"isError\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"_RECALL_OVERSAMPLE_FACTOR =\"], \"path\": \"crewai/memory/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 35480,
          "completion_tokens": 205,
          "total_tokens": 35685,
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
  checksum: df037ff8a6d0
  messages:
  - system, 116014 characters, digest 5af57f12
  - user, 25901 characters, digest 0dc02e34
  step: with-agent-agents-utilities/recheck/1
version: 1
