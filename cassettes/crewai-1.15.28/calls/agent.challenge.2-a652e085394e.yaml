interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6c837b6b36c2dfce3469695a9177cfae4f1eab561ce0321e00f775ab23aa1390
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
            "content": "Thought: I still need to see which tool path records results, whether the default Chroma client really fails the async check, which tasks take the async path, and what the CLI says about the trained file.\nAction: read\nAction Input: {\"places\": [\"crewai/tools/tool_usage.py:635-682\", \"crewai/rag/chromadb/utils.py:28-62\", \"crewai_cli/cli.py:648-690\", \"crewai/crew.py:334-345\", \"crewai/experimental/agent_executor.py:341-373\", \"crewai/agents/agent_adapters/openai_agents/openai_adapter.py:109-160\", \"crewai/agents/agent_adapters/langgraph/langgraph_adapter.py:163-215\"]}\nAction: search\nAction Input: {\"texts\": [\"ToolUsage(\", \"execute_tool_and_check_finality(\", \"check_native_tool_support(\", \".aexecute_task(\", \"def _save_to_memory\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"use_native_tools\"], \"path\": \"crewai/experimental/agent_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\"def _execute_task_async\", \"._execute_core(\", \"._aexecute_core(\"], \"path\": \"crewai/task.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 75060,
          "completion_tokens": 248,
          "total_tokens": 75308,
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
  checksum: e09545ef6c8b
  messages:
  - system, 221455 characters, digest ba66e6c3
  - user, 55015 characters, digest 6eef1f91
  - assistant, 827 characters, digest 350373aa
  - user, 22940 characters, digest 74e51917
  step: agent/challenge/2
version: 1
