interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/1e3b6e78d2ab8a6d031f43a863e337b2160366f7638c12665f2dec87c2e7a165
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
            "content": "Thought: Several records turn on storage, scope and executor code that is not shown, so I will read it first.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/storage/lancedb_storage.py:245-466\", \"crewai/memory/storage/lancedb_storage.py:545-620\", \"crewai/memory/utils.py:55-115\", \"crewai/agents/agent_builder/base_agent_executor.py:25-75\", \"crewai/crew.py:2454-2485\", \"crewai/utilities/agent_utils.py:1506-1521\"]}\nAction: search\nAction Input: {\"texts\": [\"ToolFailurePolicy.RAISE\", \"tool_failure_policy: \", \"aexecute_tool_and_check_finality(\", \"tool_usage.ause(\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"consolidation_system\", \"save_system\"], \"path\": \"crewai/translations/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 64232,
          "completion_tokens": 175,
          "total_tokens": 64407,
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
  checksum: 8f6d81d1a2aa
  messages:
  - system, 220721 characters, digest 19ac50b6
  - user, 36203 characters, digest 68068497
  step: tools-memory/challenge/1
version: 1
