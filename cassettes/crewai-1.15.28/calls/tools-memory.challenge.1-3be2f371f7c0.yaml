interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/806310ec5286db5f84335ab0015ff94b25f50f8af84a451849fdc002ccf29d61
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
            "content": "Thought: Several statements turn on code that is not shown: storage deletion, scope views, crew reset, the prompts, and who calls the async tool path.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/storage/lancedb_storage.py:413-466\", \"crewai/memory/memory_scope.py:35-225\", \"crewai/memory/utils.py:39-110\"]}\nAction: search\nAction Input: {\"texts\": [\"def reset(\", \"def list_scopes\"], \"path\": \"crewai/memory/storage/lancedb_storage.py\"}\nAction: search\nAction Input: {\"texts\": [\"def default_reset\", \"root_scope\", \"hierarchical_manager_agent\"], \"path\": \"crewai/crew.py\"}\nAction: search\nAction Input: {\"texts\": [\"consolidation_system\", \"consolidation_user\", \"save_system\", \"hierarchical_manager_agent\"], \"path\": \"crewai/translations/\"}\nAction: search\nAction Input: {\"texts\": [\"_save_to_memory(\", \"execute_tool_and_check_finality(\", \"def _check_native_tool_support\"], \"path\": \"crewai/experimental/agent_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\".recall(\", \"ToolExecutionFailedError\"], \"path\": \"crewai/agent/core.py\"}\nAction: callers\nAction Input: {\"names\": [\"aexecute_tool_and_check_finality\", \"ToolUsage.ause\", \"CrewStructuredTool.ainvoke\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 75641,
          "completion_tokens": 289,
          "total_tokens": 75930,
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
  checksum: 5658239fb17f
  messages:
  - system, 220721 characters, digest 19ac50b6
  - user, 81840 characters, digest f7bb06e1
  step: tools-memory/challenge/1
version: 1
