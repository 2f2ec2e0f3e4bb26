interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b8dc9e0558d21a466a9bc902de024f07ab9e66637b824cb4dc1e535f6a7f81ac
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
            "content": "Thought: Several records turn on code that is not shown: Memory.recall, the storage's scope handling, the query analysis, the sequential step handlers and the crew's memory wiring.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/unified_memory.py:680-820\", \"crewai/experimental/agent_executor.py:606-618\", \"crewai/experimental/agent_executor.py:749-960\"]}\nAction: search\nAction Input: {\"texts\": [\"def search(\", \"def list_scopes(\", \"def _row_to_record(\", \"scope LIKE\"], \"path\": \"crewai/memory/storage/lancedb_storage.py\"}\nAction: search\nAction Input: {\"texts\": [\"time_filter\", \"suggested_scopes\", \"def analyze_query(\"], \"path\": \"crewai/memory/analyze.py\"}\nAction: search\nAction Input: {\"texts\": [\"sanitize_scope_name(\", \"def _add_memory_tools(\", \"def _is_any_available_memory(\", \"def planning_enabled(\", \"self.planning_config = \", \"def execute_todo_sequential(\"], \"path\": \"crewai/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 68182,
          "completion_tokens": 222,
          "total_tokens": 68404,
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
  checksum: 7ea880efce4a
  messages:
  - system, 216858 characters, digest 19b07309
  - user, 55866 characters, digest 7de0b356
  step: agents-memory/challenge/1
version: 1
