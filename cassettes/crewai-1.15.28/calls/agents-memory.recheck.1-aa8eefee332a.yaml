interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a1fccba6e1d4f77a8e425faed4afe86cf82252c12c6f852f8f75443626c9fd38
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
            "content": "Thought: I need to see the observation handlers, the parallel path, the state reset, and how Memory.recall and the storage treat scopes and categories.\nAction: read\nAction Input: {\"places\": [\"crewai/experimental/agent_executor.py:618-900\", \"crewai/memory/unified_memory.py:675-820\"]}\nAction: search\nAction Input: {\"texts\": [\"state.observations\", \"def execute_todos_parallel\", \"_observe_completed_step(\", \"isinstance(item, BaseException)\"], \"path\": \"crewai/experimental/agent_executor.py\"}\nAction: read\nAction Input: {\"places\": [\"crewai/experimental/agent_executor.py:1220-1380\"]}\nAction: search\nAction Input: {\"texts\": [\"def list_scopes\", \"scope_prefix.strip(\", \"if categories and not any\"], \"path\": \"crewai/memory/storage/lancedb_storage.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 59393,
          "completion_tokens": 186,
          "total_tokens": 59579,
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
  checksum: 9d42c8bd826e
  messages:
  - system, 216858 characters, digest 19b07309
  - user, 20711 characters, digest 2e2dd5b0
  step: agents-memory/recheck/1
version: 1
